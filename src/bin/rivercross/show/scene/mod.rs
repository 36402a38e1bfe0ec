//! A solution as a picture. It becomes a [`Story`], which is plain data; a `Blocking` says which
//! figure makes each trip, and a `Stage` where each stands.

mod animation;
mod blocking;
mod scenery;
mod stage;
mod story;
mod storyboard;
mod timeline;

use std::io::Write;

use crate::failure::Failure;
use crate::puzzle::{Choice, Family, Length, Posed};
use crate::words::counted;
use story::Story;

const MAX_BOATS: u32 = 8;
const MAX_KINDS: u32 = 60;

#[derive(Clone, Copy)]
pub enum Picture {
    Animation,
    Storyboard,
}

impl Picture {
    /// Refuses what can be seen to be too big before solving.
    pub fn check_limit(self, choice: &Choice) -> Result<(), String> {
        let (boats, kinds) = (choice.about.boats, choice.about.roles.len());
        if boats > MAX_BOATS {
            return Err(too_big(&counted(boats, "boat"), MAX_BOATS, "text or json"));
        }
        if kinds > MAX_KINDS as usize {
            return Err(too_big(&format!("{kinds} different figures"), MAX_KINDS, "text or json"));
        }
        self.check_crossings("at least ", choice.crossings_at_least())
    }

    /// Draws the first shortest solution, which is of this `length`.
    pub fn write<P: Family>(
        self,
        out: &mut dyn Write,
        posed: &Posed<P>,
        length: Length,
    ) -> Result<(), Failure> {
        self.check_crossings("", length.crossings)?;
        let story = Story::new(posed, length);
        match self {
            Self::Animation => Ok(animation::write(out, &story)?),
            Self::Storyboard => storyboard::write(out, &story),
        }
    }

    fn check_crossings(self, at_least: &str, crossings: u32) -> Result<(), String> {
        let limit = match self {
            Self::Animation => animation::MAX_CROSSINGS,
            Self::Storyboard => storyboard::MAX_CROSSINGS,
        };
        if crossings <= limit {
            return Ok(());
        }
        let is_animated = crossings <= animation::MAX_CROSSINGS;
        let roomier = if is_animated { "svg or text" } else { "text or json" };
        Err(too_big(&format!("{at_least}{crossings} crossings"), limit, roomier))
    }
}

fn too_big(what: &str, limit: u32, roomier: &str) -> String {
    format!("too big to draw: {what}, and the limit is {limit}; --format {roomier} can hold it")
}

//! A solution as a picture. `Positions` say which figure makes each crossing, and a `Stage` where
//! each stands.

mod animation;
mod positions;
mod scenery;
mod stage;
mod storyboard;
mod timeline;

use std::io::Write;

use crate::failure::Failure;
use crate::problem::{Choice, Length, Problem};
use crate::words::counted;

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
        let (boats, kinds) = (choice.description.boats, choice.description.roles.len());
        if boats > MAX_BOATS {
            return Err(too_big(&counted(boats, "boat"), MAX_BOATS, "text or json"));
        }
        if kinds > MAX_KINDS as usize {
            return Err(too_big(&format!("{kinds} different figures"), MAX_KINDS, "text or json"));
        }
        self.check_crossings("at least ", choice.crossings_at_least())
    }

    /// Draws the first shortest solution, which is of this `length`.
    pub fn write(
        self,
        out: &mut dyn Write,
        problem: &Problem,
        length: Length,
    ) -> Result<(), Failure> {
        self.check_crossings("", length.crossings)?;

        match self {
            Self::Animation => Ok(animation::write(out, problem)?),
            Self::Storyboard => storyboard::write(out, problem),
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

//! A solution as a picture. `Positions` say which figure makes each crossing, and a `Stage` where
//! each stands.

mod animation;
mod positions;
mod scenery;
mod stage;
mod storyboard;
mod timeline;

pub use animation::animate;
pub use storyboard::storyboard;

use crate::description::Description;

const MAX_BOATS: u32 = 8;
const MAX_KINDS: u32 = 60;

/// Refuses what can be seen to be too big before solving.
pub fn check_cast(description: &Description) -> Result<(), String> {
    check("boats", description.boats, MAX_BOATS, "text or json")?;
    check("different figures", description.roles.len() as u32, MAX_KINDS, "text or json")
}

/// `roomier` are the formats that have no such limit.
fn check(what: &str, count: u32, limit: u32, roomier: &str) -> Result<(), String> {
    if count <= limit {
        return Ok(());
    }
    let excess = format!("{count} {what}, and the limit is {limit}");
    Err(format!("too big to draw: {excess}; --format {roomier} can hold it"))
}

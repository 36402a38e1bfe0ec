//! Banners and totals can read as records. They stand out as captioned lines at either end
//! of a list whose own lines have no captions.

use super::{Ends, heads};
use crate::grade::record::{Doubt, Record, gap};

const UNLIKE: &str = "this is captioned unlike the crossings beside it, and may not be one; \
    expected all to be written alike";

pub fn settle(records: &mut Vec<Record>, ends: &Ends) -> Result<(), Doubt> {
    let is_plain = |record: &Record| !record.is_captioned;
    let (Some(first), Some(last)) =
        (records.iter().position(is_plain), records.iter().rposition(is_plain))
    else {
        return Ok(());
    };
    let (above, list, below) = (&records[..first], &records[first..=last], &records[last + 1..]);
    if !list.iter().any(Record::is_state) {
        // A list may begin on its caption's line and run on.
        let above = if list[0].gap > gap::LINE { above } else { &[] };
        let stray = above.iter().chain(below).find(|record| !record.is_state());
        return stray.map_or(Ok(()), |stray| Err(Doubt::at(stray.line, UNLIKE)));
    }
    // Beside a list of states, crossings are its own only if there are enough of them.
    let has_no_use_for = |edge: &[Record]| {
        let is_beyond_puzzle = |record: &Record| heads(record.counts()) > heads(ends.everyone);
        edge.iter().all(is_beyond_puzzle)
            || (edge.len() + 1 < list.len()
                && list.iter().all(Record::is_state)
                && !edge.iter().any(Record::is_state))
    };
    let (drops_above, drops_below) = (has_no_use_for(above), has_no_use_for(below));
    if drops_below {
        records.truncate(last + 1);
    }
    if drops_above {
        records.drain(..first);
    }
    Ok(())
}

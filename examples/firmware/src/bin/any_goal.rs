//! The whole route between a hidden start and goal, through the phf map.

#![no_std]
#![no_main]

use firmware::{finish, hidden_goal, hidden_start, is_solution};
use rivercross::Table;

#[cortex_m_rt::entry]
fn main() -> ! {
    let table = Table::classic(hidden_goal().into());
    finish(table.is_ok_and(|table| table.route(hidden_start()).is_ok_and(is_solution)))
}

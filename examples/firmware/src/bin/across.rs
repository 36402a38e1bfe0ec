//! The whole route from a hidden start, with the named table.

#![no_std]
#![no_main]

use firmware::{finish, hidden_start, is_solution};
use rivercross::CLASSIC;

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(CLASSIC.route(hidden_start()).is_ok_and(is_solution))
}

//! The whole route from a hidden table, as in a game with a list of baked levels.
//! The table might be a formula, whose code must still not be linked.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::{finish, hidden_start, is_solution};
use rivercross::CLASSIC;

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(black_box(&CLASSIC).route(hidden_start()).is_ok_and(is_solution))
}

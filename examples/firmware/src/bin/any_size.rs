//! The whole route of any plain puzzle, chosen at run time, by formula.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::{finish, hidden_start, is_solution};
use rivercross::{Rules, Table};

#[cortex_m_rt::entry]
fn main() -> ! {
    let table = Table::plain(black_box(Rules::CLASSIC));
    finish(table.is_ok_and(|table| table.route(hidden_start()).is_ok_and(is_solution)))
}

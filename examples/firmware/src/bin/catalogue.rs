//! The whole route of a level chosen at run time, through the catalogue.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::{finish, hidden_start, is_solution};
use rivercross::{Rules, Table};

#[cortex_m_rt::entry]
fn main() -> ! {
    let table = Table::catalogue(black_box(Rules::CLASSIC));
    finish(table.is_ok_and(|table| table.route(hidden_start()).is_ok_and(is_solution)))
}

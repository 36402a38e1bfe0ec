//! The whole route from a hidden start to a goal that is known at compile time.

#![no_std]
#![no_main]

use firmware::{finish, hidden_start, is_solution};
use rivercross::{Goal, State, Table};

static TABLE: Table = Table::classic_const(Goal::State(State::new(0, 0, 0)));

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(TABLE.route(hidden_start()).is_ok_and(is_solution))
}

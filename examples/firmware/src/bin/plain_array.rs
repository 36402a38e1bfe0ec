//! The job of `any_goal` from a plain array, with no phf and no bitvec.

#![no_std]
#![no_main]

use firmware::{finish, hidden_goal, hidden_start, is_solution, rivals};

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(rivals::plain_array(hidden_start(), hidden_goal()).is_some_and(is_solution))
}

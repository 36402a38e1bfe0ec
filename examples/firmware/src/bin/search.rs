//! The job of `any_goal` by searching: the baseline.

#![no_std]
#![no_main]

use firmware::{finish, hidden_goal, hidden_start, is_solution, rivals};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut levels = [0; 16];
    finish(
        rivals::tight_search(hidden_start(), hidden_goal(), &mut levels).is_some_and(is_solution),
    )
}

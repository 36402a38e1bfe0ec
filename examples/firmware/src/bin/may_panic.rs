//! Must fail to link. It shows that the proof of no panics can fail.

#![no_std]
#![no_main]

use firmware::{finish, hidden_start};
use rivercross::CLASSIC;

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(CLASSIC.distance(hidden_start()).unwrap() == 11)
}

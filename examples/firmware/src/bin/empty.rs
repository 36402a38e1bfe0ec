//! Start-up and exit alone: what the other binaries are measured against.

#![no_std]
#![no_main]

use firmware::finish;

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(true)
}

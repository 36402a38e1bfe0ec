//! The same levels with no `std` and no allocator. It would not link if they needed either:
//!
//! ```sh
//! cargo build --release --features bare --bin bare --target thumbv6m-none-eabi
//! ```
//!
//! It has no vector table; `examples/firmware` shows how to boot a board.

#![no_std]
#![no_main]

use core::hint::{black_box, spin_loop};

use bake::{FLEET, FOXES, OUTING, play};
use rivercross::cast::WOLF_GOAT_CABBAGE;

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    // The black boxes keep the optimiser from playing the levels itself.
    black_box(play(black_box(&FLEET)));
    black_box(play(black_box(&FOXES)));
    black_box(play(black_box(&OUTING)));
    black_box(play(black_box(&WOLF_GOAT_CABBAGE)));
    halt()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    halt()
}

fn halt() -> ! {
    loop {
        spin_loop();
    }
}

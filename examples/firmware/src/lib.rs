//! What the measured binaries in `src/bin` share.

#![no_std]
#![cfg(feature = "measure")]

#[path = "../../../benches/rivals/mod.rs"]
pub mod rivals;

use core::hint::black_box;
use core::panic::PanicInfo;

use cortex_m as _;
use cortex_m_semihosting::debug;
use rivercross::{Rules, State, Step};

/// The classic start, which the optimiser cannot see.
#[inline(always)]
pub fn hidden_start() -> State {
    black_box(Rules::CLASSIC.start())
}

/// Everyone and the boat on the right, which the optimiser cannot see.
#[inline(always)]
pub fn hidden_goal() -> State {
    black_box(State::new(0, 0, 0))
}

/// Whether a route takes the classic's 11 crossings and 18 seats to get everyone across.
#[inline(always)]
pub fn is_solution(route: impl Iterator<Item = Step>) -> bool {
    let (mut crossings, mut seats, mut end): (u32, u32, State) = (0, 0, Rules::CLASSIC.start());
    for Step { crossing, state, .. } in route {
        crossings += 1;
        seats += crossing.missionaries + crossing.cannibals;
        end = state;
    }
    crossings == 11 && seats == 18 && end == State::new(0, 0, 0)
}

/// Ends QEMU, with status 0 only if `is_right`.
#[inline(always)]
pub fn finish(is_right: bool) -> ! {
    debug::exit(if is_right { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    loop {
        cortex_m::asm::wfi();
    }
}

/// Calls a symbol that nothing defines, so an image links only if it cannot panic.
#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

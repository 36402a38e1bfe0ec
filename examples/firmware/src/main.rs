//! Prints the classic solution from a micro:bit, through semihosting.

#![no_std]
#![no_main]

use core::panic::PanicInfo;

use cortex_m as _;
use cortex_m_rt::entry;
use cortex_m_semihosting::{debug, hprintln};
use rivercross::{CLASSIC, Rules};

#[entry]
fn main() -> ! {
    let rules = Rules::CLASSIC;
    match CLASSIC.route(rules.start()) {
        Ok(route) => {
            hprintln!("{} crossings from {}", route.len(), rules.display_state(rules.start()));
            for step in route {
                hprintln!("{}\t{}", step.crossing, rules.display_state(step.state));
            }
            exit(debug::EXIT_SUCCESS)
        }
        Err(error) => {
            hprintln!("{}", error);
            exit(debug::EXIT_FAILURE)
        }
    }
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    hprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

/// Ends QEMU. On a real board a debugger may resume, so this then sleeps.
fn exit(status: debug::ExitStatus) -> ! {
    debug::exit(status);
    loop {
        cortex_m::asm::wfi();
    }
}

//! Paired timing. Every figure here is a ratio, so the contestants take turns and
//! whatever else the machine does falls on all of them alike.

use std::process::ExitCode;
use std::time::Instant;

/// The median seconds that each job takes, over `rounds` turns each.
pub fn medians<const N: usize>(rounds: usize, mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut samples: [Vec<f64>; N] = std::array::from_fn(|_| Vec::with_capacity(rounds));
    for _ in 0..rounds {
        for (job, seconds) in jobs.iter_mut().zip(&mut samples) {
            let began = Instant::now();
            job();
            seconds.push(began.elapsed().as_secs_f64());
        }
    }
    samples.map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        seconds[seconds.len() / 2]
    })
}

/// Prints each target with whether it was met, and fails if one was not.
pub fn report(targets: &[(&str, bool)]) -> ExitCode {
    println!();
    for (target, is_met) in targets {
        println!("{}: {target}", if *is_met { "met" } else { "MISSED" });
    }
    println!();
    if targets.iter().all(|&(_, is_met)| is_met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

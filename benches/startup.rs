//! Whole `rivercross` processes beside an empty Rust program, and huge puzzles beside small.

mod timing;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

const COMMANDS: [&str; 6] = [
    "solve",
    "solve -m 3 -c 3 -s 2",
    "hint -m 5 -c 4 -s 4",
    "hint -m 500000000 -c 500000000 -s 4",
    "solve -m 5 -c 4 -s 4 --format plan",
    "solve -m 500000000 -c 500000000 -s 4 --format plan",
];

fn run(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().expect("the program runs").success());
}

fn main() -> ExitCode {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (source, empty) = (folder.join("empty.rs"), folder.join("empty"));
    fs::write(&source, "fn main() {}").expect("the folder is writable");
    // The same settings as the release profile.
    let settings = ["opt-level=3", "panic=abort", "strip=symbols"];
    let mut rustc = Command::new("rustc");
    run(rustc
        .args(settings.map(|setting| format!("-C{setting}")))
        .arg(source)
        .arg("-o")
        .arg(&empty));

    // Cargo's library path would make each search more folders, and flatter the ratio.
    let [mut a, mut b, mut c, mut d, mut e, mut f] = COMMANDS.map(|words| {
        move || {
            run(Command::new(env!("CARGO_BIN_EXE_rivercross")).env_clear().args(words.split(' ')))
        }
    });
    let mut nothing = || run(Command::new(&empty).env_clear());
    let [nothing, seconds @ ..] =
        timing::medians(2_001, [&mut nothing, &mut a, &mut b, &mut c, &mut d, &mut e, &mut f]);
    println!("{:<52}{:.3} ms", "empty program", nothing * 1e3);
    for (words, seconds) in COMMANDS.into_iter().zip(seconds) {
        println!("{words:<52}{:.3} ms, {:.2} times as long", seconds * 1e3, seconds / nothing);
    }
    let [plain, flagged, small_hint, huge_hint, small_plan, huge_plan] = seconds;
    timing::report(&[
        ("solve takes at most 1.75 times an empty program", plain.max(flagged) / nothing <= 1.75),
        ("a huge hint takes at most 1.5 times a small one", huge_hint / small_hint <= 1.5),
        ("a huge plan takes at most 1.5 times a small one", huge_plan / small_plan <= 1.5),
    ])
}

//! The whole `rivercross solve` process beside an empty Rust program.

mod timing;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

fn run(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().expect("the program runs").success());
}

fn main() -> ExitCode {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (source, empty) = (folder.join("empty.rs"), folder.join("empty"));
    fs::write(&source, "fn main() {}").expect("the folder is writable");
    // The same settings as the release profile.
    let settings = ["opt-level=3", "codegen-units=1", "lto", "panic=abort", "strip=symbols"];
    let mut rustc = Command::new("rustc");
    run(rustc
        .args(settings.map(|setting| format!("-C{setting}")))
        .arg(source)
        .arg("-o")
        .arg(&empty));

    // Cargo's library path would make each search more folders, and flatter the ratio.
    let solve = |flags: &[&str]| {
        run(Command::new(env!("CARGO_BIN_EXE_rivercross")).env_clear().arg("solve").args(flags));
    };
    let [nothing, plain, flagged] = timing::medians(
        3_001,
        [&mut || run(Command::new(&empty).env_clear()), &mut || solve(&[]), &mut || {
            solve(&["-m", "3"])
        }],
    );
    for (name, seconds) in [
        ("empty program", nothing),
        ("rivercross solve", plain),
        ("rivercross solve -m 3", flagged),
    ] {
        println!("{name:<22} {:.3} ms, {:.2} times as long", seconds * 1e3, seconds / nothing);
    }
    timing::report(&[(
        "rivercross solve takes at most 1.3 times an empty program",
        plain / nothing <= 1.3,
    )])
}

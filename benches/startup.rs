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

    // Cargo's library path would make both search more folders, and flatter the ratio.
    let [nothing, solving] = timing::medians(
        3_001,
        [&mut || run(Command::new(&empty).env_clear()), &mut || {
            run(Command::new(env!("CARGO_BIN_EXE_rivercross")).env_clear().arg("solve"))
        }],
    );
    println!("empty program     {:.3} ms", nothing * 1e3);
    println!("rivercross solve  {:.3} ms, {:.2} times as long", solving * 1e3, solving / nothing);
    timing::report(&[("at most 1.3 times an empty program", solving / nothing <= 1.3)])
}

//! Grading a class, and files up to the size limit, through the real binary.

mod timing;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

const CLASS: usize = 1_000;
const LIMIT: usize = 16 << 20;

/// Files that grow by repeating a part: their verdict, what comes first, and that part.
const SHAPES: [(&str, &str, &str, &str); 7] = [
    ("a state a line", "incomplete", "(3, 3, 1)\n", "(3, 2, 0)\n(3, 3, 1)\n"),
    ("states on one line", "incomplete", "(3,3,L)", " -> (3,2,R) -> (3,3,L)"),
    ("sentences", "incomplete", "", "One cannibal crosses.\nOne cannibal returns.\n"),
    ("pictures", "incomplete", "MMMCCC B|\n", "MMMCC |B C\nMMMCCC B|\n"),
    ("a letter a line", "incomplete", "", "C\n"),
    (
        "a trace",
        "incomplete",
        "(3, 3, 1)\n(2, 2, 0)\n(3, 2, 1)\nSearch\n",
        "Expanding (3, 2, 0)\nExpanding (1, 1, 1)\n",
    ),
    (
        "many wrong routes",
        "illegal",
        "",
        "Solution 1:\n(3,3,1)\n(3,0,0)\n(3,2,1)\n(0,2,0)\n(0,3,1)\n(0,0,0)\n",
    ),
];

fn check(path: &Path, expected: &str) {
    let output = Command::new(env!("CARGO_BIN_EXE_rivercross")).arg("check").arg(path).output();
    let report = String::from_utf8(output.expect("the program runs").stdout).expect("UTF-8");
    assert!(report.contains(expected), "{report:.500}");
}

/// Whether a file is graded in 400 MB of address space.
fn fits_in_memory(path: &Path) -> bool {
    let mut capped = Command::new("sh");
    capped.args(["-c", r#"ulimit -v 390625 && "$0" check "$1""#, env!("CARGO_BIN_EXE_rivercross")]);
    capped.arg(path).output().is_ok_and(|output| output.status.code() == Some(1))
}

fn main() -> std::io::Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/answers");
    let samples: Vec<fs::DirEntry> = fs::read_dir(samples)?.collect::<Result<_, _>>()?;
    for (number, sample) in samples.iter().cycle().take(CLASS).enumerate() {
        fs::copy(sample.path(), folder.path().join(number.to_string()))?;
    }
    let [class] = timing::medians(11, [&mut || check(folder.path(), "1000 files")]);
    println!("{CLASS} answers: {:.0} ms", class * 1e3);

    let (mut is_linear, mut is_lean) = (true, true);
    for (name, verdict, head, part) in SHAPES {
        let (small, large) = (folder.path().join("small"), folder.path().join("large"));
        for (path, size) in [(&small, LIMIT / 8), (&large, LIMIT)] {
            fs::write(path, head.to_owned() + &part.repeat((size - head.len()) / part.len()))?;
        }
        let [short, long] =
            timing::medians(3, [&mut || check(&small, verdict), &mut || check(&large, verdict)]);
        println!("{name:<19} 16 MiB in {long:.2} s, {:.1} times as long as 2 MiB", long / short);
        is_linear &= long / short <= 12.0;
        is_lean &= fits_in_memory(&large);
    }
    Ok(timing::report(&[
        ("1,000 answers in under a second", class < 1.0),
        ("8 times the bytes take at most 12 times as long", is_linear),
        ("16 MiB is graded in 400 MB", is_lean),
    ]))
}

//! Grading a class, and files up to the size limit, through the real binary.

mod timing;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

const CLASS: usize = 1_000;
/// The most in which a notation is looked for, and the most of plain lines.
const SEARCHED: usize = 1 << 20;
const PLAIN: usize = 16 << 20;

/// Files that grow by repeating a part: their size, their verdict, what comes first, and that part.
const SHAPES: [(&str, usize, &str, &str, &str); 7] = [
    ("a state a line", SEARCHED, "incomplete", "(3, 3, 1)\n", "(3, 2, 0)\n(3, 3, 1)\n"),
    ("states on one line", SEARCHED, "incomplete", "(3,3,L)", " -> (3,2,R) -> (3,3,L)"),
    ("pictures", SEARCHED, "incomplete", "MMMCCC B|\n", "MMMCC |B C\nMMMCCC B|\n"),
    ("a trace", SEARCHED, "unreadable", "", "Expanding (3, 3, 1)\nExpanding (1, 1, 1)\n"),
    (
        "many routes",
        SEARCHED,
        "illegal",
        "",
        "Try\n3 3\n3 1\n3 2\n2 1\n2 2\n1 1\n1 2\n0 1\n0 2\n0 0\n",
    ),
    (
        "sentences",
        PLAIN,
        "incomplete",
        "",
        "One cannibal crosses the river again.\nOne cannibal returns to the near bank.\n",
    ),
    (
        "drawn steps",
        PLAIN,
        "incomplete",
        "",
        "-> 1 cannibal   MMM CC |~~~~~\\_/| C\n<- 1 cannibal   MMM CCC |\\_/~~~~~|\n",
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
    capped.arg(path).output().is_ok_and(|output| matches!(output.status.code(), Some(1 | 2)))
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
    for (name, limit, verdict, head, part) in SHAPES {
        let (small, large) = (folder.path().join("small"), folder.path().join("large"));
        for (path, size) in [(&small, limit / 8), (&large, limit)] {
            fs::write(path, head.to_owned() + &part.repeat((size - head.len()) / part.len()))?;
        }
        let [short, long] =
            timing::medians(3, [&mut || check(&small, verdict), &mut || check(&large, verdict)]);
        println!(
            "{name:<19} {} MiB in {long:.2} s, {:.1} times an eighth",
            limit >> 20,
            long / short
        );
        is_linear &= long / short <= 12.0;
        is_lean &= long < 10.0 && fits_in_memory(&large);
    }
    Ok(timing::report(&[
        ("1,000 answers in under a second", class < 1.0),
        ("8 times the bytes take at most 12 times as long", is_linear),
        ("a file at its limit is graded in 10 s and 400 MB", is_lean),
    ]))
}

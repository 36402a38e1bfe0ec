use crate::run;

#[test]
fn a_refusal_names_the_cause_and_exits_2() {
    for (words, cause) in [
        ("--from 4,4,left", "-m 4 -c 4"),
        ("--to 3,3,2", "--boats 2"),
        ("--from 3,3", "'3,3' is no state: a state has three fields"),
        ("--from 3,3,\x1b[31m", r"'3,3,\u{1b}[31m'"),
        ("--boats 2 --from 3,3,left", "the number on the left"),
        ("-m -1", "'-1'"),
        ("hint -c 4294967296", "from 0 to 4294967295"),
        ("-s 0", "at least one seat"),
        ("count --boats 0", "at least one boat"),
        ("--all --loop-free", "cannot be used with"),
        ("--all --format svg", "one solution"),
        ("--animate --format json", "--format text"),
        ("--limit many", "'many'"),
        ("--all count", "unexpected argument '--all'"),
        ("--puzzle play", "'play' is no built-in puzzle"),
        ("slove", "'solve'"),
        ("-m 4 5", "'5' is no built-in puzzle"),
        ("-m 2000001 --boats 2", "2000000 people"),
        ("-m 500000001", "500000000 for a plain puzzle"),
        ("--format plan --all", "shows one solution"),
        ("play -m 100000 -c 50000 --boats 2", "20000000 safe states"),
        ("check -m 9000 -c 9000 -s 9000 --boats 2", "safe states times loads"),
        ("count -m 1000000 -c 999998", "too big to count"),
        ("sweep -m 5..2", "try 2..5"),
        ("sweep -s 0..3", "at least one seat"),
        ("sweep -m 1..x", "a range like"),
        ("sweep --pairs 1..3 -m 2", "cannot be used with"),
        (
            "sweep -m 0..4294967295 -c 0..4294967295 -s 0..4294967295 --boats 0..4294967295",
            "100000 a sweep",
        ),
        ("sweep --pairs 900000..900100", "too much for one sweep"),
        ("graph -m 21 --format svg", "20 people of each kind; --format dot"),
        ("graph -m 1000 -c 500", "--format json can hold it"),
        ("--format svg -m 600 -c 0", "the limit is 1000"),
        ("--format svg -m 1000000 -c 0 -s 500", "4009 crossings, and the limit is 1000"),
        ("--format svg --boats 9", "the limit is 8"),
        ("check --assume backwards --assume far-bank", "contradict"),
    ] {
        let ran = run(words);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{words}");
        assert!(ran.err.contains(cause), "{words}: {}", ran.err);
    }
}

#[test]
fn a_limit_with_no_list_is_pointed_out() {
    let ran = run("solve --limit 3");
    assert_eq!((ran.status, ran.out), (0, run("solve").out));
    assert!(ran.err.contains("add --all or --loop-free"), "{}", ran.err);
    assert_eq!(run("solve --all --limit 3").err, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for words in ["solve", "--help", "--version", "sweep --format csv", "completions bash"] {
        let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let mut command = std::process::Command::new(crate::BINARY);
        let ran = command.args(words.split(' ')).stdout(full).output().unwrap();
        assert_eq!(ran.status.code(), Some(2), "{words}");
        assert!(String::from_utf8_lossy(&ran.stderr).contains("No space left"), "{words}");
    }
}

#[test]
fn no_extreme_flag_panics() {
    let commands = [
        "solve",
        "solve --loop-free --limit 2",
        "solve --format svg",
        "hint",
        "count",
        "sweep",
        "graph --format svg",
        "play",
        "check",
    ];
    for command in commands {
        for flag in ["-m", "-c", "-s", "--boats", "--margin"] {
            for value in [0, 1, u32::MAX] {
                let ran = run(&format!("{command} {flag} {value}"));
                assert!(
                    ran.status <= 2 && !ran.err.contains("panicked"),
                    "{command} {flag} {value}: {}",
                    ran.err
                );
            }
        }
    }
}

#[test]
fn nothing_forces_colour_into_a_pipe() {
    for words in ["", "--help", "solve --help", "help count", "solve --bad", "-m x", "-s 0"] {
        let mut command = assert_cmd::Command::new(crate::BINARY);
        command.args(words.split_whitespace()).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        let output = command.output().unwrap();
        let text = [output.stdout, output.stderr].concat();
        assert!(!text.is_empty() && !text.contains(&0x1b), "{words}");
    }
}

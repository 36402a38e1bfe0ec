//! `check` on a class, a roster and a batch of replies.

use std::fmt::Display;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::named::{ACTORS, WRONG};
use crate::{BINARY, Ran, cell, feed, run, run_with};

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn run_in(folder: &Path, words: &str) -> Ran {
    let words = words.split_whitespace().map(|word| word.trim_matches('\''));
    let output = Command::new(BINARY).current_dir(folder).args(words).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

/// Some fields of each row of JSON Lines.
fn columns(ran: &Ran, fields: &[&str]) -> Vec<String> {
    let row = |line: &str| {
        let row: Value = serde_json::from_str(line).unwrap();
        fields
            .iter()
            .map(|field| cell(&row[field]).replace('\\', "/"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    ran.out.lines().map(row).collect()
}

/// The body of the first fenced block of a kind under a heading of docs/batches.md.
fn block(heading: &str, kind: &str) -> String {
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/batches.md")).unwrap();
    let (_, section) = page.split_once(heading).unwrap();
    let (_, body) = section.split_once(&format!("```{kind}\n")).unwrap();
    body.split_once("```").unwrap().0.to_owned()
}

fn class() -> TempDir {
    folder(&[
        ("class/ada/answer.txt", run("solve").out.as_bytes()),
        ("class/ada/solver.py", b"print((3, 3, 1))"),
        (
            "class/ben/src/out/Answer-2.TXT",
            run("solve -m 5 -c 5 -s 3 --format json").out.as_bytes(),
        ),
        ("class/cy/report.pdf", b"%PDF\0"),
        ("class/__MACOSX/ada/._answer.txt", b"\0"),
        ("class/.git/answer.txt", b""),
    ])
}

#[test]
fn a_class_has_a_row_for_each_answer_and_each_absentee() {
    let class = class();
    let ran = run_in(class.path(), "check class --only answer*.txt --format jsonl");
    let rows = [
        "class/ada/answer.txt optimal -",
        "class/ben/src/out/Answer-2.TXT illegal wrong_start",
        "class/cy unreadable missing",
    ];
    assert_eq!(columns(&ran, &["file", "verdict", "reason"]), rows);
    assert_eq!((ran.status, &*ran.err), (2, "3 files: 1 optimal, 1 illegal, 1 unreadable.\n"));
    let ran =
        run_in(class.path(), "check class --only out/*.{txt,log} --only *.pdf --format jsonl");
    assert_eq!(columns(&ran, &["reason"]), ["missing", "wrong_start", "-"]);
}

#[test]
fn the_recipe_for_a_class_runs() {
    let (class, heading) = (class(), "## Marking a class");
    fs::write(class.path().join("roster.csv"), block(heading, "csv")).unwrap();
    let verdicts = |command: &str| {
        let words = command.strip_prefix("rivercross ").unwrap().split(" > ").next().unwrap();
        let out = run_in(class.path(), words).out;
        let at = out.split(',').position(|column| column == "verdict").unwrap();
        out.lines()
            .skip(1)
            .map(|row| row.split(',').nth(at).unwrap().to_owned())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let got: Vec<String> = block(heading, "sh").lines().map(verdicts).collect();
    assert_eq!(got, ["optimal illegal unreadable", "optimal optimal unreadable"]);
}

#[test]
fn a_roster_is_the_same_however_it_is_saved() {
    let clean =
        "id,file,pairs,seats,safe_boat\nZoë Müller,a.txt,,,\nBen,b.txt,5,3,TRUE\nCy,c.txt,3,2,no\n";
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [Vec<u8>; 8] = [
        clean.into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").trim_end().into(),
        format!("Week 3;;\n\n{};;;;\n", clean.replace(',', ";").replace('\n', "\n;;;;\n")).into(),
        utf16(&clean.replace(',', "\t")),
        clean.chars().map(|c| c as u8).collect(),
        clean.replace("id,file,pairs,seats,safe_boat", "ID,File,Pairs,SEATS,Safe boat").into(),
        clean.replace(",5,", ",5.0,").replace(',', ", ").replace("b.txt", "\"b.txt\"").into(),
    ];
    let answers = ["solve", "solve --pairs 5 -s 3 --safe-boat"].map(|words| run(words).out);
    for form in forms {
        let class = folder(&[
            ("in/a.txt", answers[0].as_bytes()),
            ("in/b.txt", answers[1].as_bytes()),
            ("in/roster", &form),
        ]);
        let ran = run_in(class.path(), "check --batch in/roster --format jsonl");
        let rows = ["Zoë Müller optimal -", "Ben optimal -", "Cy unreadable missing"];
        assert_eq!(
            columns(&ran, &["id", "verdict", "reason"]),
            rows,
            "{}",
            String::from_utf8_lossy(&form)
        );
        assert_eq!(ran.err, "3 records: 2 optimal, 1 unreadable.\n");
    }
}

#[test]
fn a_bad_record_costs_no_other_its_row() {
    let records = [
        "not JSON".to_owned(),
        json!({"id": "a", "answer": ACTORS, "model": "x"}).to_string(),
        r#"{"id": "b", "answer": "cut"#.to_owned(),
        json!({"id": 40, "answer": ACTORS, "pairs": -1}).to_string(),
        json!({"answer": ACTORS, "puzzle": "actros"}).to_string(),
        json!({"answer": ACTORS, "seats": 0, "model": "y"}).to_string(),
        json!({"answer": ACTORS, "file": "a.txt"}).to_string(),
        json!({"answer": null}).to_string(),
        json!({"file": "-"}).to_string(),
        json!({"answer": "No solution", "pairs": "6", "seats": 3, "seets": 4}).to_string(),
        format!(r#"{{"answer": {WRONG}, "pairs": null}}"#),
    ];
    let ran = feed("check --puzzle actors --batch - --format jsonl", records.join("\n\n"));
    let rows = [
        "- unreadable line 1: the record is no JSON object",
        "a optimal",
        "- unreadable line 5: the record is no JSON object",
        "40 unreadable pairs '-1': expected a whole number",
        "5 unreadable 'actros' is no built-in puzzle; did you mean actors?",
        "6 unreadable --seats 0",
        "7 unreadable it has both",
        "8 unreadable it has no answer",
        "9 unreadable there is no file",
        "10 optimal",
        "11 illegal",
    ];
    let got = columns(&ran, &["id", "verdict", "message"]);
    assert!(
        got.len() == rows.len() && got.iter().zip(rows).all(|(got, row)| got.starts_with(row)),
        "{got:#?}"
    );
    let notes = "note: the field 'model' is ignored\n\
        note: the field 'seets' is ignored; did you mean seats?\n\
        11 records: 2 optimal, 1 illegal, 8 unreadable.\n";
    assert_eq!((ran.status, &*ran.err), (2, notes));
}

#[test]
fn a_stray_quote_or_comma_costs_one_row() {
    let roster = "id,answer\n\"a,H1 W1\nb,H1,W1\nc,\"1. H1,W1\n\n# \"\"done\"\"\"\nd,\"H1\ne,\"H1 W1\"\nf,\"H1\n```\ng,H1 W1";
    let ran = feed("check --puzzle couples --pairs 1 --batch - --format jsonl", roster);
    let rows = [
        "- unreadable",
        "b unreadable",
        "c optimal",
        "d unreadable",
        "e optimal",
        "f unreadable",
        "g optimal",
    ];
    assert_eq!(columns(&ran, &["id", "verdict"]), rows);
    let lines = columns(&ran, &["message"]);
    assert!(
        [(0, 2), (3, 7), (5, 9)].iter().all(|&(row, line)| {
            lines[row] == format!("line {line}: the row opens a quote and does not close it")
        }),
        "{lines:#?}"
    );

    let unclosed = format!("id,answer\n{}", "\"a\",\"H1 W1\n".repeat(500));
    let ran = feed("check --batch -", unclosed);
    assert!(ran.out.lines().count() == 100 && ran.out.ends_with("the rest is not read\n"));
}

#[test]
fn a_record_overrides_the_command_line_and_finds_files_beside_itself() {
    let records = [
        json!({"answer": "x"}),
        json!({"answer": "x", "cannibals": 2, "safe_boat": false}),
        json!({"answer": "x", "pairs": 7, "seats": 4}),
    ];
    let lines: String = records.iter().map(|record| format!("{record}\n")).collect();
    let rows = feed("check --pairs 5 -s 3 --safe-boat --batch - --format json", lines).json();
    let rules = |row: &Value| {
        json!(["missionaries", "cannibals", "seats", "safe_boat"].map(|field| &row["rules"][field]))
    };
    let got: Value = rows.as_array().unwrap().iter().map(rules).collect();
    assert_eq!(got, json!([[5, 5, 3, true], [5, 2, 3, false], [7, 7, 4, true]]));

    let own = folder(&[
        ("in/own.toml", b"seats = 1\ncast = [{name = 'Al', time = 4}]"),
        ("in/r.csv", b"puzzle,answer,id\nown.toml,Al,=1+1"),
    ]);
    let out = run_in(own.path(), "check --batch in/r.csv --format csv").out;
    assert!(
        out.starts_with("id,file,verdict,")
            && out.contains("\n'=1+1,,optimal,")
            && out.ends_with(",4,4,0\n"),
        "{out}"
    );
}

#[test]
fn a_bad_flag_or_header_stops_all_grading() {
    for (words, input, cause) in [
        ("--batch -", "id,anwser\n1,x", "a column `answer` or `file`; it begins 'id,anwser'"),
        ("--batch -", "file,seats,Seats\na,1,2", "'seats' twice"),
        ("--batch -", "[\n{\"answer\": \"x\"}\n]", "an object on each line"),
        ("--batch -", "file,seats,s\na,1,2", "'seats' twice"),
        ("--batch -", "file\n", "no records"),
        ("--batch nowhere.csv", "", "nowhere.csv: cannot read"),
        ("--batch - --puzzle actros", "answer\nx", "did you mean actors?"),
        ("--batch - answer.txt", "answer\nx", "cannot be used with"),
        (". --only [a", "", "invalid range pattern"),
        (". --only *.{a,b", "", "pairs of braces"),
        ("--only *.txt", "", "name one"),
        ("--pattern {x}", "", "no field 'x'"),
    ] {
        let ran = feed(&format!("check {words}"), input);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{words}: {}",
            ran.err
        );
    }
}

/// `check --batch -` at work, to be sent a record at a time.
struct Running(Child, Receiver<String>);

impl Running {
    fn new(folder: &Path, words: &str) -> Self {
        let mut command = Command::new(BINARY);
        command.args("check --batch - --format jsonl".split(' ').chain(words.split_whitespace()));
        command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let ((send, rows), output) = (mpsc::channel(), child.stdout.take().unwrap());
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|row| send.send(row.unwrap()))
        });
        Self(child, rows)
    }

    fn send(&mut self, line: impl Display) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn verdict(&self) -> String {
        let row = self.1.recv_timeout(Duration::from_secs(60)).unwrap();
        cell(&serde_json::from_str::<Value>(&row).unwrap()["verdict"])
    }
}

#[test]
fn a_row_appears_before_the_next_record_is_sent() {
    let mut batch = Running::new(Path::new("."), "--puzzle couples --pairs 1");
    batch.send("Loading the model...\n{\"answer\": \"H1 W1\"}");
    assert_eq!([batch.verdict(), batch.verdict()], ["unreadable", "optimal"]);
    batch.send(json!({"answer": "H1 W1"}));
    assert_eq!(batch.verdict(), "optimal");
    assert_eq!(batch.0.wait().unwrap().code(), Some(2));
}

#[test]
fn a_puzzle_file_that_is_rewritten_is_read_again() {
    for (flags, field) in [("", Some("own.toml")), ("--puzzle own.toml", None)] {
        let own = folder(&[("own.toml", b"cast = [{name = 'Al'}]")]);
        let mut batch = Running::new(own.path(), flags);
        for name in ["Al", "Bo", "Al"] {
            fs::write(own.path().join("own.toml"), format!("cast = [{{name = '{name}'}}]"))
                .unwrap();
            batch.send(json!({"puzzle": field, "answer": [[name]]}));
            assert_eq!(batch.verdict(), "optimal");
        }
        assert!(batch.0.wait().unwrap().success());
    }
}

#[test]
fn a_field_meant_for_a_flag_is_never_ignored() {
    let five = run("solve --pairs 5 -s 3").out;
    let roster = |header: &str| format!("answer,{header}\n\"{five}\",5,5,3");
    for header in ["m,c,s", "M,-c,--seats", "pairs,name,S", "pairs,capacity,seats", "pairs,time,s"]
    {
        assert_eq!(feed("check --batch -", roster(header)).status, 0, "{header}");
    }
    for (name, flag) in [
        ("capacity", "seats"),
        ("Boat size", "seats"),
        ("seets", "seats"),
        ("numSeats", "seats"),
        ("n_couples", "pairs"),
        ("No. of boats", "boats"),
        ("boat_count", "boats"),
        ("safeBoat", "safe-boat"),
        ("start_state", "from"),
    ] {
        let cause = format!("'{name}' looks meant for --{flag};");
        let ran = feed("check --batch -", roster(&format!("m,c,{name}")));
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(&cause), "{}", ran.err);
        let ran = feed("check --batch -", json!({"answer": five, name: 3}).to_string());
        assert!(ran.out.starts_with(&format!("1  unreadable  {cause}")), "{}", ran.out);
    }
    let bridge = run("solve --times 1,2,4").out;
    let record = json!({"answer": bridge, "times": [1, 2, 4], "total_time": 3, "num_games": 1});
    assert_eq!(feed("check --batch -", record.to_string()).status, 0);
    let ran = feed("check --batch -", json!({"answer": five, "s": 3, "seats": 4}).to_string());
    assert!(ran.out.contains("'seats' twice"), "{}", ran.out);
}

#[test]
fn the_encoding_is_judged_from_the_whole_roster() {
    let roster = format!("id,file\n{}José,José.txt\n", " , \n".repeat(20_000));
    let latin = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    let record = r#"{"id": "José", "file": "José.txt"}"#;
    let utf16 = format!("\u{feff}{record}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for batch in [latin(&roster), latin(record), utf16, format!("{record}\r# end\r").into()] {
        let class = folder(&[("José.txt", run("solve").out.as_bytes()), ("batch", &batch)]);
        let ran = run_in(class.path(), "check --batch batch --format jsonl");
        assert_eq!(columns(&ran, &["id", "verdict"]), ["José optimal"]);
    }
}

#[test]
fn an_id_is_copied_exactly_and_never_made_up() {
    let ids = ["2", "7, \"score\": NaN", "-123456789012345678901234567890", "0.10", "null"];
    let records: String = ids.map(|id| format!("{{\"id\": {id}, \"answer\": \"x\"}}\n")).concat();
    for (format, wanted) in [
        ("csv", "id 2  -123456789012345678901234567890 0.10 "),
        ("jsonl", "2 null -123456789012345678901234567890 0.10 null"),
    ] {
        let out = feed(&format!("check --batch - --format {format}"), records.clone()).out;
        let ids = out.lines().map(|row| row.trim_start_matches("{\"id\":").split(',').next());
        assert_eq!(ids.flatten().collect::<Vec<_>>().join(" "), wanted);
    }
    let ran = feed("check --batch - --format jsonl", "answer,id\nx,2\nx,\nx");
    assert_eq!(columns(&ran, &["id"]), ["2", "-", "-"]);
}

#[test]
fn a_name_is_found_however_a_system_spells_it() {
    let right = run("solve").out;
    let names = ["class/a/LÖSUNG.txt", "class/b/lo\u{308}sung.txt", "class/c/lösung 2.TXT"];
    let class = folder(&names.map(|name| (name, right.as_bytes())));
    for glob in ["lösung*.txt", "LO\u{308}SUNG*", "l?sung*", "{a,b,c}\\l[äö]*"] {
        let ran = run_in(class.path(), &format!("check class --only {glob}"));
        assert_eq!(ran.err, "3 files: 3 optimal.\n", "{glob}");
    }
    let roster = "file\n.\\class\\a\\LO\u{308}SUNG.txt\nclass/b/lösung.txt\n";
    fs::write(class.path().join("roster.csv"), roster).unwrap();
    assert_eq!(run_in(class.path(), "check --batch roster.csv").err, "2 records: 2 optimal.\n");
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_never_in_a_circle() {
    let right = run("solve").out;
    let class = folder(&[
        ("class/ada/answer.txt", right.as_bytes()),
        ("class/ben/src/solver.py", b""),
        ("elsewhere/answer.txt", right.as_bytes()),
    ]);
    for (link, target) in [
        ("out", "../../../elsewhere"),
        ("up", ".."),
        ("all", "../.."),
        ("root", "/"),
        ("gone", "x"),
    ] {
        std::os::unix::fs::symlink(target, class.path().join("class/ben/src").join(link)).unwrap();
    }
    let ran = run_in(class.path(), "check class --only answer.txt --format jsonl");
    let rows = ["class/ada/answer.txt optimal", "class/ben/src/out/answer.txt optimal"];
    assert_eq!(columns(&ran, &["file", "verdict"]), rows);
}

#[test]
fn a_record_may_hold_its_puzzle_and_what_generate_writes() {
    // More puzzles than are kept at once, and then the first again.
    let (mut lines, mut roster) = (String::new(), csv::Writer::from_writer(Vec::new()));
    for number in (0..4_200).chain([0]) {
        let name = format!("p{number}");
        let end = if number % 2 == 0 { "\n" } else { "" };
        let record = json!({
            "id": number, "puzzle": format!("cast = [{{ name = \"{name}\" }}]{end}"),
            "prompt": "Cross.\nSay \"how\".", "solution": [[name]], "crossings": 1,
            "shortest_solutions": 1, "difficulty": 0.5, "answer": [[name]],
        });
        let fields = record.as_object().unwrap();
        if lines.is_empty() {
            roster.write_record(fields.keys()).unwrap();
        }
        if number < 10 {
            roster.write_record(fields.values().map(cell)).unwrap();
        }
        lines += &format!("{record}\n");
    }
    assert_eq!(feed("check --batch - --last", lines).err, "4201 records: 4201 optimal.\n");
    let ran = feed("check --batch - --last", roster.into_inner().unwrap());
    assert_eq!(ran.err, "11 records: 11 optimal.\n");

    let ran = feed(
        "check --batch -",
        json!({"puzzle": "seats = 2\ncast = 3", "answer": "x"}).to_string(),
    );
    assert!(ran.out.contains("the record's puzzle: line 2"), "{}", ran.out);
}

#[test]
fn each_bad_file_gets_a_row_and_the_rest_are_graded() {
    let folder = tempfile::tempdir().unwrap();
    let limit = 16 << 20;
    let right = run("solve").out.into_bytes();
    let padded = |size: usize| [right.clone(), vec![b' '; size - right.len()]].concat();
    for (name, bytes) in [
        ("a-binary", vec![0x7f, b'E', b'L', b'F', 0, 1, 2, 3, 9, 9]),
        ("b-empty", Vec::new()),
        ("c-nested", "([".repeat(200_000).into_bytes()),
        ("d-over", padded(limit + 1)),
        ("e-at-limit", padded(limit)),
        ("f-wrong", b"1. 3 cannibals ->".to_vec()),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let ran = run_with("check", &[folder.path().as_os_str(), "missing".as_ref()], "");
    let lines: Vec<&str> = ran.out.lines().collect();
    let causes = [
        "binary",
        "empty",
        "no solution could be read",
        "16 MiB",
        "optimal",
        "illegal",
        "cannot read",
    ];
    for (line, cause) in lines.iter().zip(causes) {
        assert!(line.split_once("  ").unwrap().1.contains(cause), "{line}");
    }
    assert_eq!((ran.status, lines[8]), (2, "7 files: 1 optimal, 1 illegal, 5 unreadable."));
    assert!(feed("check", padded(limit + 1)).out.contains("16 MiB"));
}

#[cfg(unix)]
#[test]
fn names_and_quoted_text_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = "=HYPERLINK(\"x\",1)\x1b[31m\u{9b}\n.txt";
    fs::write(folder.path().join(name), "move 2 orcs \u{9b}\u{202e} over, then take one back \x07")
        .unwrap();
    let check = |format: &str| {
        let mut command = assert_cmd::Command::new(crate::BINARY);
        let output =
            command.current_dir(folder.path()).args(["check", name, "--format", format]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    for format in ["text", "csv", "json"] {
        let out = check(format);
        assert!(out.contains("orcs"), "{out}");
        assert!(
            !out.contains(|c: char| c == '\u{202e}' || (c.is_control() && c != '\n')),
            "{out:?}"
        );
    }
    assert!(check("csv").lines().nth(1).unwrap().starts_with("\"'=HYPERLINK("));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&check("json")).unwrap()[0]["file"], name);
}

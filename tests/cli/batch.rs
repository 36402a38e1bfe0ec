//! `check` on a class, a roster and a batch of replies.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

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
        "1 unreadable the record is no JSON object",
        "a optimal",
        "3 unreadable the record is no JSON object",
        "40 unreadable pairs '-1': expected a whole number",
        "5 unreadable puzzle 'actros': 'actros' is no built-in puzzle; did you mean actors?",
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
        "1 unreadable",
        "b unreadable",
        "c optimal",
        "d unreadable",
        "e optimal",
        "f unreadable",
        "g optimal",
    ];
    assert_eq!(columns(&ran, &["id", "verdict"]), rows);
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
            && out.ends_with(",4,4\n"),
        "{out}"
    );
}

#[test]
fn a_bad_flag_or_header_stops_all_grading() {
    for (words, input, cause) in [
        ("--batch -", "id,anwser\n1,x", "a column `answer` or `file`; it begins 'id,anwser'"),
        ("--batch -", "file,seats,Seats\na,1,2", "'seats' twice"),
        ("--batch -", "[\n{\"answer\": \"x\"}\n]", "an object on each line"),
        ("--batch -", "file\n", "no records"),
        ("--batch nowhere.csv", "", "nowhere.csv: cannot read"),
        ("--batch - --puzzle actros", "answer\nx", "did you mean actors?"),
        ("--batch - answer.txt", "answer\nx", "cannot be used with"),
        (". --only [a", "", "invalid range pattern"),
        (". --only *.{a,b", "", "a { is not closed"),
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

#[test]
fn a_row_appears_before_the_next_record_is_sent() {
    for (header, record) in [("", "{\"answer\": \"H1 W1\"}"), ("answer\n", "H1 W1")] {
        let mut command = Command::new(BINARY);
        command.args("check --puzzle couples --pairs 1 --batch - --format jsonl".split(' '));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (send, rows) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|row| send.send(row.unwrap()))
        });
        input.write_all(header.as_bytes()).unwrap();
        for id in 1..4 {
            input.write_all(format!("{record}\n").as_bytes()).unwrap();
            let row = rows.recv_timeout(std::time::Duration::from_secs(60)).unwrap();
            assert!(
                row.starts_with(&format!(r#"{{"id":{id},"file":null,"verdict":"optimal""#)),
                "{row}"
            );
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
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

//! Random routes, right and spoiled, written every way that `data/spellings.txt` lists,
//! get the oracle's verdict or, within a quota, a refusal.

use std::collections::{BTreeSet, HashMap};
use std::fs;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::oracle::{CLASSIC, Oracle, Place, Trip, is_goal, moved};
use crate::{DATA, cell, run_with};

const ROUTES_A_SPELLING: usize = 4;

struct Spelling {
    writes_several_boats: bool,
    parts: HashMap<String, String>,
}

fn spellings() -> Vec<Spelling> {
    let text = fs::read_to_string(format!("{DATA}/spellings.txt")).unwrap();
    let spelling = |block: &str| {
        let (flags, parts) = block.split_once('\n').unwrap();
        let parts = parts.lines().map(|line| line.split_once(": ").unwrap()).map(|(name, text)| {
            (name.to_owned(), text.replace("\\n", "\n").replace("\\t", "\t").replace("\\s", " "))
        });
        Spelling { writes_several_boats: flags.contains("boats"), parts: parts.collect() }
    };
    text.split("\n==").skip(1).map(spelling).collect()
}

pub fn fill(
    template: &str,
    oracle: &Oracle,
    number: usize,
    before: Place,
    trip: Option<Trip>,
) -> String {
    let (m, c, boats) = trip.map_or(before, |trip| moved(before, trip));
    let (dm, dc, is_outward) = trip.unwrap_or_default();
    let side = |left: &str, right: &str| if boats > 0 { left } else { right }.to_owned();
    let way = |out: &str, back: &str| if is_outward { out } else { back }.to_owned();
    let letters = |m: i64, c: i64| "M".repeat(m as usize) + &"C".repeat(c as usize);
    let groups = |write: &dyn Fn(i64, usize) -> String| -> Vec<String> {
        [dm, dc]
            .into_iter()
            .zip(0..)
            .filter(|&(count, _)| count > 0)
            .map(|(n, kind)| write(n, kind))
            .collect()
    };
    let counted = groups(&|count, kind| format!("{count}{}", ["M", "C"][kind])).join(" ");
    let words = groups(&|count, kind| {
        let noun = [["missionary", "missionaries"], ["cannibal", "cannibals"]][kind]
            [usize::from(count > 1)];
        format!("{} {noun}", ["one", "two", "three", "four", "five"][count as usize - 1])
    });
    let numbers = [
        ("n", number as i64),
        ("m", m),
        ("c", c),
        ("b", boats),
        ("dm", dm),
        ("dc", dc),
        ("M", oracle.m - m),
        ("C", oracle.c - c),
        ("B", oracle.boats - boats),
    ];
    let texts = [
        ("side", side("left", "right")),
        ("S", if template.contains("{F}") { way("R", "L") } else { side("L", "R") }),
        ("compass", side("east", "west")),
        ("bool", side("True", "False")),
        ("sign", side("-1", "1")),
        ("AB", side("A", "B")),
        ("left", letters(m, c)),
        ("right", letters(oracle.m - m, oracle.c - c)),
        ("near", r"\_/".repeat(boats as usize)),
        ("far", r"\_/".repeat((oracle.boats - boats) as usize)),
        ("before", format!("{before:?}")),
        ("letters", letters(dm, dc)),
        ("arrowed", way(&format!("{counted} ->"), &format!("<- {counted}"))),
        ("counted", counted),
        ("words", words.join(" and ")),
        ("arrow", way("→", "←")),
        ("to", way("right", "left")),
        ("from", way("left", "right")),
        ("F", way("L", "R")),
        ("goes", way("go forward", "come back")),
        ("back", way("over to the far side", "back")),
    ];
    let fields = numbers.map(|(name, number)| (name, number.to_string())).into_iter().chain(texts);
    fields.fold(template.to_owned(), |text, (name, value)| {
        text.replace(&format!("{{{name}}}"), &value)
    })
}

fn write(spelling: &Spelling, oracle: &Oracle, trips: &[Trip]) -> String {
    let part = |name: &str| spelling.parts.get(name).map(String::as_str);
    let mut at = oracle.start();
    let opening = |template| fill(template, oracle, 0, oracle.start(), None);
    let mut lines: Vec<String> = part("start").map(opening).into_iter().collect();
    for (&trip, number) in trips.iter().zip(1..) {
        lines.push(fill(part("step").unwrap(), oracle, number, at, Some(trip)));
        at = moved(at, trip);
    }
    opening(part("head").unwrap_or(""))
        + &lines.join(part("join").unwrap_or("\n"))
        + part("tail").unwrap_or("")
}

/// A shortest route, perhaps with a detour, a bad crossing, an early end or a late one.
fn random_route(oracle: &Oracle, random: &mut TestRng) -> Vec<Trip> {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let (mut at, mut trips) = (oracle.start(), Vec::new());
    let (twist, when) = (below(6), below(7));
    while !is_goal(at, None)
        || (twist == 0 && trips.len() % 2 == 1 && trips.len() < 40 && below(2) == 0)
    {
        // Only crossings that every notation can write: someone aboard, and no negative bank.
        let exists =
            |&trip: &Trip| trip.0 + trip.1 > 0 && oracle.places().contains(&moved(at, trip));
        let mut choices: Vec<Trip> = oracle.trips().into_iter().filter(exists).collect();
        let remaining = |&trip: &Trip| oracle.distance(oracle.judge(at, trip).ok()?, None);
        let best = choices.iter().filter_map(remaining).min();
        match twist {
            1 if trips.len() > when + 2 => break,
            2 | 3 if trips.len() == when => {}
            4 if trips.len() == when => choices.retain(|trip| remaining(trip).is_some()),
            _ => choices.retain(|trip| remaining(trip) == best),
        }
        if choices.is_empty() || trips.len() > 60 {
            break;
        }
        trips.push(choices[below(choices.len())]);
        at = moved(at, trips[trips.len() - 1]);
    }
    trips
}

/// The same text as another editor or system would save it.
fn save(text: &str, random: &mut TestRng) -> Vec<u8> {
    let text = match random.next_u32() % 6 {
        0 => text.to_uppercase(),
        1 => text.to_lowercase(),
        2 => text.replace('\n', "\r\n"),
        3 => text.replace('\n', "\n\n"),
        _ => text.to_owned(),
    };
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    match random.next_u32() % 8 {
        0 => units().flat_map(u16::to_le_bytes).collect(),
        1 => units().flat_map(u16::to_be_bytes).collect(),
        2 => format!("\u{feff}{text}").into_bytes(),
        3 if text.is_ascii() => [b"R\xe9sum\xe9\n", text.as_bytes()].concat(),
        _ => text.into_bytes(),
    }
}

#[test]
fn every_spelling_gets_the_oracles_verdict() {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let (mut seen, mut failures, mut read, mut all) = (BTreeSet::new(), Vec::new(), 0, 0);
    for oracle in [
        CLASSIC,
        Oracle { m: 5, c: 4, ..CLASSIC },
        Oracle { m: 5, c: 5, seats: 3, safe_boat: true, ..CLASSIC },
        Oracle { m: 4, c: 4, boats: 2, ..CLASSIC },
    ] {
        let (folder, mut expected) = (tempfile::tempdir().unwrap(), Vec::new());
        for spelling in
            spellings().iter().filter(|spelling| oracle.boats == 1 || spelling.writes_several_boats)
        {
            let least = spelling.parts.get("least").map_or(1, |least| least.parse().unwrap());
            for _ in 0..ROUTES_A_SPELLING {
                let trips = random_route(&oracle, &mut random);
                if trips.len() >= least {
                    let text = write(spelling, &oracle, &trips);
                    fs::write(
                        folder.path().join(format!("{:05}", expected.len())),
                        save(&text, &mut random),
                    )
                    .unwrap();
                    expected.push((oracle.grade(&trips), trips.len(), text));
                }
            }
        }
        let Oracle { m, c, seats, boats, safe_boat, .. } = oracle;
        let safe_boat = if safe_boat { "--safe-boat" } else { "" };
        let flags = format!(
            "check -m {m} -c {c} -s {seats} --boats {boats} {safe_boat} --order missionaries-first --format json"
        );
        let rows = run_with(&flags, &[folder.path().as_os_str()], "").json();
        assert_eq!(rows.as_array().unwrap().len(), expected.len());
        for (row, ((verdict, fault), crossings, text)) in
            rows.as_array().unwrap().iter().zip(expected)
        {
            let (step, reason) =
                fault.map_or(("-".to_owned(), "-"), |(step, reason)| (step.to_string(), reason));
            let wanted = [verdict, &step, reason, &crossings.to_string()].map(str::to_owned);
            let got =
                ["verdict", "first_bad_step", "reason", "crossings"].map(|field| cell(&row[field]));
            seen.extend([verdict, reason]);
            let is_refused = ["ambiguous", "unreadable"].contains(&got[0].as_str());
            (read, all) = (read + usize::from(!is_refused), all + 1);
            if got != wanted && !is_refused {
                failures.push(format!(
                    "{flags}\n{text}\nwanted {wanted:?}, got {got:?}: {}\n",
                    row["message"]
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{} wrong:\n{}", failures.len(), failures.join("\n"));
    println!("read {read} of {all}");
    assert!(read * 100 >= all * 75, "only {read} of {all} were read");
    for outcome in [
        "optimal",
        "valid",
        "incomplete",
        "overloaded",
        "outnumbered_left",
        "outnumbered_right",
        "past_the_goal",
    ] {
        assert!(seen.contains(outcome), "no random route was {outcome}");
    }
}

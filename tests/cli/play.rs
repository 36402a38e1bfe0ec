use rivercross::cast::BUILT_IN;

use crate::{cell, feed, run};

/// The status, and the lines after the opening.
fn play(flags: &str, commands: &str) -> (i32, Vec<String>) {
    let ran = feed(&format!("play {flags}"), commands);
    let lines = ran.out.lines().skip(4).map(|line| line.split("   ").next().unwrap().to_owned());
    (ran.status, lines.collect())
}

#[test]
fn a_game_of_mistakes_is_explained_line_by_line() {
    let (status, lines) = play(
        "",
        "3C\n\nswim\x1b\nMM\nC\nsolve\nundo\nundo\n1m 1c\r\nhint\nCC\nUNDO\nredo\nredo\nrestart\nquit\nsolve\n",
    );
    let expected = [
        "Not possible: 3 people do not fit in 2 seats.",
        r"Unknown command 'swim\u{1b}'. Type a load (MC, 2C, 1m 1c), undo, redo, hint, solve, restart or quit.",
        "1. 2 missionaries to the right bank: 1,3,right",
        "You lost: 1 missionary is outnumbered by 3 cannibals on the left bank.",
        "The game is lost. Undo or restart to play on.",
        "The game is lost. Undo or restart to play on.",
        "Undid 2 missionaries to the right bank: 3,3,left",
        "There is nothing to undo.",
        "1. 1 missionary and 1 cannibal to the right bank: 2,2,right",
        "Take 1 missionary to the left bank. 10 crossings to go.",
        "Not possible: the right bank has only 1 missionary and 1 cannibal.",
        "Undid 1 missionary and 1 cannibal to the right bank: 3,3,left",
        "1. 1 missionary and 1 cannibal to the right bank: 2,2,right",
        "There is nothing to redo.",
        "Start: 3,3,left",
    ];
    assert_eq!((status, lines), (1, expected.map(str::to_owned).to_vec()));
}

#[test]
fn it_exits_0_only_while_the_game_stands_won() {
    let last = |commands: &str| {
        let (status, mut lines) = play("", commands);
        (status, lines.pop().unwrap())
    };
    let by_hand = "CC\nC\nCC\nC\nMM\nMC\nMM\nC\nCC\nC\nCC";
    assert_eq!(last(by_hand), (0, "You won in 11 crossings, the fewest possible!".to_owned()));
    assert_eq!(
        last("C\nC\nsolve\n"),
        (0, "Solved with the solver's help in 13 crossings. It can be done in 11.".to_owned())
    );
    assert_eq!(last("solve\n").1, "Solved with the solver's help in 11 crossings.");
    assert_eq!(
        last(&format!("C\nC\n{by_hand}")).1,
        "You won in 13 crossings. It can be done in 11."
    );
    assert_eq!(last("solve\nundo\n").0, 1);
    assert_eq!(last(&format!("{}\nsolve\n", "M".repeat(5_000))).0, 0);
}

#[test]
fn several_boats_need_a_direction_and_no_solution_is_said_at_the_start() {
    let (status, lines) = play("--boats 2", "MC\nM\n<- M\nsolve\n");
    assert!(
        status == 0 && lines[1].contains("needs a direction") && lines[2].ends_with("3,2,2"),
        "{lines:?}"
    );
    let ran = feed("play -m 4 -c 4", "CC\nhint\n");
    assert!(ran.out.contains("This puzzle has no solution") && ran.out.contains("4,2,right"));
    assert_eq!(ran.status, 1);
}

#[test]
fn a_load_is_read_however_it_is_spelled() {
    let two_cannibals = "0 2|(0,2)|0,2,1|[0, 2]|CC|2c|2 C|c+c|C, C|0M 2C|0m2c|CC->|-> 2C|2 cannibals|0 2 ->|c cannibal";
    for load in two_cannibals.split('|') {
        assert_eq!(play("", load).1, ["1. 2 cannibals to the right bank: 3,1,right"], "{load}");
    }
    assert_eq!(
        play("--names sheep,wolves", "SW\nsheep").1[1],
        "2. 1 sheep to the left bank: 3,2,left"
    );
}

#[test]
fn every_puzzle_takes_its_own_example_and_is_solved() {
    for puzzle in BUILT_IN {
        let flags = format!("play --puzzle {}", puzzle.name);
        let opening = run(&flags).out;
        let examples = opening.lines().nth(2).unwrap().split(['(', ')']).nth(1).unwrap();
        for load in examples.split([',', ';']) {
            let ran = feed(&flags, format!("{load}\nundo\nsolve\n"));
            assert!(ran.status == 0 && ran.out.contains("\nUndid "), "{load}: {}", ran.out);
        }
    }
}

#[test]
fn named_puzzles_explain_their_own_mistakes() {
    let (status, lines) = play("--puzzle wolf-goat-cabbage", "gaot\ntake the goat\nwolf\nhint\n");
    let expected = [
        "Cannot play 'gaot': 'gaot' is nobody in this puzzle; did you mean goat?",
        "1. farmer and goat to the right bank: wolf, cabbage | farmer, goat, boat",
        "Not possible: wolf is not on the right bank.",
        "Take farmer to the left bank. 6 crossings to go.",
    ];
    assert_eq!((status, lines), (1, expected.map(str::to_owned).to_vec()));
    let (_, lines) = play("--puzzle island", "CC\nCC to the island\n");
    assert!(lines[0].contains("say where it lands"), "{lines:?}");
    assert!(lines[1].starts_with("1. 2 cannibals to the island: "), "{lines:?}");
    let (_, lines) = play("--puzzle bridge-and-torch", "hint\n");
    assert_eq!(lines, ["Take Alice and Bob to the right bank. 5 crossings to go, taking time 17."]);
}

#[test]
fn a_start_that_is_the_goal_gets_the_flag_that_it_needs() {
    let advice = |flags: &str| run(&format!("play {flags}")).out.lines().nth(1).unwrap().to_owned();
    assert_eq!(
        advice("--from 0,0,right"),
        "The start is the goal, so there is nothing to play. To cross to the left bank, use --to 3,3,left"
    );
    assert_eq!(play("--from 0,0,right --to 3,3,left", "solve").0, 0);
    assert!(advice("--boats 2 --from 0,0,0").ends_with("--to 3,3,2"));
    assert!(advice("--to 3,3,left").ends_with("Choose another with --from or --to."));
    assert!(
        advice("--puzzle weights --from |2adults,2children,boat")
            .ends_with("--to '2 adults, 2 children, boat | nobody'")
    );
}

#[test]
fn a_vast_puzzle_takes_loads_and_gives_hints_but_is_not_solved() {
    for (flags, load, limit) in [
        ("--pairs 250000000 -s 4", "MC", 20_000_000),
        ("--puzzle couples --pairs 100000 -s 4", "H7 W7", 200),
    ] {
        let (status, lines) = play(flags, &format!("{load}\nhint\nsolve\n"));
        assert!(status == 1 && lines[0].starts_with("1. ") && lines[1].starts_with("Take "));
        assert!(lines[2].contains(&format!("the limit for this puzzle is {limit}.")), "{lines:?}");
    }
}

/// What `check` makes of a game: its verdict, and the crossings that it counted.
fn graded(flags: &str, commands: &str) -> (String, String) {
    let transcript = feed(&format!("play {flags}"), commands).out;
    let grades = feed(&format!("check - --format json {flags}"), transcript).json();
    (cell(&grades[0]["verdict"]), cell(&grades[0]["crossings"]))
}

/// A shortest solution, as a player would type it.
fn typed(flags: &str) -> String {
    let solved = feed(&format!("play {flags}"), "solve").out;
    let steps = solved.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    steps
        .filter_map(|line| Some(line.split_once(". ")?.1.split_once(':')?.0.to_owned() + "\n"))
        .collect()
}

/// Flags, a load that loses, a safe one, that load coming back, and the fewest crossings.
type Game = (&'static str, &'static str, &'static str, &'static str, u32);

const COUNTED: [Game; 2] =
    [("", "MM", "CC", "CC", 11), ("--names sheep,wolves", "SS", "WW", "WW", 11)];
const NAMED: [Game; 4] = [
    ("--puzzle wolf-goat-cabbage", "wolf", "goat", "goat", 7),
    ("--puzzle couples", "H1 W2", "H1 W1", "H1 W1", 11),
    ("--puzzle couples --pairs 12 -s 4", "H1 W2", "H1 W1", "H1 W1", 21),
    ("--puzzle island", "MM right", "CC island", "CC left", 15),
];

#[test]
fn a_transcript_is_graded_by_the_crossings_that_stand() {
    for (flags, loses, safe, _, fewest) in COUNTED.into_iter().chain(NAMED) {
        let false_starts = format!("{safe}\nrestart\n{loses}\nundo\nhelp\nhint\nswim\nredo\nundo");
        let won = graded(flags, &format!("{false_starts}\n{}undo\nundo\nredo\nredo", typed(flags)));
        assert_eq!(won, ("optimal".to_owned(), fewest.to_string()), "{flags}");
        assert_eq!(graded(flags, "solve"), ("incomplete".to_owned(), "0".to_owned()), "{flags}");
        let lost = graded(flags, &format!("solve\nrestart\n{loses}\nundo\nredo"));
        assert_eq!(lost.0, "illegal", "{flags}");
    }
}

fn assert_talk_between_crossings_is_passed_over((flags, _, safe, back, fewest): Game) {
    let detour = graded(flags, &format!("{safe}\n{back}\nundo\nredo\n{}", typed(flags)));
    assert_eq!(detour, ("valid".to_owned(), (fewest + 2).to_string()), "{flags}");
    let hinted = graded(flags, &format!("{safe}\nhint\n{back}\nhint\n{safe}"));
    assert_eq!(hinted, ("incomplete".to_owned(), "3".to_owned()), "{flags}");
}

#[test]
fn a_named_transcript_may_have_undos_and_hints_between_its_crossings() {
    NAMED.into_iter().for_each(assert_talk_between_crossings_is_passed_over);
}

#[test]
fn a_counted_transcript_may_have_undos_and_hints_between_its_crossings() {
    COUNTED.into_iter().for_each(assert_talk_between_crossings_is_passed_over);
}

use crate::feed;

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
        (0, "You won in 13 crossings. It can be done in 11.".to_owned())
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

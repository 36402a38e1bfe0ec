//! The full-screen game, drawn into a buffer.

use std::collections::HashSet;
use std::time::Duration;

use clap::Parser;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_crossterm::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use rivercross::Status;
use rivercross::cast::BUILT_IN;

use super::app::{Action, App};
use super::controls::{self, Targets};
use super::{GameInPlay, screen};
use crate::description::roles;
use crate::problem::PuzzleArgs;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

fn app(flags: &str, is_animated: bool) -> App<'static> {
    let flags = Flags::parse_from(["play"].into_iter().chain(flags.split_whitespace()));
    let puzzle = &*Box::leak(Box::new(flags.puzzle.choice().unwrap().solve().unwrap()));
    App::playing(GameInPlay::new(puzzle).unwrap(), is_animated)
}

fn app_of_file(text: &str) -> App<'static> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    app(&format!("--puzzle {}", file.path().display()), false)
}

const AWKWARD: &str = r#"
    title = "<b>\u001b[31m"
    seats = 100
    island = "optional"
    cast = [{ name = "狼", size = 60, time = 3 }, { name = "o'\"\u001b]", size = 40 }]
"#;

fn draw(app: &App<'_>, width: u16, height: u16) -> (Vec<String>, Targets) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let targets = screen::draw(app, false, &mut buffer);
    let row =
        |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned();
    ((0..height).map(row).collect(), targets)
}

fn shown(app: &App<'_>) -> String {
    draw(app, 80, 24).0.join("\n")
}

fn send(app: &mut App<'_>, event: Event) {
    if let Some(action) = controls::action_for(app, &draw(app, 80, 24).1, &event) {
        app.act(action);
    }
}

fn press(app: &mut App<'_>, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '\x1b' => KeyCode::Esc,
            '→' => KeyCode::Right,
            '↓' => KeyCode::Down,
            other => KeyCode::Char(other),
        };
        send(app, Event::Key(code.into()));
    }
}

fn click(app: &mut App<'_>, text: &str) {
    let found = draw(app, 80, 24)
        .0
        .into_iter()
        .zip(0..)
        .find_map(|(line, row)| Some((line[..line.find(text)?].chars().count() as u16, row)));
    let ((column, row), kind) = (found.unwrap(), MouseEventKind::Down(MouseButton::Left));
    send(app, Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
}

#[track_caller]
fn assert_shows(app: &App<'_>, text: &str) {
    assert!(shown(app).contains(text), "no {text:?} in:\n{}", shown(app));
}

#[test]
fn the_opening_screen_shows_the_people_the_loads_and_the_keys() {
    let app = app("", true);
    for text in [
        r"/M\ /M\ /M\",
        r"\o/ \o/ \o/",
        "[1] M   [2] C   [3] MM   [4] MC   [5] CC",
        "u undo",
        "q quit",
    ] {
        assert_shows(&app, text);
    }
    assert!(!app.is_busy());
}

#[test]
fn the_boat_moves_and_a_loss_shows_only_when_it_lands() {
    let mut app = app("", true);
    let hull = |app: &App<'_>| shown(app).lines().find_map(|line| line.find(r"\____"));
    press(&mut app, "3");
    let moored = hull(&app);
    app.advance(Duration::from_millis(600));
    assert!(hull(&app) > moored && !shown(&app).contains("lost"));
    press(&mut app, " ");
    assert_shows(&app, "You lost: 1 missionary is outnumbered by 3 cannibals on the left bank.");
    assert_shows(&app, "OUTNUMBERED");
    press(&mut app, "u");
    assert!(!shown(&app).contains("OUTNUMBERED") && !app.is_busy());
}

#[test]
fn people_board_by_key_or_click_and_are_not_judged_meanwhile() {
    let mut app = app("", false);
    click(&mut app, r"/M\");
    assert_shows(&app, "Aboard: 1 missionary.");
    press(&mut app, "cc");
    assert_shows(&app, "Not possible: 3 people do not fit in 2 seats.");
    click(&mut app, r"\____");
    assert_shows(&app, "1 → MC");
    press(&mut app, "\n");
    assert_shows(&app, "a boat cannot cross with nobody in it");
    assert_shows(&app, "Crossings: 1");
}

#[test]
fn solving_plays_out_from_here_and_can_be_stopped_or_skipped() {
    let mut app = app("", true);
    press(&mut app, "22h");
    assert_shows(&app, "11 crossings to go.");
    press(&mut app, "s");
    (0..3).for_each(|_| app.advance(Duration::from_secs(2)));
    press(&mut app, "h");
    assert!(!app.is_busy() && app.game.made() == 6);
    press(&mut app, "s ");
    assert_shows(&app, "Solved with the solver's help in 13 crossings. It can be done in 11.");
    press(&mut app, "n");
    assert_shows(&app, "Crossings: 0");
}

#[test]
fn the_tour_visits_each_shortest_solution_and_gives_the_game_back() {
    let mut app = app("", false);
    press(&mut app, "2a↓↓↓↓↓→");
    assert_shows(&app, "Shortest solution 4, crossing 1 of 11: 2 cannibals to the right bank.");
    click(&mut app, r"/M\");
    press(&mut app, "\x1b");
    assert_shows(&app, "Crossing 1: 1 cannibal to the right bank.");
}

#[test]
fn variants_are_playable() {
    let mut game = app("--boats 2", false);
    press(&mut game, "4\t1");
    assert_shows(&game, "2 ← M");
    assert_shows(&app("-m 500 -c 70", false), r"/M\ × 500");
    let mut game = app("--to 1,1,right", false);
    press(&mut game, "4");
    assert_shows(&game, "Goal 1,1,right; now 2,2,right.");
    let mut game = app("-m 6000 -c 0", false);
    press(&mut game, "s");
    assert_shows(&game, "Crossings: 11997");
    assert_shows(&app("-m 4 -c 4", false), "This puzzle has no solution");
    let mut game = app("--names sheep,wolves", false);
    press(&mut game, "ew");
    assert_shows(&game, "Aboard: 1 sheep and 1 wolf.");
}

#[test]
fn every_puzzle_is_won_by_boarding_whom_the_hints_name() {
    let built_in = BUILT_IN.iter().map(|puzzle| format!("--puzzle {}", puzzle.name));
    let couples = [6, 8, 10].map(|pairs| format!("--puzzle couples --pairs {pairs} -s 4"));
    let apps = built_in.chain(couples).map(|flags| app(&flags, false));
    for mut app in apps.chain([app_of_file(AWKWARD)]) {
        assert_shows(&app, "left bank");
        let keys = controls::boarding_keys(&app.description.roles, app.loads.len());
        while let Some(crossing) = app.game.hint().map(|step| step.crossing) {
            // Rowers tend to come first, so this boards them last.
            for (kind, count) in crossing.load().rev() {
                press(&mut app, &keys[kind].to_string().repeat(count as usize));
            }
            if crossing.to != app.boarding.to {
                press(&mut app, "\t");
            }
            press(&mut app, "\n");
            assert_eq!(app.game.last(), Some(&crossing), "{}", shown(&app));
        }
        assert_shows(&app, " possible!");
    }
}

#[test]
fn no_key_does_two_things() {
    let others = ["--puzzle family", "--puzzle actors --pairs 10 -s 4", "--names hobbits,sheep"];
    for app in others.map(|flags| app(flags, false)) {
        let controls: Vec<_> = controls::rows(&app).into_iter().flatten().collect();
        let keys: HashSet<_> = controls.iter().map(|c| c.key).collect();
        assert_eq!(keys.len(), controls.len());
        let boarding = controls.iter().filter(|c| matches!(c.action, Action::Board(..)));
        assert_eq!(boarding.count(), app.description.roles.len());
        assert_shows(&app, "left bank");
    }
    // With few loads the digits are taken, and twenty kinds need every other key.
    let twenty = roles::of_individuals(('a'..='t').map(String::from));
    let keys: HashSet<char> = controls::boarding_keys(&twenty, 1).into_iter().collect();
    assert!(keys.len() == 20 && !"urnhsaq?123456789".contains(|key| keys.contains(&key)));
}

#[test]
fn a_passenger_boards_before_the_rower_and_steps_out_again() {
    let mut app = app("--puzzle wolf-goat-cabbage", false);
    click(&mut app, "(G)");
    press(&mut app, "\n");
    assert_shows(&app, "Not possible: goat cannot row.");
    press(&mut app, "gwf\n");
    assert_shows(
        &app,
        "You lost: the cabbage is with the goat without the farmer on the left bank.",
    );
    assert_shows(&app, "IN DANGER");
}

#[test]
fn the_player_chooses_the_landing_by_key_or_click() {
    let mut app = app("--puzzle island", false);
    assert_shows(&app, ".--- island ---.");
    press(&mut app, "\t");
    assert_shows(&app, "> island <");
    press(&mut app, "5c");
    assert_shows(&app, "1 → CC isle");
    click(&mut app, "left bank");
    assert_shows(&app, "Crossing 2: 1 cannibal to the left bank.");

    let mut app = app_of_file("island = 'required'\ncast = [{ name = 'pilot' }]");
    press(&mut app, "p");
    click(&mut app, "right bank");
    assert_shows(&app, "The boat must stop at the island.");
    press(&mut app, "\np\n");
    assert_eq!(app.game.status(), Status::Won);
}

#[test]
fn weights_and_times_show_and_the_best_is_the_least_time() {
    assert_shows(&app("--puzzle weights", false), " 1 seat ");
    let mut app = app("--puzzle bridge-and-torch", false);
    assert_shows(&app, "time 10");
    press(&mut app, "ld");
    assert_shows(&app, "Aboard: Alice and Dave, taking time 10.");
    press(&mut app, "\nl\nlc\nl\nlb\n");
    assert_shows(&app, "You won in 5 crossings, time 19. It can be done in time 17.");
    press(&mut app, "uur");
    assert_shows(&app, "Time: 17");
}

#[test]
fn the_rules_are_never_cut_and_figures_never_touch() {
    let mut game = app("-m 6 -c 3 -s 3 --margin 1 --safe-boat --to 1,0,right", false);
    assert_shows(&game, "margin 1, safe boat");
    press(&mut game, "m?");
    for text in [
        "by 1 or",
        "ashore or afloat",
        "End with 1 missionary on the left bank",
        "u undo  r redo  n restart",
    ] {
        assert_shows(&game, text);
    }
    press(&mut game, "\x1b");
    assert_shows(&game, "Aboard: 1 missionary.");
    for pairs in 1..=12 {
        let screen = shown(&app(&format!("--pairs {pairs} -s 4"), false));
        assert!(screen.contains(r"/M\") && !screen.contains(r"\/") && !screen.contains(r"/\"));
    }
    let kind =
        |letter| format!("{{ name = '{letter} with a name that goes on and on', time = 2 }}");
    let cast: Vec<String> = ('a'..='h').map(kind).collect();
    let mut game = app_of_file(&format!("cast = [{}]", cast.join(",")));
    press(&mut game, "?");
    assert_shows(&game, "Page 1 of 2");
    press(&mut game, "↓");
    assert_shows(&game, "You can also click");
}

#[test]
fn the_solvers_crossings_earn_no_praise_while_they_stand() {
    let mut app = app("", false);
    for keys in ["s", "ur", "u4"] {
        press(&mut app, keys);
        assert_shows(&app, "Solved with the solver's help in 11 crossings.");
    }
    press(&mut app, "uuuuuuuuuuu52523432525");
    assert_shows(&app, "You won in 11 crossings, the fewest possible!");
}

#[test]
fn a_vast_puzzle_is_played_but_not_solved() {
    let mut app = app("--pairs 250000000 -s 4", false);
    for (keys, text) in [("s", "Too long to solve"), ("a", "Too long to step"), ("h", "Take ")] {
        press(&mut app, keys);
        assert_shows(&app, text);
    }
    press(&mut app, "mc\n");
    assert_shows(&app, "× 249999999");
    let mut app = self::app("--pairs 250000000 -s 400000000", false);
    press(&mut app, "as\x1bs");
    assert_eq!(app.game.status(), Status::Won);
}

#[test]
fn awkward_names_stay_text_and_leave_the_river_straight() {
    let mut app = app_of_file(AWKWARD);
    press(&mut app, "o");
    let (rows, _) = draw(&app, 100, 30);
    assert!(rows.concat().contains(r#"o'"\u{1b}]"#) && !rows.concat().contains('\x1b'));
    let shores = |row: &String| row.chars().enumerate().filter(|&(_, c)| c == '│').collect();
    let mut shores: Vec<Vec<_>> = rows.iter().filter(|row| row.contains('│')).map(shores).collect();
    assert!(rows.iter().any(|row| row.contains('│') && row.contains('狼')));
    shores.dedup();
    assert_eq!(shores.len(), 1);
}

#[test]
fn every_window_size_shows_what_it_can() {
    let flags = [
        "",
        "--pairs 6 -s 3 --boats 3",
        "--pairs 0",
        "-m 100000 -c 0 -s 9 --boats 5",
        "--puzzle island -s 5",
        "--puzzle actors --pairs 10 -s 6",
    ];
    for mut app in flags.map(|flags| app(flags, true)).into_iter().chain([app_of_file(AWKWARD)]) {
        for keys in ["mmmmmbcdef\n", "?"] {
            press(&mut app, keys);
            app.advance(Duration::from_millis(900));
            for width in [0, 1, 15, 47, 48, 64, 80] {
                for height in [0, 1, 3].into_iter().chain(17..25) {
                    let is_blank = draw(&app, width, height).0.concat().is_empty();
                    assert_eq!(is_blank, width == 0 || height == 0, "{width}x{height}");
                }
            }
        }
    }
}

//! The full-screen game, through ratatui's test backend.

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use rivercross::{CLASSIC, Goal, Rules, State, Table};

use super::app::App;
use super::scene::Targets;
use super::{Game, screen, terminal};

fn app(table: &Table, is_animated: bool) -> App<'_> {
    App::playing(Game::new(table, table.rules().start()).unwrap(), is_animated)
}

fn table(rules: Rules) -> Table {
    Table::new(rules, Goal::Across).unwrap()
}

fn draw(app: &App<'_>, width: u16, height: u16) -> (Vec<String>, Targets) {
    let (mut terminal, mut targets) =
        (Terminal::new(TestBackend::new(width, height)).unwrap(), Targets::new());
    terminal.draw(|frame| targets = screen::draw(frame, app, false)).unwrap();
    let buffer = terminal.backend().buffer();
    let row =
        |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned();
    ((0..height).map(row).collect(), targets)
}

fn shown(app: &App<'_>) -> String {
    draw(app, 80, 24).0.join("\n")
}

fn send(app: &mut App<'_>, event: Event) {
    if let Some(action) = terminal::action_for(app, &draw(app, 80, 24).1, &event) {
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
    let app = app(&CLASSIC, true);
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
    let mut app = app(&CLASSIC, true);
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
    let mut app = app(&CLASSIC, false);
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
    let mut app = app(&CLASSIC, true);
    press(&mut app, "22h");
    assert_shows(&app, "11 crossings to go.");
    press(&mut app, "s");
    (0..3).for_each(|_| app.advance(Duration::from_secs(2)));
    press(&mut app, "h");
    assert!(!app.is_busy() && app.game.history().len() == 6);
    press(&mut app, "s ");
    assert_shows(&app, "You won in 13 crossings. It can be done in 11.");
    press(&mut app, "n");
    assert_shows(&app, "Crossings: 0");
}

#[test]
fn the_tour_visits_each_shortest_solution_and_gives_the_game_back() {
    let mut app = app(&CLASSIC, false);
    press(&mut app, "2a↓↓↓↓↓→");
    assert_shows(&app, "Shortest solution 4, crossing 1 of 11: 2 cannibals to the right bank.");
    click(&mut app, r"/M\");
    press(&mut app, "\x1b");
    assert_shows(&app, "Crossing 1: 1 cannibal to the right bank.");
}

#[test]
fn variants_are_playable() {
    let two_boats = table(Rules::CLASSIC.with_boats(2));
    let mut game = app(&two_boats, false);
    press(&mut game, "4\t1");
    assert_shows(&game, "2 ← M");
    assert_shows(&app(&table(Rules::new(500, 70)), false), r"/M\ × 500");
    let own_goal = Table::classic(State::new(1, 1, 0).into()).unwrap();
    let mut game = app(&own_goal, false);
    press(&mut game, "4");
    assert_shows(&game, "Goal 1,1,right; now 2,2,right.");
    let long = table(Rules::new(6_000, 0));
    let mut game = app(&long, false);
    press(&mut game, "s");
    assert_shows(&game, "Crossings: 11997");
    assert_shows(&app(&table(Rules::new(4, 4)), false), "This puzzle has no solution");
}

#[test]
fn every_window_size_shows_what_it_can() {
    let crowd = Rules::new(1_000_000, 0).with_seats(9).with_boats(5);
    for table in
        [Rules::CLASSIC, Rules::new(6, 6).with_seats(3).with_boats(3), Rules::new(0, 0), crowd]
            .map(table)
    {
        let mut app = app(&table, true);
        press(&mut app, "mmmmm\n");
        app.advance(Duration::from_millis(900));
        for width in [0, 1, 2, 20, 47, 48, 49, 63, 64, 65, 80, 300] {
            for height in (0..26).chain([90]) {
                let is_blank = draw(&app, width, height).0.concat().is_empty();
                assert_eq!(is_blank, width == 0 || height == 0, "{width}x{height}");
            }
        }
    }
}

use rivercross::{CLASSIC, Foul, Game, Goal, PlayError, QueryError, Rules, State, Status, Table};

fn classic() -> Game<&'static Table> {
    Game::new(&CLASSIC, Rules::CLASSIC.start()).unwrap()
}

#[test]
fn an_impossible_crossing_changes_nothing() {
    let mut game = classic();
    game.play("CC ->".parse().unwrap()).unwrap();
    game.undo();
    assert_eq!(game.play("3C ->".parse().unwrap()), Err(PlayError::Impossible(Foul::Overloaded)));
    assert_eq!((game.state(), game.history().len()), (game.start(), 0));
    assert_eq!(game.redo().map(|step| step.state), Some(State::new(3, 1, 0)));
}

#[test]
fn a_loss_stands_until_it_is_undone_and_can_be_redone() {
    let mut game = classic();
    let lost = Status::Lost(Foul::OutnumberedLeft);
    assert_eq!(game.play("M ->".parse().unwrap()), Ok(lost));
    assert_eq!((game.state(), game.hint()), (State::new(2, 3, 0), None));
    assert_eq!(game.play("<- M".parse().unwrap()), Err(PlayError::GameOver));
    game.undo();
    assert_eq!(game.status(), Status::Playing);
    game.redo();
    assert_eq!(game.status(), lost);
}

#[test]
fn a_loss_in_the_boat_is_a_loss_even_at_the_goal() {
    let rules = Rules::new(4, 2).with_seats(3).with_safe_boat(true);
    let mut game =
        Game::new(Table::new(rules, State::new(3, 0, 0).into()).unwrap(), rules.start()).unwrap();
    assert_eq!(game.play("MCC ->".parse().unwrap()), Ok(Status::Lost(Foul::OutnumberedInBoat)));
}

#[test]
fn a_win_can_be_undone_and_a_new_crossing_forgets_the_future() {
    let mut game = classic();
    while let Some(step) = game.hint() {
        game.play(step.crossing).unwrap();
    }
    assert_eq!((game.status(), game.history().len()), (Status::Won, 11));
    assert_eq!(game.play("<- C".parse().unwrap()), Err(PlayError::GameOver));
    game.undo();
    game.undo();
    assert_eq!(game.play("<- C".parse().unwrap()), Ok(Status::Playing));
    assert_eq!(game.redo(), None);
    game.restart();
    assert_eq!((game.state(), game.undo(), game.redo()), (game.start(), None, None));
}

#[test]
fn an_unsolvable_puzzle_can_be_explored_but_a_missing_state_cannot() {
    let rules = Rules::new(4, 4);
    let mut game = Game::new(Table::new(rules, Goal::Across).unwrap(), rules.start()).unwrap();
    assert_eq!(game.hint(), None);
    assert_eq!(game.play("MC ->".parse().unwrap()), Ok(Status::Playing));
    assert_eq!(Game::new(&CLASSIC, rules.start()).err(), Some(QueryError::NoSuchState));
}

#[test]
fn an_unsafe_start_is_lost_at_once() {
    let game = Game::new(&CLASSIC, State::new(2, 0, 0)).unwrap();
    assert_eq!(game.status(), Status::Lost(Foul::OutnumberedRight));
}

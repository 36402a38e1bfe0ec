//! What a game needs: legal moves, a hint and undo. Run with `cargo run --example game`.

use std::error::Error;

use rivercross::{Crossing, Game, Goal, Rules, Side, Status, Table};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::new(5, 5).with_seats(3);
    let mut game = Game::new(Table::new(rules, Goal::Across)?, rules.start())?;

    for step in rules.legal_steps(game.state()) {
        println!("legal: {}", step.crossing);
    }

    if let Status::Lost(why) = game.play(Crossing::new(2, 0, Side::Right))? {
        println!("lost: {why}");
        game.undo();
    }

    while let Some(step) = game.hint() {
        let left = game.table().distance(game.state())?;
        println!("hint: {} ({left} to go)", step.crossing);
        game.play(step.crossing)?;
    }
    println!("{:?} in {} crossings", game.status(), game.history().len());
    Ok(())
}

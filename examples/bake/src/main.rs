//! Prints what the baked levels hold, with no search behind them.

use bake::{CROWD, FLEET, FOXES, OUTING, STRICT, play};
use rivercross::cast::WOLF_GOAT_CABBAGE;
use rivercross::puzzle::Puzzle;

fn main() -> Result<(), &'static str> {
    for (name, level) in [("fleet", &FLEET), ("crowd", &CROWD), ("strict", &STRICT)] {
        println!("{name}: {} crossings", play(level).ok_or("no solution")?);
    }
    for level in [&FOXES, &OUTING, &WOLF_GOAT_CABBAGE] {
        let cast = level.cast();
        println!("{}: {} crossings", cast.title(), play(level).ok_or("no solution")?);
        for step in level.route(&level.start()) {
            print!("  to the {}:", level.landing(&step.crossing));
            for (kind, count) in level.load(&step.crossing) {
                let kind = &cast.kinds()[kind];
                print!(" {count} {}", if count == 1 { kind.name() } else { kind.plural() });
            }
            println!();
        }
    }
    Ok(())
}

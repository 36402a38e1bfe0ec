//! The game as one HTML file: the files of this folder, joined, and a table for each level.

mod level;
mod pool;

use level::Level;
use pool::Pool;

use super::states;
use crate::problem::PuzzleArgs;
use crate::show::art;

/// Each person is an element of the page.
const MAX_PEOPLE: u64 = 1_000;

macro_rules! joined {
    ($($file:literal),*) => { concat!($(include_str!($file)),*) };
}

const PAGE: &str = include_str!("page.html");
const STYLE: &str = joined!("page.css", "controls.css", "notes.css", "screens.css", "stage.css");
/// Modules in name only: they become one, so their top-level names must differ, and each
/// `import` must keep to one line. The last one starts the game.
#[rustfmt::skip]
const SCRIPT: &str = joined!(
    "dom.js", "level.js", "game.js", "solutions.js", "words.js", "tour.js", "saved.js",
    "address.js", "layout.js", "scenery.js", "scene.js", "map.js", "panels.js", "timeline.js",
    "session.js", "main.js"
);

pub fn html(puzzles: &[PuzzleArgs], has_hints: bool) -> Result<String, String> {
    let mut figures: Pool<String> = Pool::default();
    let mut levels: Vec<Level> = Vec::new();
    for puzzle in puzzles {
        let choice = puzzle.choice()?;
        if choice.description.heads() > MAX_PEOPLE {
            return Err(states::too_big(
                &choice.description,
                &format!("{MAX_PEOPLE} people in a page"),
            ));
        }
        levels.push(Level::new(&states::solve(choice)?, has_hints, &mut figures)?);
    }

    // With no `<`, no name can end the element that holds the data.
    let data = serde_json::to_string(&levels).map_err(|e| e.to_string())?.replace('<', "\\u003c");
    let (width, height) = (art::WIDTH, art::HEIGHT);
    let frame = format!(
        r#"<svg viewBox="-{} -{height} {width} {height}" aria-hidden="true">"#,
        width / 2.0
    );
    let figures: Vec<String> =
        figures.into_vec().iter().map(|g| format!("{frame}{g}</svg>\n")).collect();
    let script: Vec<&str> = SCRIPT.lines().filter(|line| !line.starts_with("import ")).collect();
    let game = format!(
        "<template id=\"figures\">\n{}</template>\n\
         <script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">\n{}\n</script>",
        figures.concat(),
        script.join("\n"),
    );
    Ok(PAGE
        .replace("<!--style-->", &format!("<style>\n{STYLE}</style>"))
        .replace("<!--game-->", &game))
}

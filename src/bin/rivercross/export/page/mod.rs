//! The game as one HTML file: the files of this folder, and a table for each level.

mod level;

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexSet;
use level::Level;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::problem::PuzzleArgs;

/// Files of this folder, each as its name and its text.
macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_str!($name))),*] };
}

const PAGE: &str = include_str!("page.html");
/// In the order of the cascade.
const STYLES: &[(&str, &str)] =
    files!("page.css", "controls.css", "notes.css", "screens.css", "stage.css");
#[rustfmt::skip]
const MODULES: &[(&str, &str)] = files!(
    "address.js", "attempts.js", "dom.js", "game.js", "ladder.js", "layout.js", "level.js",
    "main.js", "map.js", "panels.js", "saved.js", "scene.js", "scenery.js", "session.js",
    "solutions.js", "taps.js", "timeline.js", "tour.js", "words.js"
);

#[derive(Default, Serialize)]
struct Game {
    levels: Vec<Level>,
    /// SVG, which kinds refer to by number, since levels share most of it.
    figures: IndexSet<String>,
}

pub fn html(puzzles: &[PuzzleArgs], has_hints: bool) -> Result<String, String> {
    let mut game = Game::default();
    for puzzle in puzzles {
        let level = Level::new(puzzle, has_hints, &mut game.figures)?;
        // Addresses and saved progress could not tell the two apart.
        if let Some(twin) = game.levels.iter().position(|other| other.id == level.id) {
            let [first, second] = [&puzzles[twin], puzzle].map(PuzzleArgs::written);
            return Err(format!("{} and{second} are the same puzzle; leave one out", first.trim()));
        }
        game.levels.push(level);
    }
    let data = serde_json::to_vec(&game).map_err(|error| error.to_string())?;
    let data = BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&data, 6));
    let scripts = format!(
        "<script id=\"data\" type=\"text/plain\">{data}</script>\n\
         <script type=\"importmap\">{:#}</script>\n\
         <script type=\"module\">import \"page/main.js\";</script>",
        import_map()
    );
    let style: String = STYLES.iter().map(|&(_, text)| text).collect();
    Ok(PAGE
        .replace("<!--style-->", &format!("<style>\n{style}</style>"))
        .replace("<!--game-->", &scripts))
}

/// Each module as an address that holds its text, so that the browser links them, unedited.
fn import_map() -> Value {
    let entry = |(name, text): &(&str, &str)| {
        let source = BASE64_STANDARD.encode(format!("{text}//# sourceURL={name}"));
        (format!("page/{name}"), format!("data:text/javascript;base64,{source}").into())
    };
    json!({ "imports": MODULES.iter().map(entry).collect::<Map<String, Value>>() })
}

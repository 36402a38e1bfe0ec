//! Solves the classic for every goal, and the catalogue, and writes them out as
//! plain integers with a phf map to find each table.

#![allow(dead_code, unused_imports, reason = "the library's modules are mounted whole")]

extern crate alloc;

// A build script cannot depend on its own library, so it compiles the same files.
#[cfg(feature = "casts")]
#[path = "src/cast"]
mod cast {
    pub mod bake_all;
    mod file;
    mod moves;
    mod rules;
    mod search;
    mod source;
    mod state;
    mod traffic;

    /// A build script has an allocator, whatever the features say.
    type Held<T> = std::borrow::Cow<'static, T>;
}
#[path = "src/error.rs"]
mod error;
#[path = "src/bake/image.rs"]
mod image;
#[path = "src/missionaries"]
mod missionaries {
    pub mod baked;
    mod moves;
    mod rules;
    pub mod search;
    mod state;
    pub use {rules::*, state::*};
}
#[path = "src/puzzle/mod.rs"]
mod puzzle;

use std::cmp::Reverse;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, iter};

use image::Image;
use missionaries::baked::{self, Layout, PackedStep, Span};
use missionaries::search::Distances;
use missionaries::{Goal, Rules, State, Step};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The span of a state with no route. It lies past the end of the steps.
const NO_ROUTE: Span = [u8::MAX, 0];

fn main() -> Result<()> {
    // Cargo also reruns this whenever a mounted file changes, since that rebuilds it.
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("classic.rs"), classic()?)?;
    #[cfg(feature = "catalogue")]
    fs::write(out.join("catalogue.rs"), catalogue()?)?;
    #[cfg(feature = "casts")]
    fs::write(out.join("casts.rs"), cast::bake_all::casts()?)?;
    Ok(())
}

/// A table for the default goal and for each safe state, keyed by the packed goal.
fn classic() -> Result<String> {
    let rules = Rules::CLASSIC;
    let mut shelf = Shelf::default();
    let mut map = phf_codegen::Map::new();
    for goal in [Goal::Across].into_iter().chain(rules.safe_states().map(Goal::State)) {
        map.entry(baked::goal_key(goal), shelf.add(rules, goal)?.to_string());
    }
    // Constants, so that a table made from one at compile time links no other.
    let across = classic_routes(Goal::Across)?;
    let to_state: Vec<String> =
        classic_states().map(|goal| classic_routes(goal.into())).collect::<Result<_>>()?;
    Ok(format!(
        "static PLACES: phf::Map<u8, u8> = {};\n{}\
         const ACROSS: Routes = {across};\n\
         const TO_STATE: [Routes; {}] = [{}];\n",
        map.build(),
        shelf.source(),
        to_state.len(),
        to_state.join(",\n"),
    ))
}

/// In packed order.
fn classic_states() -> impl Iterator<Item = State> {
    (0..1 << Layout::CLASSIC.bits()).map(|packed| Layout::CLASSIC.unpack(packed))
}

/// The route to `goal` from every state, as an expression.
fn classic_routes(goal: Goal) -> Result<String> {
    let distances = Distances::search(Rules::CLASSIC, goal, &mut |_| ())?;
    let best_step = |state| distances.best_step(state, distances.get(state)?);
    let mut starts: Vec<State> = classic_states().collect();
    let mut spans: Vec<Span> = vec![NO_ROUTE; starts.len()];
    let mut steps: Vec<PackedStep> = Vec::new();
    // The longest first, so that the others are found among their tails.
    starts.retain(|&start| distances.get(start).is_some());
    starts.sort_by_key(|&start| Reverse(distances.get(start)));
    for start in starts {
        let route = iter::successors(best_step(start), |step| best_step(step.state));
        let route: Vec<PackedStep> = route.map(pack_step).collect();
        let laid = (0..steps.len()).find(|&first| steps[first..].starts_with(&route));
        let first = laid.unwrap_or_else(|| {
            steps.extend(&route);
            steps.len() - route.len()
        });
        spans[Layout::CLASSIC.pack(start) as usize] = [first.try_into()?, route.len().try_into()?];
    }
    Ok(format!("Routes {{ spans: &{spans:?}, steps: &{steps:?} }}"))
}

fn pack_step(Step { crossing, state }: Step) -> PackedStep {
    let load = Layout::CLASSIC.pack(State::new(crossing.missionaries, crossing.cannibals, 0));
    PackedStep((load << Layout::CLASSIC.bits() | Layout::CLASSIC.pack(state)) as u16)
}

/// A table for the default goal of each small puzzle, keyed by the packed rules.
#[cfg(feature = "catalogue")]
fn catalogue() -> Result<String> {
    let mut shelf = Shelf::default();
    let mut map = phf_codegen::Map::new();
    for missionaries in 0..=10 {
        for cannibals in 0..=missionaries {
            for seats in 2..=6 {
                let rules = Rules::new(missionaries, cannibals).with_seats(seats);
                let key = baked::rules_key(rules).ok_or("the rules do not fit a key")?;
                map.entry(key, shelf.add(rules, Goal::Across)?.to_string());
            }
        }
    }
    let map = format!("static PLACES: phf::Map<u16, u16> = {};\n", map.build());
    Ok(map + &shelf.source())
}

/// Tables laid end to end, so that the data holds no pointers.
#[derive(Default)]
struct Shelf {
    reachable: Vec<u8>,
    words: Vec<u32>,
}

impl Shelf {
    /// Solves a puzzle and returns its table's place: the byte where its bit set starts.
    fn add(&mut self, rules: Rules, goal: Goal) -> Result<usize> {
        let distances = Distances::search(rules, goal, &mut |_| ())?;
        let image = Image::new(rules, &distances).ok_or("a cell does not fit a word")?;
        let place = self.reachable.len();
        self.reachable.extend(image.reachable);
        self.words.extend(image.words);
        Ok(place)
    }

    /// rustc refuses a literal that is out of range, so no word is cut short unseen.
    fn source(&self) -> String {
        let Self { reachable, words } = self;
        format!(
            "static REACHABLE: [u8; {}] = {reachable:?};\n\
             static CELLS: [u16; {}] = {words:?};\n",
            reachable.len(),
            words.len(),
        )
    }
}

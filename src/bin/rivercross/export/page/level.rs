//! All that the page knows of a puzzle. `level.js` describes the fields.

use indexmap::IndexSet;
use rivercross::Foul;
use rivercross::puzzle::{Place, Puzzle};
use serde::Serialize;
use serde_json::{Value, json};

use crate::description::place;
use crate::description::roles::Role;
use crate::export::identity;
use crate::export::states::{self, Move, Row};
use crate::problem::{Crossing, Problem, PuzzleArgs, Threat};
use crate::show::art;

/// Each person is an element of the page.
const MAX_PEOPLE: u64 = 1_000;

/// The long lists stay out of `facts`, where they would take many times the memory.
#[derive(Serialize)]
pub struct Level {
    pub id: String,
    #[serde(flatten)]
    facts: Value,
    fouls: IndexSet<Loss>,
    states: Vec<StateData>,
}

#[derive(Serialize, PartialEq, Eq, Hash)]
struct Loss {
    words: String,
    victims: Vec<usize>,
    threats: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
}

#[derive(Serialize)]
struct StateData {
    people: Vec<Vec<u32>>,
    boats: Vec<u32>,
    moves: Vec<isize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<u32>,
}

impl Level {
    pub fn new(
        puzzle: &PuzzleArgs,
        hints: bool,
        figures: &mut IndexSet<String>,
    ) -> Result<Self, String> {
        let choice = puzzle.choice()?;
        if choice.description.heads() > MAX_PEOPLE {
            let limit = format!("{MAX_PEOPLE} people in a page");
            return Err(states::too_big(&choice.description, &limit));
        }
        let problem = &states::solve(choice)?;
        let (description, rows) = (&problem.description, states::rows(problem)?);
        let mut lists = Lists { problem, crossings: IndexSet::new(), fouls: IndexSet::new() };
        let from = &problem.from;
        let spoiled = problem.danger(from).map(|foul| lists.loss(problem.threat_in(from), foul));
        let states = rows.iter().map(|row| lists.state(row, hints)).collect();
        let shore = |&at: &Place| json!({ "code": &at.name()[..1], "name": place(at).trim_start_matches("the ") });
        let kind = |(index, role): (usize, &Role)| {
            json!({
                "name": role.name,
                "plural": role.plural,
                "count": role.count,
                "individual": role.is_individual,
                "article": role.article(),
                "size": role.size,
                "rows": role.rows,
                "worth": role.worth,
                "goal": problem.to.is_none().then(|| role.goal.map_or("anywhere", Place::name)),
                "figure": figures.insert_full(art::figure(&role.given[0], &role.tag, index)).0,
                "time": description.is_timed.then(|| role.time.unwrap_or(1)),
            })
        };
        let number = |at: Place| description.places().partition_point(|&other| other < at);
        let crossing = |crossing: &Crossing| {
            json!({
                "load": Value::from_iter((0..problem.kinds()).map(|kind| crossing.aboard(kind))),
                "from": number(crossing.from),
                "to": number(crossing.to),
                "cost": problem.time(crossing),
                "line": problem.pointed(crossing),
            })
        };
        let facts = json!({
            "title": description.title,
            "rules": problem.sentences(),
            "command": command(puzzle.clone()),
            "seats": description.seats,
            "places": Value::from_iter(description.places().iter().map(shore)),
            "kinds": Value::from_iter(description.roles.iter().enumerate().map(kind)),
            "timed": description.is_timed,
            "hints": hints,
            "crossings": Value::from_iter(lists.crossings.iter().map(crossing)),
            "spoiled": spoiled,
        });
        Ok(Self { id: identity::of(problem, &rows), facts, fouls: lists.fouls, states })
    }
}

/// The crossings and fouls that the states refer to by number.
struct Lists<'a> {
    problem: &'a Problem,
    crossings: IndexSet<Crossing>,
    fouls: IndexSet<Loss>,
}

impl Lists<'_> {
    fn state(&mut self, Row { state, distance, moves }: &Row, hints: bool) -> StateData {
        let problem @ Problem { description, .. } = self.problem;
        let places = || description.places().iter().copied();
        let people =
            |at| (0..problem.kinds()).map(|kind| problem.people(state, at, kind)).collect();
        let pair = |Move { crossing, outcome }: &Move| {
            let (number, _) = self.crossings.insert_full(crossing.clone());
            let outcome = match *outcome {
                Ok(after) => after as isize,
                Err(foul) => !(self.loss(problem.threat(state, crossing, foul), foul) as isize),
            };
            [number as isize, outcome]
        };
        StateData {
            people: places().map(people).collect(),
            boats: places().map(|place| problem.boats(state, place)).collect(),
            moves: moves.iter().flat_map(pair).collect(),
            won: *distance == Some(0),
            distance: distance.filter(|_| hints),
        }
    }

    fn loss(&mut self, threat: Option<Threat>, foul: Foul) -> usize {
        let words = threat.as_ref().map_or_else(|| foul.to_string(), |threat| threat.words.clone());
        let sides = threat.map(|threat| [threat.victims, threat.threats]).unwrap_or_default();
        let [victims, threats] = sides.map(|side| side.iter().map(|&(kind, _)| kind).collect());
        let place =
            self.problem.description.places().iter().position(|&at| Some(at) == foul.place());
        self.fouls.insert_full(Loss { words, victims, threats, place }).0
    }
}

/// The command that grades the puzzle. A page is published, so `/home/ann/x.toml` is `x.toml`.
fn command(mut puzzle: PuzzleArgs) -> String {
    if let Some(path) = puzzle.terms.puzzle.as_mut().filter(|path| path.is_absolute()) {
        *path = path.file_name().unwrap_or_default().into();
    }
    format!("rivercross check{}", puzzle.written())
}

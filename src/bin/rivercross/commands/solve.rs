//! `rivercross solve`.

use std::io::{self, IsTerminal, Write};

use clap::ValueEnum;
use rivercross::puzzle::Puzzle;

use crate::answer::listing::{Listing, Which};
use crate::answer::plan::Plan;
use crate::answer::{prolog, text};
use crate::failure::{Exit, Failure, Outcome, tell};
use crate::play;
use crate::problem::no_solution::Explanation;
use crate::problem::{Choice, Length, Problem, PuzzleArgs};
use crate::show::{json, scene};

const DEFAULT_LIMIT: u64 = 100;
/// A terminal gets the plan of a longer route than this, unless a format is named.
const MOST_LINES_UNASKED: u32 = 200;
/// `--all` holds a whole solution. This bounds its crossings times the kinds of people.
const MOST_HELD: u64 = 8_000_000;
/// A solution of `--loop-free` can wind through every safe state, and is held too.
const MOST_STATES_HELD: usize = 4_000_000;
/// Each step goes over every kind. Only tens of thousands of couples come to this many
/// crossings times kinds, and within it `check` can read what `solve` writes of them.
const MOST_WRITTEN: u64 = 6_000_000_000;

const EXAMPLES: &str = "\
Examples:
  rivercross solve --from 2,2,left
  rivercross solve -m 4 -c 4 -s 3 --loop-free --limit 0
  rivercross solve couples --pairs 5 -s 3
  rivercross solve bridge --times 1,2,5,8
  rivercross solve --pairs 500000000 -s 4 --format plan
  rivercross solve --boats 2 --format json
  rivercross solve --format svg > solution.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// List every shortest solution
    #[arg(long, conflicts_with = "loop_free")]
    all: bool,
    /// List every solution that repeats no state
    #[arg(long)]
    loop_free: bool,
    /// Stop --all or --loop-free after N solutions; 0 for no limit [default: 100]
    #[arg(long, value_name = "N", value_parser = limit)]
    limit: Option<u64>,
    /// Play the solution in the terminal first
    #[arg(long, conflicts_with_all = ["all", "loop_free"])]
    animate: bool,
    /// How to write the answer; a plan folds repeats [default: text, or on a terminal plan
    /// past 200 crossings]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Plan,
    PlanJson,
    Prolog,
    Svg,
    Storyboard,
}

fn limit(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "expected a whole number, or 0 for no limit")
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let (choice, format) = (args.puzzle.choice()?, args.format.unwrap_or(Format::Text));
    let which = match (args.all, args.loop_free) {
        (true, _) => Which::Shortest,
        (_, true) => Which::LoopFree,
        _ => Which::First,
    };
    if args.animate && !matches!(format, Format::Text | Format::Plan) {
        return Err("--animate plays in the terminal, so needs --format text or plan".into());
    }
    if which != Which::First && !matches!(format, Format::Text | Format::Json | Format::Prolog) {
        return Err("a plan or a picture shows one solution; list them as text or json".into());
    }
    if format == Format::Prolog && choice.missionaries().is_none() {
        return Err("--format prolog is for missionaries and cannibals alone".into());
    }
    if matches!(format, Format::Svg | Format::Storyboard) {
        scene::check_cast(&choice.description)?;
    }
    if args.loop_free {
        check_states(&choice)?;
    }
    if which == Which::First && args.limit.is_some_and(|limit| limit != 1) {
        tell("note: --limit ends a list; add --all or --loop-free for more than one solution");
    }
    let (problem, limit) = (&choice.solve()?, args.limit.unwrap_or(DEFAULT_LIMIT));
    check_length(problem, args.all)?;
    write(out, &Listing { problem, which, limit, is_truncated: false.into() }, format, args)?;
    Ok(Exit::answered_if(problem.fewest().is_ok()))
}

fn check_states(choice: &Choice) -> Result<(), String> {
    choice.cost()?;
    // No puzzle file has so many.
    let excess = choice.missionaries().and_then(|rules| rules.safe_states().nth(MOST_STATES_HELD));
    let limit = format!("{MOST_STATES_HELD} safe states for --loop-free");
    excess.map_or(Ok(()), |_| Err(choice.description.too_big("list", limit, "try --all")))
}

fn check_length(problem: &Problem, is_listed: bool) -> Result<(), String> {
    let (limit, asked, way_out) = match is_listed {
        true => (MOST_HELD, "--all", "--format plan gives the first"),
        false => (MOST_WRITTEN, "so many people", "hint gives the first of them"),
    };
    let (heading, most) = (&problem.description.heading, limit / problem.kinds() as u64);
    match problem.fewest() {
        Ok(Length { crossings, .. }) if u64::from(crossings) > most => Err(format!(
            "too long to list ({heading}): a solution has {crossings} crossings, and the limit \
             for {asked} is {most}; {way_out}"
        )),
        _ => Ok(()),
    }
}

fn write(
    out: &mut dyn Write,
    listing: &Listing<'_>,
    format: Format,
    args: &Args,
) -> Result<(), Failure> {
    let (problem, fewest) = (listing.problem, listing.problem.fewest());
    if args.animate && fewest.is_ok() && play::has_screen() {
        play::watch(problem)?;
    }
    let may_fold =
        listing.which == Which::First && args.format.is_none() && io::stdout().is_terminal();
    match (format, fewest) {
        (Format::Json, _) => listing.write_json(out)?,
        (Format::PlanJson, _) => json::write(out, &Plan::new(problem).json())?,
        (Format::Text | Format::Plan, Err(reason)) => {
            text::write_heading(out, problem)?;
            writeln!(out, "\n{}", Explanation::new(problem, reason))?;
            super::graph::point_to_picture(out, &args.puzzle)?;
        }
        (_, Err(reason)) => tell(Explanation::new(problem, reason)),
        (Format::Text, Ok(fewest)) if may_fold && fewest.crossings > MOST_LINES_UNASKED => {
            Plan::new(problem).write(out, fewest)?;
            writeln!(out, "\nRepeats are folded. --format text gives every line.")?;
        }
        (Format::Text, _) => text::write(out, listing)?,
        (Format::Plan, Ok(fewest)) => Plan::new(problem).write(out, fewest)?,
        (Format::Prolog, _) => prolog::write(out, listing)?,
        (Format::Svg, Ok(fewest)) => scene::animate(out, problem, fewest)?,
        (Format::Storyboard, Ok(fewest)) => scene::storyboard(out, problem, fewest)?,
    }
    Ok(())
}

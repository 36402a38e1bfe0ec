//! The `rivercross` command.

mod answer;
mod arguments;
mod check;
mod commands;
mod description;
mod export;
mod failure;
mod generate;
mod grade;
mod input;
mod play;
mod problem;
mod progress;
mod read;
mod search;
mod show;
mod words;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser};
use commands::{graph, puzzles, question, solve, sweep};
use failure::{Exit, Outcome};

const EXAMPLES: &str = "\
Examples:
  rivercross                          Solve the classic puzzle
  rivercross solve --all              All four shortest solutions
  rivercross solve -m 5 -c 5 -s 3     Five of each, three seats
  rivercross solve wolf-goat-cabbage  Another riddle; `puzzles` lists them
  rivercross hint --from 3,1,left     The best crossing from here
  rivercross solve --pairs 500000000 -s 4 --format plan
  rivercross sweep --pairs 1..8 -s 2..5
  rivercross graph --format svg > graph.svg
  rivercross play
  rivercross check answers/

Exit status: 0 answered; 1 no solution, or a wrong answer; 2 bad input, or past a limit.";

/// Missionaries and Cannibals: get everyone across the river without ever leaving
/// missionaries outnumbered on a bank. With no command, it solves.
// Deferring builds the flags of only the command that is run.
#[derive(Parser)]
#[command(name = "rivercross", version, defer = true, after_help = EXAMPLES)]
enum Command {
    /// Print a shortest solution, or all of them
    Solve(solve::Args),
    /// Show the best crossing from a state, and what the others would do
    #[command(after_help = question::HINT_EXAMPLE)]
    Hint(question::Args),
    /// Count the shortest solutions exactly
    #[command(after_help = question::COUNT_EXAMPLE)]
    Count(question::Args),
    /// Count over ranges of puzzles: an answer key
    Sweep(sweep::Args),
    /// Write the graph of states and crossings
    Graph(graph::Args),
    /// Show how BFS, DFS, A* and others explore, and judge a heuristic
    Search(commands::search::Args),
    /// Play the puzzle
    Play(commands::play::Args),
    /// Grade solutions as people write them
    Check(commands::check::Args),
    /// List the built-in puzzles, or print one as a file to edit
    Puzzles(puzzles::Args),
    /// Make fresh puzzles: a class set, a test for models, or the levels of a game
    Generate(commands::generate::Args),
    /// Write the game as a web page, or the table as a C header
    Export(commands::export::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  rivercross completions bash >> ~/.bash_completion")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::AutoStream::always(io::stdout()));
    let exit = parse()
        .map_or_else(explain, |command| run(command, &mut out))
        .or_else(|failure| Exit::Answered.after(Err(failure)))
        .and_then(|exit| exit.after(out.flush()))
        .unwrap_or_else(failure::report);
    ExitCode::from(exit as u8)
}

fn parse() -> Result<Command, clap::Error> {
    let mut parser = Command::command();
    let words = arguments::command_first(&parser, std::env::args_os().collect());
    if words.get(1).and_then(|word| parser.find_subcommand(word)).is_none() {
        parser = as_described();
    }
    let command = Command::from_arg_matches_mut(&mut arguments::matches(&mut parser, words)?);
    command.map_err(|error| error.format(&mut parser))
}

/// What help and completions show: flags may come before a command, or with none.
fn as_described() -> clap::Command {
    solve::Args::augment_args(Command::command())
        .after_help(EXAMPLES)
        .subcommand_required(false)
        .arg_required_else_help(false)
}

/// Prints the help, the version or a fault in the usage.
fn explain(error: clap::Error) -> Outcome {
    let exit = if error.use_stderr() { Exit::Refused } else { Exit::Answered };
    exit.after(show::style::print_usage(&error))
}

fn run(command: Command, out: &mut dyn Write) -> Outcome {
    match command {
        Command::Solve(args) => solve::run(&args, out),
        Command::Hint(args) => question::hint(&args, out),
        Command::Count(args) => question::count(&args, out),
        Command::Sweep(args) => sweep::run(&args, out),
        Command::Graph(args) => graph::run(&args, out),
        Command::Search(args) => commands::search::run(&args, out),
        Command::Play(args) => commands::play::run(&args, out),
        Command::Check(args) => commands::check::run(&args, out),
        Command::Puzzles(args) => puzzles::run(&args, out),
        Command::Generate(args) => commands::generate::run(&args, out),
        Command::Export(args) => commands::export::run(&args, out),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it gets one that cannot fail.
            let mut script: Vec<u8> = Vec::new();
            clap_complete::generate(shell, &mut as_described(), "rivercross", &mut script);
            out.write_all(&script)?;
            Ok(Exit::Answered)
        }
    }
}

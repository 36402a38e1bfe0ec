//! The game without a terminal: a command a line in, plain lines out.

use std::io::{self, BufRead, Read, Write};

use rivercross::{Crossing, ParseError};

use super::{Game, commentary};
use crate::show::banks::Banks;
use crate::show::words;

const COMMANDS: &str = "a load (MC, 2C, 1m 1c), undo, redo, hint, solve, restart or quit";
const LONGEST_LINE: u64 = 1_024;

pub fn run(game: &mut Game<'_>, input: &mut dyn BufRead, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", words::rules(game.rules()))?;
    writeln!(out, "{}\nType {COMMANDS}.", commentary::opening(game))?;
    write_state(out, game, "Start")?;
    let mut line: Vec<u8> = Vec::new();
    loop {
        // A program on the other end waits for each answer before it goes on.
        out.flush()?;
        line.clear();
        if input.take(LONGEST_LINE + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.len() as u64 > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            writeln!(out, "That line is too long: the limit is {LONGEST_LINE} bytes.")?;
            continue;
        }
        let command = String::from_utf8_lossy(&line);
        match command.trim_start_matches('\u{feff}').trim() {
            "" => {}
            word if ["quit", "exit"].iter().any(|quit| word.eq_ignore_ascii_case(quit)) => break,
            command => obey(out, game, command)?,
        }
    }
    Ok(())
}

fn obey(out: &mut dyn Write, game: &mut Game<'_>, command: &str) -> io::Result<()> {
    match command.to_ascii_lowercase().as_str() {
        "undo" => match game.undo() {
            Some(step) => {
                write_state(out, game, &format!("Undid {}", words::crossing(step.crossing)))
            }
            None => writeln!(out, "There is nothing to undo."),
        },
        "redo" => match game.redo() {
            Some(step) => write_step(out, game, step.crossing),
            None => writeln!(out, "There is nothing to redo."),
        },
        "restart" => {
            game.restart();
            write_state(out, game, "Start")
        }
        "help" | "?" => writeln!(out, "Type {COMMANDS}."),
        "hint" => writeln!(out, "{}", commentary::hint(game)),
        "solve" if game.hint().is_none() => writeln!(out, "{}", commentary::stuck(game)),
        "solve" => {
            while let Some(step) = game.hint() {
                play(out, game, step.crossing)?;
            }
            Ok(())
        }
        _ => match game.rules().parse_crossing(game.state(), command) {
            Ok(crossing) => play(out, game, crossing),
            Err(ParseError::Load) => {
                writeln!(out, "Unknown command {}. Type {COMMANDS}.", words::quoted(command))
            }
            Err(error) => writeln!(out, "Cannot play {}: {error}.", words::quoted(command)),
        },
    }
}

fn play(out: &mut dyn Write, game: &mut Game<'_>, crossing: Crossing) -> io::Result<()> {
    match game.play(crossing) {
        Ok(_) => write_step(out, game, crossing),
        Err(error) => writeln!(out, "{}", commentary::refusal(game, crossing, error)),
    }
}

fn write_step(out: &mut dyn Write, game: &Game<'_>, crossing: Crossing) -> io::Result<()> {
    write_state(out, game, &format!("{}. {}", game.history().len(), words::crossing(crossing)))?;
    commentary::ending(game).map_or(Ok(()), |ending| writeln!(out, "{ending}"))
}

fn write_state(out: &mut dyn Write, game: &Game<'_>, event: &str) -> io::Result<()> {
    let (rules, state) = (game.rules(), game.state());
    writeln!(out, "{event}: {}   {}", rules.display_state(state), Banks(rules, state))
}

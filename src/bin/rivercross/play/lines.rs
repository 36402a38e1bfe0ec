//! The game without a terminal: a command a line in, plain lines out.

use std::io::{self, Write};

use rivercross::Status;

use super::commentary;
use super::game::GameInPlay;
use super::transcript::SOLVER_PLAYS;
use crate::description::{Description, Group, place, roles};
use crate::input;
use crate::problem::Unplaced;
use crate::read::load::IS_NOBODY;
use crate::words::quoted;

const LONGEST_LINE: usize = 1_024;

pub fn run(game: &mut GameInPlay<'_>, out: &mut dyn Write) -> io::Result<()> {
    let heading = &game.problem.description.heading;
    writeln!(out, "{heading}\n{}\n{}", commentary::opening(game), usage(game))?;
    write_state(out, game, "Start")?;
    loop {
        // A program on the other end waits for each answer before it goes on.
        out.flush()?;
        let Some(line) = input::line(&mut io::stdin().lock(), LONGEST_LINE)? else { break };
        match input::decode(&line).trim() {
            _ if line.len() > LONGEST_LINE => {
                writeln!(out, "That line is too long: the limit is {LONGEST_LINE} bytes.")?;
            }
            "" => {}
            word if ["quit", "exit"].iter().any(|quit| word.eq_ignore_ascii_case(quit)) => break,
            command => obey(out, game, command)?,
        }
    }
    Ok(())
}

fn obey(out: &mut dyn Write, game: &mut GameInPlay<'_>, command: &str) -> io::Result<()> {
    match command.to_ascii_lowercase().as_str() {
        "undo" => match game.undo().map(|step| game.problem.told(&step.crossing)) {
            Some(told) => write_state(out, game, &format!("Undid {told}")),
            None => writeln!(out, "There is nothing to undo."),
        },
        "redo" => match game.redo() {
            Some(_) => write_step(out, game),
            None => writeln!(out, "There is nothing to redo."),
        },
        "restart" => {
            game.restart();
            write_state(out, game, "Start")
        }
        "help" | "?" => {
            commentary::rules(game).iter().try_for_each(|rule| writeln!(out, "{rule}"))?;
            writeln!(out, "{}", usage(game))
        }
        "hint" => writeln!(out, "{}", commentary::hint(game)),
        "solve" => {
            if let Some(cause) = commentary::unsolved(game) {
                return writeln!(out, "{cause}");
            }
            while game.play_best() {
                write_step(out, game)?;
            }
            Ok(())
        }
        _ => match play(game, command) {
            Ok(()) => write_step(out, game),
            Err(answer) => writeln!(out, "{answer}"),
        },
    }
}

fn play(game: &mut GameInPlay<'_>, text: &str) -> Result<(), String> {
    let description = &game.problem.description;
    let cannot = |cause: String| format!("Cannot play {}: {cause}.", quoted(text));
    let mut load = description.read_load(text, game.problem.lexicon()).map_err(|cause| {
        if cause.ends_with(IS_NOBODY) {
            format!("Unknown command {}. {}", quoted(text), usage(game))
        } else {
            cannot(cause).replace("?.", "?")
        }
    })?;
    load.add_rower(description.only_rower());
    let crossing = game.problem.typed(game.state(), &load).map_err(|unplaced| match unplaced {
        _ if game.status() != Status::Playing => game.stuck().to_owned(),
        Unplaced::NoBoatAt(from) => format!("Not possible: there is no boat on {}.", place(from)),
        Unplaced::NoDirection => {
            let load = example(description);
            let [tags, one] =
                [&load[..], &load[..1]].map(|load| roles::tags(&description.roles, load.to_vec()));
            cannot(match description.island {
                Some(_) => format!("say where it lands, as in {tags} to the island"),
                None => format!("the crossing needs a direction, as in {tags} -> or <- {one}"),
            })
        }
    })?;
    game.play(crossing)
}

fn usage(game: &GameInPlay<'_>) -> String {
    let (description, load) = (&game.problem.description, example(&game.problem.description));
    let landing = if description.island.is_some() { " to the island" } else { "" };
    let loads = match &description.roles[..] {
        [few, many] if game.problem.description.is_counted => {
            let [m, c] = [few, many].map(|role| role.tag.to_lowercase());
            let both = roles::tags(&description.roles, [(0, 1), (1, 1)]);
            format!("{both}, 2{}, 1{m} 1{c}", many.tag)
        }
        all => {
            let (names, tags) = (roles::people(all, load.clone()), roles::tags(all, load));
            format!("{names}{landing}; {tags}{landing}")
        }
    };
    format!("Type a load ({loads}), undo, redo, hint, solve, restart or quit.")
}

/// A load to show the spelling by: a rower, and another if there is room.
fn example(description: &Description) -> Group {
    let kinds = || (0..description.roles.len()).filter(|&kind| description.roles[kind].count > 0);
    let rower = kinds().find(|&kind| description.roles[kind].rows).unwrap_or(0);
    let fits = |kind: usize| description.size([(rower, 1), (kind, 1)]) <= description.seats.into();
    let other = kinds().find(|&kind| kind != rower && fits(kind));
    [rower].into_iter().chain(other).map(|kind| (kind, 1)).collect()
}

fn write_step(out: &mut dyn Write, game: &GameInPlay<'_>) -> io::Result<()> {
    if let Some(crossing) = game.last() {
        if game.first_helped == Some(game.made() - 1) {
            writeln!(out, "{SOLVER_PLAYS}")?;
        }
        let (told, time) = (game.problem.told(crossing), game.problem.duration(crossing));
        write_state(out, game, &format!("{}. {told}{time}", game.made()))?;
    }
    commentary::ending(game).map_or(Ok(()), |ending| writeln!(out, "{ending}"))
}

fn write_state(out: &mut dyn Write, game: &GameInPlay<'_>, event: &str) -> io::Result<()> {
    writeln!(out, "{event}: {}", game.problem.drawn(game.state()))
}

//! The binary in a real pseudo-terminal, with an emulator reading the screen.

use std::io::{BufRead, BufReader, Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{Color, MouseProtocolMode, Screen};

use crate::BINARY;

/// Only ends a test that would hang.
const PATIENCE: Duration = Duration::from_secs(60);

fn cells(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    settings_before: String,
}

impl Terminal {
    fn run(words: &str, variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let settings_before = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(BINARY);
        command.args(words.split_whitespace());
        command.env_clear();
        command.env("TERM", "xterm-256color");
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(size @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..size].to_vec());
            }
        });
        let (keyboard, emulator) =
            (pty.master.take_writer().unwrap(), vt100::Parser::new(cells(24), cells(80), 0));
        Self { master: pty.master, child, keyboard, output, emulator, settings_before }
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn wait_for(&mut self, text: &str) {
        while !self.emulator.screen().contents().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("never saw {text:?} in:\n{}", self.emulator.screen().contents()),
            }
        }
    }

    fn resize(&mut self, cols: u16, rows: u16) {
        self.emulator.screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    fn is_raw(&self) -> bool {
        format!("{:?}", self.master.get_termios().unwrap()) != self.settings_before
    }

    fn finish(&mut self) -> &Screen {
        self.end(true)
    }

    /// Waits for the exit, and checks that the terminal is as it was found.
    fn end(&mut self, is_success: bool) -> &Screen {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.emulator.process(&bytes);
        }
        assert_eq!(self.child.wait().unwrap().success(), is_success);
        assert!(!self.is_raw());
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        screen
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn the_game_is_won_by_mouse_and_keys_and_restores_the_terminal() {
    let mut terminal = Terminal::run("play", &[]);
    terminal.wait_for("q quit");
    assert!(terminal.is_raw() && terminal.emulator.screen().alternate_screen());
    let (row, text) = terminal
        .emulator
        .screen()
        .rows(0, 80)
        .zip(1..)
        .find_map(|(text, row)| text.contains("[5]").then_some((row, text)))
        .unwrap();
    terminal.press(&format!("\x1b[<0;{};{row}M", text.find("[5]").unwrap() + 2));
    terminal.wait_for("Crossing 1: 2 cannibals to the right bank.");
    terminal.resize(40, 8);
    terminal.wait_for("3,1,right");
    terminal.resize(80, 24);
    terminal.wait_for("left bank");
    terminal.press("2523432525");
    terminal.wait_for("You won in 11 crossings, the fewest possible!");
    terminal.press("q");
    terminal.finish();
}

#[test]
fn ctrl_c_restores_the_terminal() {
    let mut terminal = Terminal::run("play", &[]);
    terminal.wait_for("q quit");
    terminal.press("s\x03");
    assert_eq!(terminal.finish().contents(), "");
}

#[test]
fn being_terminated_restores_the_terminal() {
    for (signal, keys) in [("TERM", ""), ("INT", "s"), ("HUP", ""), ("USR1", "s")] {
        let mut terminal = Terminal::run("play", &[]);
        terminal.wait_for("q quit");
        terminal.press(keys);
        let kill = format!("kill -s {signal} {}", terminal.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        terminal.end(false);
    }
}

#[test]
fn the_game_ends_with_its_terminal_though_no_signal_comes() {
    for command in ["play", "solve --animate -m 1000 -c 0"] {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut builder = CommandBuilder::new(BINARY);
        builder.args(command.split(' '));
        builder.env("TERM", "xterm-256color");
        // Only a controlling terminal sends SIGHUP when it closes.
        builder.set_controlling_tty(false);
        let mut child = pty.slave.spawn_command(builder).unwrap();
        let mut drawn = BufReader::new(pty.master.try_clone_reader().unwrap());
        drawn.skip_until(b'q').unwrap();
        drop((drawn, pty));
        let began = Instant::now();
        while child.try_wait().unwrap().is_none() && began.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(20));
        }
        let Some(status) = child.try_wait().unwrap() else {
            child.kill().unwrap();
            panic!("{command} outlived its terminal");
        };
        // It may learn of it by a failed write, but must not panic.
        assert!(status.signal() == Some("Hangup") || status.exit_code() == 2, "{status}");
    }
}

#[test]
fn a_named_puzzle_shows_its_rules_and_is_animated() {
    let mut terminal = Terminal::run("play --puzzle family", &[]);
    terminal.wait_for("q quit");
    terminal.press("?");
    terminal.wait_for("Only the father, the mother and the officer can row.");
    terminal.press("?to\r");
    terminal.wait_for("Crossing 1: officer and thief to the right bank.");
    terminal.press("q");
    terminal.finish();

    let mut terminal = Terminal::run("solve --animate --puzzle bridge-and-torch", &[]);
    terminal.wait_for("Crossing 1: Alice and Bob to the right bank.");
    terminal.press(" ");
    terminal.wait_for("Solved in 5 crossings, time 17.");
    assert!(terminal.finish().contents().contains("1. -> Alice and Bob"));
}

#[test]
fn what_cannot_be_played_on_the_screen_is_said_without_opening_it() {
    for (command, is_success, text) in [
        ("play --from 0,0,right", true, "--to 3,3,left"),
        ("play --puzzle couples --pairs 11 -s 4", false, "20 kinds"),
        ("solve --animate --puzzle couples --pairs 11 -s 4", false, "20 kinds"),
        ("solve --animate --pairs 250000000 -s 4", false, "is 20000000"),
    ] {
        let shown = Terminal::run(command, &[]).end(is_success).contents();
        assert!(shown.contains(text), "{shown}");
    }
}

#[test]
fn the_animation_ends_by_itself_and_leaves_the_solution() {
    let mut terminal = Terminal::run("solve --animate --from 1,1,left", &[]);
    terminal.wait_for("Crossing 1 of 1");
    assert!(terminal.finish().contents().contains("1. -> 1 missionary and 1 cannibal"));
}

#[test]
fn colour_is_for_terminals_without_no_color() {
    let has_colour = |screen: &Screen| {
        (0..24 * 80).any(|at| screen.cell(at / 80, at % 80).unwrap().fgcolor() != Color::Default)
    };
    assert!(has_colour(Terminal::run("solve", &[]).finish()));
    assert!(!has_colour(Terminal::run("solve", &[("NO_COLOR", "1")]).finish()));
    let mut game = Terminal::run("play", &[("NO_COLOR", "1")]);
    game.wait_for("q quit");
    assert!(!has_colour(game.emulator.screen()));
}

#[test]
fn a_terminal_gets_the_plan_of_a_long_route_unless_it_asks_for_text() {
    let screen = |words: &str| Terminal::run(words, &[]).finish().contents();
    let folded = screen("-m 102 -c 102 -s 4");
    assert!(folded.contains("95 times:") && folded.contains("--format text"), "{folded}");
    assert!(screen("-m 102 -c 102 -s 4 --format text").contains("201. ->"));
    assert!(screen("-m 101 -c 101 -s 4").contains("199. ->"));
}

//! Colour in printed text: on a terminal only, and never under `NO_COLOR`.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const WATER: Style = AnsiColor::Blue.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

pub fn has_colour() -> bool {
    static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
        io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    });
    *HAS_COLOUR
}

/// Prints the help or a fault in the usage. Left to itself, clap would obey `CLICOLOR_FORCE`.
pub fn print_usage(usage: &clap::Error) -> io::Result<()> {
    let is_terminal =
        if usage.use_stderr() { io::stderr().is_terminal() } else { io::stdout().is_terminal() };
    if !is_terminal {
        ColorChoice::Never.write_global();
    }
    usage.print()
}

/// Text in a style. A width in the format string pads the text, not its escape codes.
pub struct Paint<T>(pub Style, pub T);

impl<T: Display> Display for Paint<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(style, text) = self;
        if !has_colour() {
            return text.fmt(f);
        }
        write!(f, "{style}")?;
        text.fmt(f)?;
        write!(f, "{style:#}")
    }
}

/// A kind's colour. They repeat, so its tag is what tells it apart.
pub fn kind_style(kind: usize) -> Style {
    use AnsiColor::{Cyan, Green, Magenta, Red, Yellow};
    [Cyan, Magenta, Yellow, Green, Red][kind % 5].on_default().bold()
}

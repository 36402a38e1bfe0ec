//! The flags of a command that answers one puzzle, as text or JSON.

use crate::puzzle::PuzzleArgs;

#[derive(clap::Args)]
pub struct Question {
    /// How to write the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

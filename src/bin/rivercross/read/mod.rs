//! Reading what people type. `play`, `--from` and `check` all come through here: text is cut
//! into tokens, the people in them are counted, and what is left makes a load or a state.

pub mod lexicon;
pub mod load;
pub mod people;
pub mod state;
pub mod token;
pub mod vocabulary;

//! `--names`: other names for a puzzle's kinds.

use itertools::Itertools;
use rivercross::cast::{BUILT_IN, english};

use crate::words::{counted, listed, printable, quoted};

/// A singular and a plural.
pub type Forms = [String; 2];

/// The casts that the classic is usually told with, as singular and plural.
pub const USUAL_CASTS: [[[&str; 2]; 2]; 5] = [
    [["missionary", "missionaries"], ["cannibal", "cannibals"]],
    [["sheep", "sheep"], ["wolf", "wolves"]],
    [["priest", "priests"], ["devil", "devils"]],
    [["hobbit", "hobbits"], ["orc", "orcs"]],
    [["chicken", "chickens"], ["fox", "foxes"]],
];

/// Who is eaten and who eats, besides the usual casts.
const MORE_PAIRS: [[&str; 2]; 3] = [["goat", "wolf"], ["goose", "fox"], ["wildebeest", "lion"]];

/// A word for each kind, or both its forms, as in `goose/geese`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Names(pub Vec<String>);

impl std::str::FromStr for Names {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split([',', '/']).any(|form| form.trim().is_empty()) {
            true => Err("expected names, as in sheep,wolves or goose/geese,lynx/lynxes".into()),
            false => Ok(Self(text.split(',').map(|word| word.trim().to_owned()).collect())),
        }
    }
}

impl Names {
    /// The new forms for `kinds`, which are names and whether there is only one of each.
    /// `perils` are the pairs of kinds of which the first is in danger from the second.
    pub fn forms(
        &self,
        kinds: &[(&str, bool)],
        perils: impl IntoIterator<Item = [usize; 2]>,
    ) -> Result<Vec<Forms>, String> {
        one_each("--names", "name", self.0.len(), kinds.iter().map(|&(name, _)| name))?;
        let forms = self.0.iter().zip(kinds).map(|(word, &(_, is_one))| forms(word, is_one));
        let forms: Vec<Forms> = forms.collect::<Result<_, _>>()?;
        let folded = |form: &&String| form.to_ascii_lowercase();
        let each = forms.iter().flat_map(|forms| forms.iter().unique_by(folded));
        if let Some(form) = each.duplicates_by(folded).next().map(|form| quoted(form)) {
            return Err(format!("--names has {form} twice; kinds need different names"));
        }
        let is_on = |side: usize, kind: usize| {
            let mut pairs =
                USUAL_CASTS.map(|pair| pair.map(|[one, _]| one)).into_iter().chain(MORE_PAIRS);
            pairs.any(|pair| pair[side].eq_ignore_ascii_case(&forms[kind][0]))
        };
        match perils.into_iter().find(|&[victim, threat]| is_on(1, victim) && is_on(0, threat)) {
            None => Ok(forms),
            Some([victim, threat]) => {
                let mut mended = self.0.clone();
                mended.swap(victim, threat);
                Err(printable(&format!(
                    "--names in this order puts the {} in danger from the {}; use --names {}",
                    self.0[victim],
                    self.0[threat],
                    mended.join(",")
                )))
            }
        }
    }
}

/// Checks that a flag has given as many values as there are kinds.
pub fn one_each<'a>(
    flag: &str,
    noun: &str,
    given: usize,
    kinds: impl ExactSizeIterator<Item = &'a str>,
) -> Result<(), String> {
    if given == kinds.len() {
        return Ok(());
    }
    let (needed, kinds) = (counted(kinds.len(), noun), printable(&listed(kinds, "and")));
    Err(format!("{flag} needs {needed}, for {kinds} in that order, and has {given}"))
}

/// A word for a crowd could be in either number, so it must be one that is known.
fn forms(word: &str, is_one: bool) -> Result<Forms, String> {
    let kinds = BUILT_IN.iter().flat_map(|puzzle| puzzle.table.cast().kinds());
    let mut known = USUAL_CASTS.into_iter().flatten().chain(kinds.map(|k| [k.name(), k.plural()]));
    let known = known.find(|forms| forms.iter().any(|form| form.eq_ignore_ascii_case(word)));
    match (word.split_once('/'), known) {
        (Some((one, many)), _) => Ok([one, many].map(|form| form.trim().to_owned())),
        (None, Some([_, many])) if is_one && many == word => Ok([word, word].map(str::to_owned)),
        (None, _) if is_one => Ok([word.to_owned(), english::plural(word)]),
        (None, Some(forms)) => Ok(forms.map(str::to_owned)),
        (None, None) => {
            Err(format!("--names needs both forms of {}, as in lynx/lynxes", quoted(word)))
        }
    }
}

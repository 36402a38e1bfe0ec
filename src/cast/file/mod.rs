//! Reading a puzzle file.

mod entries;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::rules::{Cast, Island, Kind, MAX_KINDS, Rule};
use crate::puzzle::width;
pub use entries::FileError;
use entries::{Entry, Result, suggestion};

/// The latest version of the file format.
const FORMAT: u32 = 1;
const MAX_BYTES: usize = 64 << 10;
const MAX_RULES: usize = 64;
/// The most states, safe or not. That many pack into 32 bits however they are made up.
const MAX_STATES: u64 = 1 << 21;

impl Cast {
    /// Reads a puzzle file, as `docs/puzzles.md` describes it.
    ///
    /// # Errors
    ///
    /// The text is not a puzzle file, or is past a limit: 64 KiB, 20 kinds, 64 rules,
    /// or 2,097,152 states, safe or not.
    ///
    /// ```
    /// use rivercross::cast::{Cast, Table};
    /// use rivercross::puzzle::Puzzle;
    ///
    /// let cast = Cast::parse(r#"seats = 3
    ///     cast = [{ name = "hen", count = 5 }, { name = "fox", count = 5 }]
    ///     rule = [{ protect = ["hen"], outnumbered_by = ["fox"] }]"#)?;
    /// let table = Table::search(cast, None, |_| ())?;
    /// assert_eq!(table.distance(&table.start()), Ok(11));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self> {
        let of_file = |cause: String| FileError { line: None, cause };
        if text.len() > MAX_BYTES {
            return Err(of_file(format!("too large: the limit is {} KiB", MAX_BYTES >> 10)));
        }
        let file = Entry { text, key: "", value: &entries::parse(text)? };
        // A later format may have keys that this one does not, so it is refused first.
        if let Some(format) = file.get("format")
            && let later = format.number(1)?
            && later > FORMAT
        {
            return Err(format.error(format!(
                "format {later} needs a later rivercross; this one reads up to format {FORMAT}"
            )));
        }
        let [_, title, seats, island, safe_boat, cast, rules] =
            file.fields(["format", "title", "seats", "island", "safe_boat", "cast", "rule"])?;
        let island = island.map(read_island).transpose()?;
        let kinds = read_kinds(cast, island.is_some())?;
        if kinds.is_empty() {
            let cause = r#"there is nobody to cross; add a line like cast = [{ name = "farmer" }]"#;
            return Err(cast.map_or(of_file(cause.into()), |cast| cast.error(cause.into())));
        }
        let rules = rules.into_iter().flat_map(Entry::items).enumerate().map(|(index, rule)| {
            if index == MAX_RULES {
                return Err(rule.error(format!("too many rules: the limit is {MAX_RULES}")));
            }
            read_rule(rule, &kinds)
        });
        Ok(Self {
            title: title.map(Entry::string).transpose()?.unwrap_or_default().into(),
            seats: seats.map_or(Ok(2), |seats| seats.number(1))?,
            island,
            safe_boat: safe_boat.map_or(Ok(false), Entry::boolean)?,
            rules: rules.collect::<Result<_>>()?,
            kinds: kinds.into(),
        })
    }
}

fn read_island(entry: Entry<'_>) -> Result<Island> {
    match entry.string().unwrap_or_default().to_lowercase().as_str() {
        "optional" => Ok(Island::Optional),
        "required" => Ok(Island::Required),
        _ => Err(entry.error(r#"`island` must be "optional" or "required""#.into())),
    }
}

fn read_kinds(cast: Option<Entry<'_>>, has_island: bool) -> Result<Vec<Kind>> {
    let mut kinds: Vec<Kind> = Vec::new();
    let (mut states, mut longest): (u64, u64) = (if has_island { 3 } else { 2 }, 1);
    for entry in cast.into_iter().flat_map(Entry::items) {
        let kind = read_kind(entry)?;
        let is_taken = |word: &str| kinds.iter().any(|k| k.name == word || k.plural == word);
        if let Some(word) = [kind.name(), kind.plural()].into_iter().find(|word| is_taken(word)) {
            let advice = "give each kind its own name and plural, or use `count`";
            return Err(entry.error(format!("{word:?} names two kinds; {advice}")));
        }
        let on_left = u64::from(kind.count) + 1;
        let placings = if has_island { on_left.saturating_mul(on_left + 1) / 2 } else { on_left };
        states = states.saturating_mul(placings);
        longest = longest.max(kind.time.unwrap_or(1).into());
        let limit = if states > MAX_STATES {
            format!(
                "{MAX_STATES} states, safe or not; use fewer people, or `count` for those alike"
            )
        } else if kinds.len() == MAX_KINDS {
            format!("{MAX_KINDS} kinds")
        } else if (states + 1) * longest >= u32::MAX.into() {
            format!("{} for states times the longest time; use a larger unit", u32::MAX)
        } else {
            kinds.push(kind);
            continue;
        };
        return Err(entry.error(format!("too big: the limit is {limit}")));
    }
    Ok(kinds)
}

fn read_kind(entry: Entry<'_>) -> Result<Kind> {
    let [name, plural, count, rows, size, time] =
        entry.fields(["name", "plural", "count", "rows", "size", "time"])?;
    let word = |entry: Entry<'_>| match entry.string()? {
        word if word.is_empty() => Err(entry.error(format!("`{}` is empty", entry.key))),
        word => Ok(word),
    };
    let name = word(name.ok_or_else(|| entry.error("a kind needs a `name`".into()))?)?;
    let count = count.map_or(Ok(1), |count| count.number(0))?;
    Ok(Kind {
        plural: plural.map_or_else(|| Ok(regular_plural(&name)), word)?.into(),
        name: name.into(),
        bits: width(count),
        count,
        rows: rows.map_or(Ok(true), Entry::boolean)?,
        size: size.map_or(Ok(1), |size| size.number(0))?,
        time: time.map(|time| time.number(1)).transpose()?,
    })
}

fn regular_plural(name: &str) -> String {
    let stem = name.strip_suffix('y').filter(|stem| stem.ends_with(|c| !"aeiou".contains(c)));
    match stem {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "x", "z", "ch", "sh"].iter().any(|end| name.ends_with(end)) => {
            format!("{name}es")
        }
        None => format!("{name}s"),
    }
}

fn read_rule(entry: Entry<'_>, kinds: &[Kind]) -> Result<Rule> {
    let [protect, from, outnumbered_by, unless] =
        entry.fields(["protect", "from", "outnumbered_by", "unless"])?;
    let (Some(protect), Some(threats)) = (protect, from.xor(outnumbered_by)) else {
        let cause = "a rule needs `protect`, and exactly one of `from` and `outnumbered_by`";
        return Err(entry.error(cause.into()));
    };
    let set = |names: Entry<'_>| {
        names.items().try_fold(0, |set, name| Ok::<u32, FileError>(set | 1 << find(name, kinds)?))
    };
    let someone = |names: Entry<'_>| match set(names)? {
        0 => Err(names.error(format!("`{}` names nobody", names.key))),
        set => Ok(set),
    };
    Ok(Rule {
        protect: someone(protect)?,
        threats: someone(threats)?,
        unless: unless.map_or(Ok(0), set)?,
        is_by_numbers: outnumbered_by.is_some(),
    })
}

/// The kind with this name or plural, in any letter case where that leaves one.
fn find(entry: Entry<'_>, kinds: &[Kind]) -> Result<usize> {
    let word = entry.string()?;
    let only = |spell: fn(&str) -> String| {
        let is_named = |k: &Kind| [k.name(), k.plural()].map(spell).contains(&spell(&word));
        let mut found = (0..kinds.len()).filter(|&index| is_named(&kinds[index]));
        found.next().filter(|_| found.next().is_none())
    };
    only(|word| word.into()).or_else(|| only(str::to_lowercase)).ok_or_else(|| {
        let suggestion = suggestion(&word, kinds.iter().map(Kind::name));
        entry.error(format!("{word:?} is not in the cast{suggestion}"))
    })
}

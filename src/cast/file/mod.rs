//! Reading a puzzle file.

pub mod english;
mod entries;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::rules::{Cast, Island, Kind, MAX_KINDS, Rule, Site};
use crate::puzzle::Place;
pub use entries::FileError;
use entries::{Entry, FILE_KEYS, KIND_KEYS, RULE_KEYS, Result, suggestion};

/// The latest version of the file format.
const FORMAT: u32 = 1;
const MAX_BYTES: usize = 64 << 10;
const MAX_RULES: usize = 64;
/// The most states, safe or not. That many pack into 32 bits however they are made up.
const MAX_STATES: u64 = 1 << 21;
/// What `where` means by these words. A shore is any landing place, with the boat or without.
const SHORE: u8 = Site::Shore.bit() | Site::Mooring.bit();
const BOAT: u8 = Site::Boat.bit();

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
        let [_, title, seats, island, safe_boat, cast, rules] = file.fields(FILE_KEYS)?;
        let islands = [("optional", Island::Optional), ("required", Island::Required)];
        let island = island.map(|island| island.choice(&islands)).transpose()?;
        let safe_boat = safe_boat.map_or(Ok(false), Entry::boolean)?;
        let mut kinds = read_kinds(cast, island.is_some())?;
        if kinds.is_empty() {
            let cause = r#"there is nobody to cross; add a line like cast = [{ name = "farmer" }]"#;
            return Err(cast.map_or(of_file(cause.into()), |cast| cast.error(cause.into())));
        }
        let rules = rules.into_iter().flat_map(Entry::items).enumerate().map(|(index, rule)| {
            if index == MAX_RULES {
                return Err(rule.error(format!("too many rules: the limit is {MAX_RULES}")));
            }
            read_rule(rule, &kinds, safe_boat)
        });
        let rules: Vec<Rule> = rules.collect::<Result<_>>()?;
        for (index, entry) in cast.into_iter().flat_map(Entry::items).enumerate() {
            check_worth(entry, index, &rules)?;
            if entry.get("plural").is_none() {
                mend_plural(&mut kinds, index);
            }
        }
        Ok(Self {
            title: title.map(Entry::string).transpose()?.unwrap_or_default().into(),
            seats: seats.map_or(Ok(2), |seats| seats.number(1))?,
            island,
            safe_boat,
            rules: rules.into(),
            kinds: kinds.into(),
        })
    }

    /// The same puzzle with a time for each kind. `None` unless there is one for each, none
    /// is 0, and the longest is within a file's limit.
    #[must_use]
    pub fn with_times(mut self, times: &[u32]) -> Option<Self> {
        for (kind, &time) in self.kinds.to_mut().iter_mut().zip(times) {
            kind.time = Some(time);
        }
        let is_valid = times.len() == self.kinds.len() && !times.contains(&0);
        (is_valid && limit_passed(&self.kinds, self.island.is_some()).is_none()).then_some(self)
    }
}

fn read_kinds(cast: Option<Entry<'_>>, has_island: bool) -> Result<Vec<Kind>> {
    let mut kinds: Vec<Kind> = Vec::new();
    for entry in cast.into_iter().flat_map(Entry::items) {
        let kind = read_kind(entry)?;
        let is_taken = |word: &str| kinds.iter().any(|k| k.name == word || k.plural == word);
        if let Some(word) = [kind.name(), kind.plural()].into_iter().find(|word| is_taken(word)) {
            let advice = "give each kind its own name and plural, or use `count`";
            return Err(entry.error(format!("{word:?} names two kinds; {advice}")));
        }
        kinds.push(kind);
        if let Some(limit) = limit_passed(&kinds, has_island) {
            return Err(entry.error(format!("too big: the limit is {limit}")));
        }
    }
    Ok(kinds)
}

fn limit_passed(kinds: &[Kind], has_island: bool) -> Option<String> {
    let placings = kinds.iter().map(|kind| {
        let on_left = u64::from(kind.count) + 1;
        if has_island { on_left.saturating_mul(on_left + 1) / 2 } else { on_left }
    });
    let states = placings.fold(if has_island { 3 } else { 2 }, u64::saturating_mul);
    let longest: u64 = kinds.iter().filter_map(|kind| kind.time).max().unwrap_or(1).into();
    if states > MAX_STATES {
        let advice = "use fewer people, or `count` for those alike";
        Some(format!("{MAX_STATES} states, safe or not; {advice}"))
    } else if kinds.len() > MAX_KINDS {
        Some(format!("{MAX_KINDS} kinds"))
    } else if (states + 1) * longest >= u32::MAX.into() {
        Some(format!("{} for states times the longest time; use a larger unit", u32::MAX))
    } else {
        None
    }
}

fn read_kind(entry: Entry<'_>) -> Result<Kind> {
    let [name, plural, count, rows, size, time, worth, start, goal] = entry.fields(KIND_KEYS)?;
    let word = |entry: Entry<'_>| match entry.string()? {
        word if word.is_empty() => Err(entry.error(format!("`{}` is empty", entry.key))),
        word => Ok(word),
    };
    let name = word(name.ok_or_else(|| entry.error("a kind needs a `name`".into()))?)?;
    let count = count.map_or(Ok(1), |count| count.number(0))?;
    let banks = [("left", Place::Left), ("right", Place::Right)];
    let goals = [("left", Some(Place::Left)), ("right", Some(Place::Right)), ("anywhere", None)];
    let start = start.map_or(Ok(Place::Left), |start| start.choice(&banks))?;
    let across = if start == Place::Left { Place::Right } else { Place::Left };
    Ok(Kind {
        plural: plural.map_or_else(|| Ok(english::regular_plural(&name)), word)?.into(),
        name: name.into(),
        count,
        rows: rows.map_or(Ok(true), Entry::boolean)?,
        size: size.map_or(Ok(1), |size| size.number(0))?,
        time: time.map(|time| time.number(1)).transpose()?,
        worth: worth.map_or(Ok(1), |worth| worth.number(0))?,
        start,
        goal: goal.map_or(Ok(Some(across)), |goal| goal.choice(&goals))?,
    })
}

/// Turns "gooses" into "geese", unless another kind has that word. It comes last, since a
/// file's rules may say "gooses", and its cast may have both a "goose" and "geese".
fn mend_plural(kinds: &mut [Kind], index: usize) {
    let plural = english::plural(kinds[index].name());
    let has_it = |k: &Kind| [k.name(), k.plural()].iter().any(|w| w.eq_ignore_ascii_case(&plural));
    if !kinds.iter().enumerate().any(|(other, kind)| other != index && has_it(kind)) {
        kinds[index].plural = plural.into();
    }
}

/// `worth` is easily taken for a weight, and would then be ignored in silence.
fn check_worth(kind: Entry<'_>, index: usize, rules: &[Rule]) -> Result<()> {
    let counts = |r: &Rule| r.is_by_numbers && (r.protect | r.outnumbered_by) & 1 << index != 0;
    match kind.get("worth") {
        Some(worth) if !rules.iter().any(counts) => Err(worth.error(
            "`worth` has no meaning, as no rule with `outnumbered_by` counts this kind; \
             for a weight in the boat, use `size`"
                .into(),
        )),
        _ => Ok(()),
    }
}

fn read_rule(entry: Entry<'_>, kinds: &[Kind], safe_boat: bool) -> Result<Rule> {
    let [protect, from, outnumbered_by, unless, sites, at_most, margin] =
        entry.fields(RULE_KEYS)?;
    let set = |names: Entry<'_>| {
        names.items().try_fold(0, |set, name| Ok::<u32, FileError>(set | 1 << find(name, kinds)?))
    };
    let someone = |names: Entry<'_>| match set(names)? {
        0 => Err(names.error(format!("`{}` names nobody", names.key))),
        set => Ok(set),
    };
    let rule = Rule {
        protect: someone(protect.ok_or_else(|| entry.error("a rule needs `protect`".into()))?)?,
        from: from.map_or(Ok(0), someone)?,
        outnumbered_by: outnumbered_by.map_or(Ok(0), someone)?,
        unless: unless.map_or(Ok(0), set)?,
        sites: sites.map_or(Ok(if safe_boat { SHORE | BOAT } else { SHORE }), read_sites)?,
        is_by_numbers: outnumbered_by.is_some(),
        margin: margin.map_or(Ok(0), |margin| margin.number(0))?,
        at_most: at_most.map(|at_most| at_most.number(1)).transpose()?,
    };
    let takes_two =
        [rule.from, rule.outnumbered_by].iter().any(|&s| s != 0 && s & rule.protect == 0);
    match (margin, at_most) {
        (Some(margin), _) if !rule.is_by_numbers => {
            Err(margin.error("`margin` has no meaning without `outnumbered_by`".into()))
        }
        (_, Some(at_most)) if rule.at_most == Some(1) && takes_two => Err(at_most
            .error("`at_most` counts the whole group, and it takes two to break this rule".into())),
        _ => Ok(rule),
    }
}

fn read_sites(entry: Entry<'_>) -> Result<u8> {
    let choices = [("shore", SHORE), ("boat", BOAT), ("mooring", Site::Mooring.bit())];
    match entry.items().try_fold(0, |sites, site| Ok(sites | site.choice(&choices)?))? {
        0 => Err(entry.error("`where` names no place".into())),
        sites => Ok(sites),
    }
}

/// The kind with this name or plural, in any letter case where that leaves one.
fn find(entry: Entry<'_>, kinds: &[Kind]) -> Result<usize> {
    let word = entry.string()?;
    let only = |is_named: &dyn Fn(&Kind) -> bool| {
        let mut found = (0..kinds.len()).filter(|&index| is_named(&kinds[index]));
        found.next().filter(|_| found.next().is_none())
    };
    let is_alike = |form: &str| form.to_lowercase() == word.to_lowercase();
    let found = only(&|kind| kind.name == word || kind.plural == word)
        .or_else(|| only(&|kind| is_alike(kind.name()) || is_alike(kind.plural())))
        .or_else(|| only(&|kind| is_alike(&english::plural(kind.name()))));
    found.ok_or_else(|| {
        let suggestion = suggestion(&word, kinds.iter().map(Kind::name));
        entry.error(format!("{word:?} is not in the cast{suggestion}"))
    })
}

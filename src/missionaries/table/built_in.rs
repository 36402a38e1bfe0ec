//! The tables that `build.rs` baked, and the one hash probe that finds each.

use crate::error::TableError;
use crate::missionaries::baked::{self, Cells};
use crate::missionaries::{Goal, Rules, Table};

pub use classic::CLASSIC;

/// The table at `place` on a shelf of tables laid end to end. It runs on into its
/// neighbours, which no state of its puzzle addresses.
#[inline(always)]
fn shelved(
    rules: Rules,
    goal: Goal,
    (reachable, cells): (&'static [u8], &'static [u16]),
    place: usize,
) -> Table {
    let reachable = reachable.get(place..).unwrap_or_default();
    let cells = cells.get(place * 8..).unwrap_or_default();
    Table::from_baked(rules, goal, reachable, Cells::Narrow(cells))
}

mod classic {
    use super::{Goal, Rules, Table, TableError, baked, shelved};
    use crate::missionaries::baked::{Layout, PackedStep, Routes};

    include!(concat!(env!("OUT_DIR"), "/classic.rs"));

    /// The classic puzzle with everyone to get across. Using it takes no hash, and
    /// links no other table.
    ///
    /// ```
    /// use rivercross::{CLASSIC, Rules};
    ///
    /// assert_eq!(CLASSIC.distance(Rules::CLASSIC.start()), Ok(11));
    /// ```
    pub static CLASSIC: Table = Table::from_routes(Goal::Across, ACROSS);

    #[inline]
    fn place(goal: Goal) -> usize {
        // Unsafe goals share the empty table at the shelf's end: nothing reaches them.
        PLACES.get(&baked::goal_key(goal)).map_or(REACHABLE.len(), |&place| place.into())
    }

    impl Table {
        /// The classic puzzle's table for any goal, found with one hash probe.
        ///
        /// # Errors
        ///
        /// [`TableError::NoSuchGoal`]. A goal that exists but is not safe has a
        /// table, which says so.
        #[inline(always)]
        pub fn classic(goal: Goal) -> Result<Self, TableError> {
            if !Rules::CLASSIC.contains(goal.example()) {
                return Err(TableError::NoSuchGoal);
            }
            Ok(shelved(Rules::CLASSIC, goal, (&REACHABLE, &CELLS), place(goal)))
        }

        /// As [`Table::classic`], for a `static` or a `const`. Like [`CLASSIC`], such a
        /// table takes no hash and links no other.
        ///
        /// # Panics
        ///
        /// If the goal does not exist, which in a `static` is an error at compile time.
        ///
        /// ```
        /// use rivercross::{Goal, Rules, State, Table};
        ///
        /// static HALFWAY: Table = Table::classic_const(Goal::State(State::new(1, 1, 0)));
        /// assert_eq!(HALFWAY.distance(Rules::CLASSIC.start()), Ok(5));
        /// ```
        ///
        /// ```compile_fail,E0080
        /// # use rivercross::{Goal, State, Table};
        /// static BEYOND: Table = Table::classic_const(Goal::State(State::new(4, 4, 0)));
        /// ```
        #[must_use]
        pub const fn classic_const(goal: Goal) -> Self {
            assert!(Rules::CLASSIC.contains(goal.example()), "the classic has no such goal");
            let routes = match goal {
                Goal::Across => ACROSS,
                Goal::State(state) => TO_STATE[Layout::CLASSIC.pack(state) as usize],
            };
            Self::from_routes(goal, routes)
        }
    }

    #[test]
    fn the_classic_is_21_tables_of_68_bytes() {
        assert_eq!(PLACES.len(), 21);
        assert_eq!(size_of_val(&REACHABLE) + size_of_val(&CELLS), 21 * 68);
    }

    #[test]
    fn routes_share_their_tails() {
        let bytes = |routes: Routes| size_of_val(routes.spans) + size_of_val(routes.steps);
        assert_eq!((bytes(ACROSS), TO_STATE.map(bytes).into_iter().max()), (112, Some(116)));
    }
}

#[cfg(feature = "catalogue")]
mod catalogue {
    use super::{Goal, Rules, Table, TableError, baked, shelved};

    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

    impl Table {
        /// The baked table that gets everyone across, for up to 10 missionaries, no
        /// more cannibals than missionaries, and one boat of 2 to 6 seats.
        ///
        /// It takes one hash probe and no allocator. Calling it links the whole
        /// catalogue; a program that does not carries none of it.
        ///
        /// # Errors
        ///
        /// [`TableError::NotBaked`], for any other rules.
        ///
        /// ```
        /// use rivercross::{Rules, Table};
        ///
        /// let rules = Rules::new(5, 5).with_seats(3);
        /// assert_eq!(Table::catalogue(rules)?.distance(rules.start()), Ok(11));
        /// # Ok::<(), rivercross::TableError>(())
        /// ```
        #[inline]
        pub fn catalogue(rules: Rules) -> Result<Self, TableError> {
            let key = baked::rules_key(rules).ok_or(TableError::NotBaked)?;
            let &place = PLACES.get(&key).ok_or(TableError::NotBaked)?;
            Ok(shelved(rules, Goal::Across, (&REACHABLE, &CELLS), usize::from(place)))
        }
    }

    #[test]
    fn the_catalogue_is_330_tables_within_128_kb() {
        let map = size_of_val(PLACES.entries) + size_of_val(&PLACES);
        let bytes = size_of_val(&REACHABLE) + size_of_val(&CELLS) + map;
        assert_eq!(PLACES.len(), 330);
        assert!(bytes <= 128_000, "{bytes} bytes");
    }
}

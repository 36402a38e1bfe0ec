//! A state drawn on one line: `MM  CC  |~~~~~\_/| M   C`.

use std::fmt;

use rivercross::{Bank, Rules, Side, State};

use crate::show::style::{CANNIBAL, MISSIONARY, Paint, WATER};

/// More people of a kind than this are written as a number.
const MOST_LETTERS: u32 = 6;
const MOST_HULLS: u32 = 3;
const HULL: &str = r"\_/";

/// Every state of a puzzle is drawn with its river in the same columns.
pub struct Banks(pub Rules, pub State);

impl fmt::Display for Banks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(rules, state) = *self;
        let [left, right] = [Side::Left, Side::Right].map(|side| rules.bank(state, side));
        let is_crowd = rules.missionaries().max(rules.cannibals()) > MOST_LETTERS;
        let group = |count: u32, letter: &str| match count {
            1.. if is_crowd => format!("{count}{letter}"),
            _ => letter.repeat(count as usize),
        };
        let hulls = |count: u32| match count {
            1.. if rules.boats() > MOST_HULLS => format!("{count}x{HULL}"),
            _ => HULL.repeat(count as usize),
        };
        let m_width = group(rules.missionaries(), "M").len();
        let c_width = group(rules.cannibals(), "C").len();
        let missionaries = |bank: Bank| Paint(MISSIONARY, group(bank.missionaries, "M"));
        let cannibals = |bank: Bank| Paint(CANNIBAL, group(bank.cannibals, "C"));

        let (near, far) = (hulls(left.boats), hulls(right.boats));
        let all_hulls = hulls(rules.boats()).len() * if rules.boats() > MOST_HULLS { 2 } else { 1 };
        let water = Paint(WATER, "~".repeat(all_hulls + 5 - near.len() - far.len()));
        write!(f, "{:<m_width$} {:<c_width$} ", missionaries(left), cannibals(left))?;
        write!(f, "|{near}{water}{far}|")?;
        match (right.missionaries, right.cannibals) {
            (0, 0) => Ok(()),
            (_, 0) => write!(f, " {}", missionaries(right)),
            _ => write!(f, " {:<m_width$} {}", missionaries(right), cannibals(right)),
        }
    }
}

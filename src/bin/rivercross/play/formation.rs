//! Where each kind stands on a piece of land. There is a spot for everyone, so that nobody
//! moves when others come and go.

use ratatui::layout::{Rect, Size};

use super::figures::{self, Figure};
use super::text;
use crate::description::Description;
use crate::description::roles::Role;

/// More of a kind than this are one figure and a number, however much room there is.
const MOST_FIGURES: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Captions {
    /// The name, and any size and time in words.
    Full,
    /// Any size and time, as bare numbers.
    Numbers,
    None,
}

/// How much is shown of each kind.
#[derive(Clone, Copy)]
pub struct Detail {
    /// The rows of a figure.
    pub height: u16,
    /// One figure and a number stand for several.
    pub is_counted: bool,
    pub captions: Captions,
}

impl Detail {
    /// The richest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let whole = figures::HEIGHT;
        let details = [
            (whole, false, Captions::Full),
            (whole, false, Captions::Numbers),
            (whole, true, Captions::Full),
            (whole, true, Captions::Numbers),
            (2, true, Captions::Numbers),
            (1, true, Captions::Numbers),
            (1, true, Captions::None),
        ];
        details.into_iter().map(|(height, is_counted, captions)| Self {
            height,
            is_counted,
            captions,
        })
    }

    /// The lines under `count` of a kind.
    pub fn captions(self, description: &Description, role: &Role, count: u32) -> Vec<String> {
        match self.captions {
            Captions::Full => {
                let name = (role.name != role.tag).then(|| role.noun(count).to_owned());
                name.into_iter().chain(description.notes(role)).collect()
            }
            Captions::Numbers => {
                description.measures(role).iter().flatten().map(u32::to_string).collect()
            }
            Captions::None => Vec::new(),
        }
    }

    /// What follows the one figure that stands for `count`.
    pub fn multiplier(self, role: &Role, count: u32) -> String {
        match self.height {
            _ if !self.is_counted || role.count == 1 => String::new(),
            figures::HEIGHT => format!(" × {count}"),
            _ => format!("×{count}"),
        }
    }
}

/// The ground that one kind has: ranks of figures, and captions below.
#[derive(Clone, Copy)]
pub struct Plot {
    pub area: Rect,
    /// The figures in a rank, and the columns that they take.
    pub files: u16,
    pub rank_width: u16,
    /// The width of the line of plots that this one is in.
    pub line_width: u16,
}

pub struct Formation {
    pub detail: Detail,
    /// By kind. Each line of plots starts at column 0.
    pub plots: Vec<Plot>,
    pub height: u16,
}

impl Formation {
    /// `None` if there is not the room.
    pub fn new(
        description: &Description,
        figures: &[Figure],
        detail: Detail,
        room: Size,
    ) -> Option<Self> {
        let plots = description.roles.iter().zip(figures);
        let plots = plots.map(|(role, figure)| plot(description, role, figure, detail, room.width));
        let plots: Vec<Plot> = plots.collect::<Option<_>>()?;
        // An even number of lines keeps husbands and wives apart.
        let line_counts = [2, 4, 3].into_iter().chain(5..=plots.len());
        let mut attempts = line_counts.flat_map(|lines| [(lines, 1), (lines, 0)]);
        attempts.find_map(|(lines, gap)| {
            let (mut plots, mut y) = (plots.clone(), 0);
            for line in plots.chunks_mut(description.roles.len().div_ceil(lines).max(1)) {
                line_up(line, y, room.width)?;
                y += line.iter().map(|plot| plot.area.height).max().unwrap_or(0) + gap;
            }
            let height = y.saturating_sub(gap);
            (height <= room.height).then_some(Self { detail, plots, height })
        })
    }
}

fn plot(
    description: &Description,
    role: &Role,
    figure: &Figure,
    detail: Detail,
    room: u16,
) -> Option<Plot> {
    let shown = if detail.is_counted { 1 } else { role.count.max(1) };
    let shown = (shown <= MOST_FIGURES).then_some(shown as u16)?;
    let ranks = shown.div_ceil(((room + 1) / (figure.width + 1)).max(1));
    let files = shown.div_ceil(ranks);
    let multiplier = text::width(&detail.multiplier(role, role.count));
    let rank_width = files * (figure.width + 1) - 1 + multiplier;
    let [one, all] = [1, role.count].map(|count| detail.captions(description, role, count));
    let width = one.iter().chain(&all).map(|line| text::width(line)).fold(rank_width, u16::max);
    let area = Rect::new(0, 0, width, ranks * detail.height + all.len() as u16);
    (width <= room).then_some(Plot { area, files, rank_width, line_width: 0 })
}

/// Puts plots side by side at row `y`, two columns apart if there is room.
fn line_up(line: &mut [Plot], y: u16, room: u16) -> Option<()> {
    let (gaps, taken) = (line.len() as u16 - 1, line.iter().map(|plot| plot.area.width).sum());
    let spare = room.checked_sub(taken).filter(|&spare| spare >= gaps)?;
    let gap = if spare >= 2 * gaps { 2 } else { 1 };
    let mut x = 0;
    for plot in line {
        (plot.area.x, plot.area.y, plot.line_width) = (x, y, taken + gap * gaps);
        x += plot.area.width + gap;
    }
    Some(())
}

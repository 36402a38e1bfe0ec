//! Fitting text and boxes to the screen.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::text::Text;
use unicode_width::UnicodeWidthStr;

/// The columns that a text takes.
pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Lines of at most `columns`.
pub fn wrapped(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// At most `most` lines of at most `columns`. An ellipsis shows that there is more.
pub fn clipped(text: &str, columns: u16, most: usize) -> Vec<String> {
    let mut lines = wrapped(text, columns);
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            while width(last) >= columns && last.pop().is_some() {}
            last.push('…');
        }
    }
    lines
}

/// [`clipped`] to one line.
pub fn short(text: &str, columns: u16) -> String {
    clipped(text, columns, 1).concat()
}

pub fn size(text: &Text<'_>) -> Size {
    Size::new(text.width().try_into().unwrap_or(u16::MAX), text.height() as u16)
}

/// Lays out rows of boxes as if they were words: wrapped at `width`, with each line centred.
pub fn flow(rows: impl IntoIterator<Item = Vec<Size>>, width: u16, gap: Size) -> Vec<Rect> {
    let mut places: Vec<Rect> = Vec::new();
    for (index, size) in rows.into_iter().flat_map(|row| row.into_iter().enumerate()) {
        let at = |x: u16, y: u16| Rect::new(x, y, size.width, size.height);
        let beside = places.last().map(|last| at(last.right().saturating_add(gap.width), last.y));
        places.push(match beside {
            None => at(0, 0),
            Some(beside) if index > 0 && beside.right() <= width => beside,
            Some(_) => at(0, height(&places) + gap.height),
        });
    }
    for line in places.chunk_by_mut(|one, next| one.y == next.y) {
        let indent = width.saturating_sub(line[line.len() - 1].right()) / 2;
        line.iter_mut().for_each(|place| place.x += indent);
    }
    places
}

/// The rows that a [`flow`] takes.
pub fn height(places: &[Rect]) -> u16 {
    places.iter().map(|place| place.bottom()).max().unwrap_or(0)
}

/// Where one place of a [`flow`] is on the screen, if the flow fills `area`.
pub fn within(area: Rect, place: Rect) -> Rect {
    Rect { x: area.x + place.x, y: area.y + place.y, ..place }.intersection(area)
}

/// As much of `size` as there is room for, in the middle of `area`.
pub fn middle(area: Rect, Size { width, height }: Size) -> Rect {
    let (x, y) = (area.width.saturating_sub(width) / 2, area.height.saturating_sub(height) / 2);
    within(area, Rect { x, y, width, height })
}

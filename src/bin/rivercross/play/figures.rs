//! What each kind looks like, and where it stands. Everyone wears their tag, so none needs
//! colour to be told apart.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::{Color, Stylize};
use ratatui_core::text::Text;

use super::fit;
use crate::description::Description;
use crate::description::roles::Role;
use crate::show::art::Look;
use crate::words::padded;

/// Each reads on grass, on sand and on water.
const COLOURS: [u8; 8] = [231, 214, 123, 219, 227, 157, 210, 183];

/// How much is drawn of each kind. Each adds to the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// The row of a figure that has its tag.
    Tags,
    /// The head, as seen in the boat.
    Heads,
    /// Any size and time.
    Notes,
    Legs,
    Names,
}

/// The columns that one of a kind takes.
pub fn width(role: &Role) -> u16 {
    fit::width(&role.tag).max(1) + 2
}

/// So many of a kind: side by side if they fit in `room` columns, or else one and a number.
pub fn group(
    description: &Description,
    (kind, count): (usize, u32),
    detail: Detail,
    room: u16,
) -> Text<'static> {
    let role = &description.roles[kind];
    let Look { sketch, colour, .. } = Look::of(&role.name, kind);
    let chest = sketch.iter().position(|row| row.contains('#')).unwrap_or(1);
    let shown = match detail {
        Detail::Tags => chest..chest + 1,
        Detail::Heads | Detail::Notes => chest.saturating_sub(1)..chest + 1,
        Detail::Legs | Detail::Names => 0..sketch.len(),
    };
    let all_fit = count <= u32::from((room + 1) / (width(role) + 1));
    let number = format!(" × {count}");
    let rows = shown.map(|row| match stretched(&sketch[row], role) {
        one if all_fit => vec![one; count as usize].join(" "),
        one if row == chest => one + &number,
        one => one + &padded("", fit::width(&number).into()),
    });
    let has_name = detail == Detail::Names && role.name != role.tag;
    let name = has_name.then(|| format!(" {} ", role.noun(count)));
    let notes = description.notes(role).into_iter().filter(|_| detail >= Detail::Notes);
    let colour = Color::Indexed(COLOURS[colour % COLOURS.len()]);
    Text::from_iter(rows.chain(name).chain(notes)).centered().fg(colour).bold()
}

/// A row of a sketch, with its middle as wide as the tag: `/#\` is `/H1\`, and ` o ` is ` () `.
fn stretched(row: &str, role: &Role) -> String {
    let middle = match (&row[1..2], usize::from(width(role) - 2)) {
        ("#", _) => role.tag.clone(),
        ("o", girth @ 2..) => format!("({})", "_".repeat(girth - 2)),
        (other, girth) => other.repeat(girth),
    };
    format!("{}{middle}{}", &row[..1], &row[2..])
}

/// The most detail that a piece of land has room for, and the spot that each kind then has.
/// A spot holds all of its kind, so that no kind moves when others come and go.
pub fn spots(description: &Description, room: Size) -> Option<(Detail, Vec<Rect>)> {
    let details = [Detail::Names, Detail::Legs, Detail::Notes, Detail::Heads, Detail::Tags];
    let mut attempts = details.into_iter().flat_map(|detail| [(detail, 1), (detail, 0)]);
    attempts.find_map(|(detail, rows_between)| {
        let size = |all| fit::size(&group(description, all, detail, room.width));
        let sizes: Vec<Size> = description.everyone().map(size).collect();
        // Two halves keep husbands and wives apart.
        let halves = sizes.chunks(sizes.len().div_ceil(2).max(1)).map(<[Size]>::to_vec);
        let spots = fit::flow(halves, room.width, Size::new(1, rows_between));
        let fits = |spot: &Rect| spot.right() <= room.width && spot.bottom() <= room.height;
        spots.iter().all(fits).then_some((detail, spots))
    })
}

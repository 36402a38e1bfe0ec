//! The figures of the cast, for the pictures and the page. They are drawn in `figures.svg`.

use unicode_width::UnicodeWidthStr;

/// A figure stands on its origin, centred, within this width and height.
pub const WIDTH: f64 = 40.0;
pub const HEIGHT: f64 = 60.0;

const SHEET: &str = include_str!("figures.svg");
/// The drawings that a kind gets by bearing their name.
const NAMED: &str = "missionary cannibal husband wife agent actor farmer keeper adult child \
    father mother son daughter officer thief alice bob carol dave priest devil hobbit orc \
    wolf fox goat sheep hen cabbage";
const STRANGERS: [&str; 8] = ["dome", "cone", "box", "ball", "gem", "crown", "ears", "cap"];
/// White letters read on each. There is one more than there are shapes, so that pairings vary.
const COLOURS: [&str; 9] = [
    "#2563b0", "#c8372d", "#1f7a4d", "#7a45b5", "#b45f06", "#0e7a8a", "#b8327a", "#5f6b1c",
    "#55607a",
];

/// The figure of a kind, wearing its `tag`: an SVG group that refers to nothing outside itself.
/// `name` is in the singular, and `index` is the kind's place in the cast.
pub fn figure(name: &str, tag: &str, index: usize) -> String {
    let (id, colour) = partner(name)
        .or_else(|| Some((namesake(name)?, index)))
        .unwrap_or((STRANGERS[index % STRANGERS.len()], index));
    let colour = COLOURS[colour % COLOURS.len()];
    let oar = if name.starts_with("rowing ") { drawing("oar") } else { String::new() };
    let tag = tag.replace('_', "");
    let size = (26 / tag.width().max(1)).clamp(5, 14);
    let body = drawing(id).replace("{tag}", &escaped(&tag));
    format!(
        r##"<g color="{colour}" fill="currentColor" stroke="#2b2440" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" font-size="{size}" font-weight="700" text-anchor="middle">{oar}{body}</g>"##
    )
}

/// Text as it must be written in SVG or HTML, between tags or in quotes.
pub fn escaped(text: &str) -> String {
    // XML forbids these two even as entities.
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
        .replace(char::is_control, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// The drawing of one of a numbered pair, and the colour that the pair shares.
fn partner(name: &str) -> Option<(&'static str, usize)> {
    let roles = [("H", "husband"), ("W", "wife"), ("A_", "agent"), ("a_", "actor")];
    roles.into_iter().find_map(|(prefix, id)| {
        Some((id, name.strip_prefix(prefix)?.parse::<usize>().ok()?.checked_sub(1)?))
    })
}

/// The drawing for a name's last word: a `grey wolf` is a wolf.
fn namesake(name: &str) -> Option<&'static str> {
    let noun = name.split_whitespace().next_back()?.to_lowercase();
    let noun = if noun == "chicken" { "hen" } else { &noun };
    NAMED.split(' ').find(|id| *id == noun)
}

/// A drawing of the sheet, with the parts that it uses written out.
fn drawing(id: &str) -> String {
    let (_, rest) = SHEET.split_once(&format!("\n<g id=\"{id}\">")).expect("a drawing's id");
    let mut lines = rest.lines();
    let first = lines.next().into_iter();
    let group: String = first.chain(lines.map_while(|line| line.strip_prefix("  "))).collect();
    let mut pieces = group.strip_suffix("</g>").expect("a closed group").split("<use href=\"#");
    let mut whole = pieces.next().unwrap_or_default().to_owned();
    for (part, after) in pieces.filter_map(|piece| piece.split_once("\"/>")) {
        whole += &drawing(part);
        whole += after;
    }
    whole
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn text_of(figure: &str) -> String {
        let document = roxmltree::Document::parse(figure).unwrap();
        document
            .descendants()
            .filter(|node| node.is_text())
            .filter_map(|node| node.text())
            .collect()
    }

    #[test]
    fn every_drawing_is_whole_wears_its_tag_and_is_unlike_the_others() {
        let ids: Vec<&str> = NAMED.split(' ').chain(STRANGERS).collect();
        let drawings: HashSet<String> = ids.iter().map(|id| drawing(id)).collect();
        assert_eq!(drawings.len(), ids.len());
        for drawing in drawings {
            assert_eq!(text_of(&format!("<g>{drawing}</g>")), "{tag}");
            assert!(!drawing.contains("href"), "{drawing}");
        }
    }

    #[test]
    fn a_tag_stays_text() {
        assert_eq!(text_of(&figure("<b>", "<&\"狼", 0)), "<&\"狼");
    }

    #[test]
    fn a_pair_shares_a_colour_that_the_next_pair_lacks() {
        let colour = |name, index| figure(name, name, index)[..18].to_owned();
        assert_eq!(colour("H2", 1), colour("W2", 4));
        assert_eq!(colour("A_3", 0), colour("a_3", 7));
        assert_ne!(colour("H1", 0), colour("H2", 0));
    }

    #[test]
    fn a_name_is_known_by_its_last_word_in_any_case() {
        assert_eq!(figure("Grey Wolf", "W", 0), figure("wolf", "W", 0));
        assert_ne!(figure("rowing cannibal", "C", 0), figure("cannibal", "C", 0));
        assert_ne!(figure("wolfhound", "W", 0), figure("wolf", "W", 0));
    }
}

//! The figures of the cast, for the pictures and the page. They are drawn in `figures.svg`.

mod looks;

use std::sync::LazyLock;

pub use looks::Look;
use roxmltree::{Document, Node};
use unicode_width::UnicodeWidthStr;

/// A figure stands on its origin, centred, within this width and height.
pub const WIDTH: f64 = 40.0;
pub const HEIGHT: f64 = 60.0;

static SHEET: LazyLock<Document<'static>> =
    LazyLock::new(|| Document::parse(include_str!("figures.svg")).expect("the sheet is XML"));
/// White letters read on each. There is one more than there are shapes, so that pairings vary.
const COLOURS: [&str; 9] = [
    "#2563b0", "#c8372d", "#1f7a4d", "#7a45b5", "#b45f06", "#0e7a8a", "#b8327a", "#5f6b1c",
    "#55607a",
];

/// The figure of a kind, wearing its `tag`: an SVG group that refers to nothing outside itself.
/// `name` is in the singular, and `index` is the kind's place in the cast.
pub fn figure(name: &str, tag: &str, index: usize) -> String {
    let Look { drawing: id, colour, .. } = Look::of(name, index);
    let colour = COLOURS[colour % COLOURS.len()];
    let oar = if name.starts_with("rowing ") { drawing("held-oar") } else { String::new() };
    // An underscore is narrow: `A_1` fits where `RM` does.
    let size = (26 / tag.replace('_', "").width().max(1)).clamp(5, 14);
    let body = drawing(id).replace("{tag}", &escaped(tag));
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

/// A drawing of the sheet, with the parts that it uses written out.
fn drawing(id: &str) -> String {
    let group = SHEET.descendants().find(|node| node.attribute("id") == Some(id));
    group.expect("a drawing's id").children().map(markup).collect()
}

fn markup(node: Node<'_, '_>) -> String {
    match node.tag_name().name() {
        "" if node.is_text() => escaped(node.text().unwrap_or_default().trim()),
        "" => String::new(),
        "use" => drawing(node.attribute("href").unwrap_or_default().trim_start_matches('#')),
        name => {
            let pairs = node.attributes().map(|a| format!(" {}=\"{}\"", a.name(), a.value()));
            match (pairs.collect::<String>(), node.children().map(markup).collect::<String>()) {
                (pairs, inside) if inside.is_empty() => format!("<{name}{pairs}/>"),
                (pairs, inside) => format!("<{name}{pairs}>{inside}</{name}>"),
            }
        }
    }
}

#[cfg(test)]
mod tests {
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
        assert_eq!(figure("wolf 2", "W", 0), figure("wolf", "W", 0));
        assert_ne!(figure("rowing cannibal", "C", 0), figure("cannibal", "C", 0));
        assert_ne!(figure("wolfhound", "W", 0), figure("wolf", "W", 0));
    }
}

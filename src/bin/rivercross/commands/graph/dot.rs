//! The graph for Graphviz.

use std::io::{self, Write};

use rivercross::puzzle::Place;

use super::look::{self, Look};
use super::model::Graph;
use crate::puzzle::{Family, Posed};
use crate::show::svg::{self, Pen};

/// In ems. Where a state would be longer, states go by tags: Graphviz fails on very wide boxes.
const LONGEST_STATE: f64 = 60.0;
const TITLE: Pen<'_> = Pen::new(1.0, 100.0);

pub fn write<P: Family>(out: &mut dyn Write, graph: &Graph<'_, P>) -> io::Result<()> {
    let (posed, about) = (graph.posed, &graph.posed.about);
    let longest_names =
        about.roles.iter().map(|role| svg::ems(&role.name).max(svg::ems(&role.plural)));
    let is_brief = longest_names.sum::<f64>() <= LONGEST_STATE;
    let name = |state: &P::State| match (P::IS_NUMERIC, is_brief) {
        (true, _) => posed.written(state),
        (false, true) => escaped(&posed.written(state)),
        (false, false) => by_tags(posed, state),
    };
    let mut title = vec![svg::clipped(&about.heading, 100.0), graph.counts().to_string()];
    if !P::IS_NUMERIC {
        title.extend(TITLE.wrap(&svg::key(&about.roles), usize::MAX));
    }
    writeln!(
        out,
        r#"graph rivercross {{
  graph [label="{}", labelloc=t, fontname=Helvetica];
  node [shape=box, fontname=Helvetica];
  edge [fontname=Helvetica, fontsize=11, color="{}"];"#,
        title.iter().map(|line| escaped(line)).collect::<Vec<String>>().join("\\n"),
        look::UNREACHABLE,
    )?;
    for node in graph.nodes() {
        let Look { meaning, fill, stroke, is_bold, is_dashed } = graph.look(&node);
        let dashed = if is_dashed { ",dashed" } else { "" };
        let bold = if is_bold {
            format!(r#", penwidth=2.5, label="\N\n{meaning}""#)
        } else {
            String::new()
        };
        writeln!(
            out,
            r#"  "{}" [style="rounded,filled{dashed}", fillcolor="{fill}", color="{stroke}"{bold}];"#,
            name(&node.state),
        )?;
    }
    for edge in graph.edges() {
        // Graphviz ranks along edges as written, so each is written away from the start.
        let mut ends = [&edge.from, &edge.to];
        if edge.to.from_start < edge.from.from_start {
            ends.reverse();
        }
        let [near, far] = ends.map(|node| name(&node.state));
        let load = escaped(&graph.label(&edge.crossing));
        write!(out, r#"  "{near}" -- "{far}" [label=" {load}""#)?;
        if edge.shortest_toward.is_some() {
            write!(out, r#", color="{}", penwidth=2.5, dir=forward"#, look::SHORTEST)?;
        }
        writeln!(out, "];")?;
    }
    writeln!(out, "}}")
}

/// `K, 2 H, boat | H, 2 F`. Tags hold nothing to escape.
fn by_tags<P: Family>(Posed { about, table, .. }: &Posed<P>, state: &P::State) -> String {
    let entry = |(kind, count): (usize, u32)| match &about.roles[kind].tag {
        tag if count == 1 => tag.clone(),
        tag => format!("{count} {tag}"),
    };
    let entries = |&place: &Place| {
        let boat = (table.boats(state, place) > 0).then(|| "boat".to_owned());
        let entries: Vec<String> =
            table.group(state, place).into_iter().map(entry).chain(boat).collect();
        if entries.is_empty() { "nobody".to_owned() } else { entries.join(", ") }
    };
    about.places().iter().map(entries).collect::<Vec<String>>().join(" | ")
}

/// Text for between quotes. Graphviz reads entities there, and copies the two characters
/// that XML forbids into its SVG.
fn escaped(text: &str) -> String {
    let text = text.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

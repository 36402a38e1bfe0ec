//! The graph for Graphviz.

use std::io::{self, Write};

use super::Graph;
use super::look::{self, Look};
use crate::problem::State;
use crate::show::svg::{self, Pen};

/// In ems. Where a state would be longer, states go by tags: Graphviz fails on very wide boxes.
const LONGEST_STATE: f64 = 60.0;
const TITLE: Pen<'_> = Pen::new(1.0, 100.0);

pub fn write(out: &mut dyn Write, graph: &Graph<'_>) -> io::Result<()> {
    let (problem, description) = (graph.problem, &graph.problem.description);
    let longest_names =
        description.roles.iter().map(|role| svg::ems(&role.name).max(svg::ems(&role.plural)));
    let is_brief = longest_names.sum::<f64>() <= LONGEST_STATE;
    let name = |state: &State| match is_brief {
        true => escaped(&problem.written(state)),
        false => problem.label(state),
    };
    let mut title = vec![svg::clipped(&description.heading, 100.0), graph.census()];
    if !description.is_counted {
        title.extend(TITLE.wrap(&svg::key(description), usize::MAX));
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
    for node in graph.drawn_nodes() {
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

/// Text for between quotes. Graphviz reads entities there, and copies the two characters
/// that XML forbids into its SVG.
fn escaped(text: &str) -> String {
    let text = text.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

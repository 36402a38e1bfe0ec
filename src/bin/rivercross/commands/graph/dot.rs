//! The graph for Graphviz.

use std::io::{self, Write};

use super::look::{self, Look};
use super::model::{Counts, Graph};
use crate::show::words;

pub fn write(out: &mut dyn Write, graph: &Graph) -> io::Result<()> {
    let puzzle = &graph.puzzle;
    let Counts { states, safe, reachable } = graph.counts();
    let title = words::rules(puzzle.rules);
    writeln!(
        out,
        r#"graph rivercross {{
  graph [label="{title}\n{states} states, {safe} safe, {reachable} reachable", labelloc=t, fontname=Helvetica];
  node [shape=box, fontname=Helvetica];
  edge [fontname=Helvetica, fontsize=11, color="{}"];"#,
        look::UNREACHABLE,
    )?;
    for node in graph.nodes() {
        let Look { meaning, fill, stroke, is_bold, is_dashed } = Look::of(graph, &node);
        let dashed = if is_dashed { ",dashed" } else { "" };
        let bold = if is_bold {
            format!(r#", penwidth=2.5, label="\N\n{meaning}""#)
        } else {
            String::new()
        };
        writeln!(
            out,
            r#"  "{}" [style="rounded,filled{dashed}", fillcolor="{fill}", color="{stroke}"{bold}];"#,
            puzzle.written(node.state),
        )?;
    }
    for edge in graph.edges() {
        // Graphviz ranks along edges as written, so each is written away from the start.
        let mut ends = [edge.from, edge.to];
        if edge.to.from_start < edge.from.from_start {
            ends.reverse();
        }
        let [near, far] = ends.map(|node| puzzle.written(node.state));
        let load = words::load(edge.crossing.missionaries, edge.crossing.cannibals);
        write!(out, r#"  "{near}" -- "{far}" [label=" {load}""#)?;
        if edge.shortest_toward().is_some() {
            write!(out, r#", color="{}", penwidth=2.5, dir=forward"#, look::SHORTEST)?;
        }
        writeln!(out, "];")?;
    }
    writeln!(out, "}}")
}

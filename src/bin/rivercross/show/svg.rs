//! What the pictures share. Each paints its own card, so reads on light and dark pages.

use std::io::{self, Write};

pub const INK: &str = "#1f2937";
pub const MUTED: &str = "#5b6472";
pub const PAPER: &str = "#fdfcf8";

pub type Point = (f64, f64);

/// Opens a picture, with its title at the top of the card.
pub fn open(out: &mut dyn Write, (width, height): Point, title: &str) -> io::Result<()> {
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="14" text-anchor="middle" fill="{INK}">
<title>{title}</title>
<rect x=".5" y=".5" width="{}" height="{}" rx="12" fill="{PAPER}" stroke="#c9cdd4"/>
<text x="{}" y="30" font-size="17" font-weight="600">{title}</text>"##,
        width - 1.0,
        height - 1.0,
        width / 2.0,
    )
}

pub fn close(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "</svg>")
}

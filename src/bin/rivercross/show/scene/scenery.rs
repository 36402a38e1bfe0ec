//! How things look. Each is defined once in a picture, and then used.

use crate::description::roles::Role;
use crate::show::art;
use crate::show::svg::{Point, WATER, WOOD, placed};

pub const SCENERY: &str = r##"<use href="#scenery"/>"##;
pub const HULL: &str = r##"<use href="#hull"/>"##;

const GRASS: &str = "#bfdfa4";
const SAND: &str = "#f0e3b6";
#[rustfmt::skip]
const COAST: [Point; 12] = [
    (-1.1, 0.15), (-0.84, -0.4), (-0.78, -1.05), (-0.1, -0.85), (0.6, -1.15), (0.86, -0.55),
    (1.12, 0.1), (0.86, 0.6), (0.7, 1.1), (0.0, 0.95), (-0.7, 1.12), (-0.88, 0.65),
];
const PALM: &str = r##"<g stroke-linecap="round" stroke-linejoin="round"><path d="M0 0q5-18 0-38" fill="none" stroke="#8a5a2b" stroke-width="4"/><path d="M0-38q-14-6-19 8 9-7 19-8q-6-14-17-9 10 1 17 9q3-15 15-11-10 3-15 11q15-5 19 9-9-8-19-9z" fill="#3f9b4f" stroke="#256b34" stroke-width="1.5"/></g>"##;

/// Uses one of the [`figures`].
pub fn figure(kind: usize) -> String {
    format!(r##"<use href="#kind-{kind}"/>"##)
}

pub fn figures(roles: &[Role]) -> String {
    let figure = |(kind, role): (usize, &Role)| {
        format!("<g id=\"kind-{kind}\">{}</g>\n", art::figure(&role.name, &role.tag, kind))
    };
    roles.iter().enumerate().map(figure).collect()
}

/// Defines [`HULL`], whose deck reaches this far each way from its origin.
pub fn hull(deck: f64) -> String {
    let keel = deck - 18.0;
    format!(
        r##"<g id="hull" stroke="#5c3512" stroke-width="1.5" stroke-linejoin="round"><path d="M-{deck}-5q8 5 18 5H{keel}q10 0 18-5q-2 22-18 23H-{keel}q-16-1-18-23z" fill="{WOOD}"/><path d="M-{keel} 9H{keel}" opacity=".4"/></g>"##
    )
}

/// Defines [`SCENERY`]: two banks, each as wide as `shore`, and the water around any `island`.
pub fn river((width, depth): Point, shore: f64, island: &str) -> String {
    let (bend, half_bend) = (depth / 4.0, depth / 8.0);
    format!(
        r##"<pattern id="waves" width="88" height="56" patternUnits="userSpaceOnUse"><path d="M6 14q6-6 12 0t12 0M50 42q6-6 12 0t12 0" fill="none" stroke="#c5e4f7" stroke-width="2" stroke-linecap="round"/></pattern>
<clipPath id="corners"><rect width="{width}" height="{depth}" rx="10"/></clipPath>
<path id="bank" d="M-9-9H{shore}V0q7 {half_bend} 0 {bend}t0 {bend}t0 {bend}t0 {bend}v9H-9z" fill="{GRASS}" stroke="{SAND}" stroke-width="8"/>
<g id="scenery" clip-path="url(#corners)"><rect width="{width}" height="{depth}" fill="{WATER}"/><rect width="{width}" height="{depth}" fill="url(#waves)"/><use href="#bank"/><use href="#bank" transform="translate({width}) scale(-1 1)"/>{island}</g>"##
    )
}

/// An island that reaches about this far from its origin, across and down.
pub fn island((reach, half): Point) -> String {
    // A curve through the midpoints of a rough polygon.
    let corners = COAST.map(|(x, y)| ((x * reach).round(), (y * half).round()));
    let onward = |index: usize| {
        let (a, b) = (corners[index % COAST.len()], corners[(index + 1) % COAST.len()]);
        format!("{} {}", a.0.midpoint(b.0), a.1.midpoint(b.1))
    };
    let bends = corners.iter().enumerate().map(|(i, (x, y))| format!("Q{x} {y} {}", onward(i)));
    let shore = format!(
        r#"<path id="island" d="M{}{}z" fill="{GRASS}" stroke="{SAND}" stroke-width="9"/>"#,
        onward(COAST.len() - 1),
        bends.collect::<String>(),
    );
    shore + &placed((reach - 22.0, 12.0), PALM)
}

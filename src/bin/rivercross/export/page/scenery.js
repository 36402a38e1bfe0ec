// Paints the landscape round a plan. The colours, by day and by night, are in the style sheet.

import { svg } from "page/dom.js";

/** @import { Box, Plan, Point } from "page/layout.js" */

/** @type {(name: string, d: string) => SVGElement} */
const shape = (name, d) => svg("path", { class: name, d });

/** @type {(name: string, at: Point, size?: number) => SVGElement} */
const prop = (name, [x, y], size = 1) =>
  svg("use", { href: `#${name}`, transform: `translate(${x} ${y}) scale(${size})` });

/**
 * Points spread evenly but in no visible pattern, the same each time.
 * @type {(count: number, box: Box) => Point[]}
 */
const scatter = (count, { x, y, width, height }) =>
  Array.from({ length: Math.round(count) }, (_, n) => [
    x + ((0.3 + n * 0.7549) % 1) * width,
    y + ((0.6 + n * 0.5698) % 1) * height,
  ]);

/** @param {Plan} plan */
function sky({ width, horizon }) {
  const air = { x: 0, y: 4, width, height: horizon * 0.6 };
  const rise = Math.min(horizon * 0.7, 54);
  /** @type {(name: string, hills: number, tall: number) => SVGElement} */
  const ridge = (name, hills, tall) => {
    const span = (width + 80) / hills;
    const hill = (/** @type {number} */ n) =>
      `q${span / 2} ${-tall * (n % 2 ? 1.1 : 1.7)} ${span} 0`;
    const line = Array.from({ length: hills }, (_, n) => hill(n)).join("");
    return shape(name, `M-40 ${horizon + 1}v${-tall * 0.15}${line}V${horizon + 1}z`);
  };
  return [
    svg("rect", { width, height: horizon + 1, fill: "url(#sky)" }),
    ...scatter(width / 16, air).map((at, n) => prop("star", at, 0.6 + (n % 3) * 0.3)),
    prop("sun", [width * 0.62, horizon * 0.4], Math.min(1.2, horizon / 60)),
    ...[0.12, 0.4, 0.86].map((share, n) => {
      return prop("cloud", [width * share, horizon * (0.4 + (n % 2) * 0.12)], rise / 48);
    }),
    ridge("far-hills", 3, rise),
    ridge("hills", 5, rise * 0.5),
  ];
}

/** @param {Plan} plan */
function banks({ width, height, horizon, isUpright, shores: [first, second] }) {
  if (isUpright) {
    const ripple = `q${width / 8} 7 ${width / 4} 0${`t${width / 4} 0`.repeat(4)}`;
    const [far, near] = [`M-20 ${first}${ripple}`, `M-60 ${second}${ripple}`];
    return [`${far}V${horizon}H-20z`, `${near}V${height + 20}H-60z`];
  }
  const drop = height - horizon;
  return [first, second].map((x, side) => {
    const [out, edge] = side ? [-1, width + 20] : [1, -20];
    const source = x + out * Math.min(70, (second - first) * 0.16);
    const bend = `C${x} ${horizon + 14} ${x - out * 8} ${horizon + drop * 0.25} ${x} ${horizon + drop * 0.5}`;
    return `M${edge} ${horizon}H${source}${bend}S${x - out * 4} ${height} ${x - out * 16} ${height + 20}H${edge}z`;
  });
}

/** @param {Box} ground */
function island({ x, y, width, height }) {
  const [left, right, top, bottom] = [x - 16, x + width + 16, y + 18, y + height + 20];
  const [midX, midY] = [(left + right) / 2, (top + bottom) / 2];
  return `M${midX} ${top}Q${right + 4} ${top - 6} ${right} ${midY}Q${right + 6} ${bottom + 4} ${midX} ${bottom}Q${left - 4} ${bottom + 6} ${left} ${midY}Q${left - 4} ${top - 2} ${midX} ${top}z`;
}

/** @param {Plan} plan */
function growth({ width, height, horizon, isUpright, shores: [first, second], grounds }) {
  const isInland = (/** @type {Point} */ [x, y]) =>
    (isUpright ? y : x) < first - 20 || (isUpright ? y : x) > second + 20;
  const isClear = (/** @type {Point} */ [x, y]) =>
    grounds.every(
      (g) => x < g.x - 8 || x > g.x + g.width + 8 || y < g.y || y > g.y + g.height + 34,
    );
  const land = { x: 0, y: horizon + 16, width, height: height - horizon - 16 };
  const plants = scatter((width * land.height) / 1500, land)
    .filter(isInland)
    .filter(isClear);
  const treeLine = isUpright
    ? [10, 32]
    : [14, 40, first * 0.62, first * 0.95, width - 18, width - first * 0.45, width - first * 0.8];
  return [
    ...treeLine.map((x, n) => prop(n % 3 ? "tree" : "pine", [x, horizon + 5], n % 2 ? 0.7 : 0.9)),
    ...plants.map((at, n) => prop(n % 3 ? "tuft" : "flower", at)),
  ];
}

/**
 * @param {Plan} plan
 * @param {string[]} names Of the places.
 */
export function landscape(plan, names) {
  const { width, height, grounds, signs } = plan;
  const lands = [...banks(plan), ...grounds.slice(1, -1).map(island)];
  const all = { x: 0, y: 0, width, height };
  /** @type {(name: string, parts: SVGElement[]) => SVGElement} */
  const layer = (name, parts) =>
    svg("svg", { class: name, width: width + 1, height: height + 1 }, ...parts);
  return [
    layer(
      "ripples",
      scatter((width * height) / 4200, all).map((at, n) => prop("wave", at, n % 2 ? 0.7 : 1)),
    ),
    layer("land", [
      ...["shallows", "sand", "grass"].flatMap((name) => lands.map((d) => shape(name, d))),
      ...sky(plan),
      ...growth(plan),
      ...signs.map(([x, y], place) => svg("text", { class: "sign", x, y }, names[place])),
    ]),
  ];
}

/** @param {number} length */
export function boat(length) {
  const [deck, keel] = [length / 2, length / 2 - 17];
  return svg(
    "svg",
    { viewBox: `${-deck} -8 ${length} 34`, width: length, height: 34 },
    svg("ellipse", { class: "wake", cy: 19, rx: deck, ry: 5.5 }),
    shape("hull", `M${-deck}-6q8 6 18 6H${keel}q10 0 17-6q-2 20-19 26H${2 - keel}q-17-6-19-26z`),
    shape("planks", `M${8 - deck} 7H${deck - 8}M${15 - deck} 13.5H${deck - 15}`),
    svg("path", { class: "paddle", d: "M0 3l-13 16m0 0l-6 3 2 3.5 4.5-2z" }),
  );
}

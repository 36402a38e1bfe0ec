// Where things stand. The river runs whichever way lets the figures be biggest.

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 *
 * @typedef {object} Needs
 * @property {number} spots The standing places that each shore must have.
 * @property {number} column The width of one, which is more if a figure wears a long note.
 * @property {number} row The height of one, which is more if figures wear notes.
 * @property {number} hull The boat's length.
 * @property {boolean} hasIsland
 *
 * @typedef {object} Plan In units in which a figure is 40 by 60.
 * @property {number} scale Pixels to a unit.
 * @property {number} width
 * @property {number} height
 * @property {number} horizon
 * @property {boolean} isUpright Whether the left bank is below the right one.
 * @property {[number, number]} shores The river's two edges: y if upright, else x.
 * @property {Box[]} grounds Where people stand, by place.
 * @property {Point[]} moorings The middle of the deck, by place.
 * @property {Point[]} signs
 */

export const SPOT = 46;
/** The scales at which a figure is big enough to tap, and as big as anyone needs. */
const TAPPABLE = 34 / SPOT;
const AMPLE = 1.1;
const SKY = 30;
const SIGN = 22;
const LANE = 84;
/** Bare ground on the far bank, so that those in a boat moored there hide nobody. */
const BEACH = 36;

/** @type {(needs: Needs, columns: number) => {width: number, height: number}} */
const block = ({ spots, column, row }, columns) => ({
  width: columns * column,
  height: Math.ceil(spots / columns) * row,
});

/** @type {<T>(needs: Needs, left: T, island: T, right: T) => T[]} */
const byPlace = (needs, left, island, right) =>
  needs.hasIsland ? [left, island, right] : [left, right];

/** @typedef {(needs: Needs, screen: Point, columns: number, isleColumns: number) => Plan} Planner */

/** @type {Planner} */
function sideBySide(needs, [across, down], columns, isleColumns) {
  const [bank, isle] = [block(needs, columns), block(needs, isleColumns)];
  const leastRiver = Math.max(2 * needs.hull + 70, needs.hasIsland ? isle.width + 130 : 0);
  const leastWidth = 2 * (bank.width + 44) + leastRiver;
  const depth = Math.max(bank.height + SIGN + 30, needs.hasIsland ? isle.height + LANE + 70 : 170);
  const scale = Math.min(across / leastWidth, down / (depth + 2 * SKY));
  const [width, height] = [across / scale, down / scale];
  const horizon = 2 * SKY + (height - depth - 2 * SKY) * 0.5;
  const shore = bank.width + 44 + (width - leastWidth) * 0.2;
  const [x, y] = [(shore - bank.width) / 2 - 6, (horizon + height - bank.height - SIGN) / 2];
  const island = { ...isle, x: (width - isle.width) / 2, y: horizon + 18 };
  const lane = needs.hasIsland ? island.y + isle.height + LANE + 12 : (horizon + height) / 2 + 30;
  const [berth, sign] = [shore + needs.hull / 2 + 12, x + bank.width / 2];
  return {
    ...{ scale, width, height, horizon, isUpright: false, shores: [shore, width - shore] },
    grounds: byPlace(needs, { ...bank, x, y }, island, { ...bank, x: width - x - bank.width, y }),
    moorings: byPlace(needs, [berth, lane], [width / 2, lane - 8], [width - berth, lane]),
    signs: byPlace(
      needs,
      [sign, y + bank.height + SIGN],
      [width / 2, island.y + isle.height + 16],
      [width - sign, y + bank.height + SIGN],
    ),
  };
}

/** @type {Planner} */
function upright(needs, [across, down], columns, isleColumns) {
  const [bank, isle] = [block(needs, columns), block(needs, isleColumns)];
  const beside = needs.hasIsland ? isle.width + 56 : 100;
  const between = needs.hasIsland ? isle.height + 96 : 128;
  const needed = 2 * (bank.height + SIGN) + SKY + between;
  const scale = Math.min(across / Math.max(bank.width + 12, needs.hull + beside), down / needed);
  const [width, height] = [across / scale, down / scale];
  const spare = height - needed;
  const horizon = SKY + spare * 0.3;
  const [far, near] = [
    horizon + bank.height + 14 + BEACH,
    height - bank.height - SIGN - 8 - spare * 0.1,
  ];
  const x = (width - bank.width) / 2;
  const island = { ...isle, x: width - isle.width - 24, y: (far + near - isle.height) / 2 - 8 };
  const berth = needs.hull / 2 + (needs.hasIsland ? 6 : (width - needs.hull) * 0.16);
  return {
    ...{ scale, width, height, horizon, isUpright: true, shores: [far, near] },
    grounds: byPlace(needs, { ...bank, x, y: near + 8 }, island, { ...bank, x, y: horizon - 2 }),
    moorings: byPlace(
      needs,
      [berth, near - 26],
      [island.x - needs.hull / 2 - 22, (far + near) / 2 + 14],
      [needs.hasIsland ? berth : width - berth, far + 12],
    ),
    signs: byPlace(
      needs,
      [40, height - 7],
      [island.x + isle.width / 2, island.y + isle.height + 15],
      [width - 44, horizon - 7],
    ),
  };
}

/**
 * @param {Needs} needs
 * @param {Point} screen The stage's size in pixels.
 * @param {boolean} [isUpright] Given, the river must run that way.
 */
export function plan(needs, screen, isUpright) {
  // Only the widths that leave rows as even as they can be, widest first.
  const rows = Array.from({ length: needs.spots }, (_, index) => index + 1);
  const widths = [...new Set(rows.map((count) => Math.ceil(needs.spots / count))), 1];
  const planners =
    isUpright === undefined ? [sideBySide, upright] : [isUpright ? upright : sideBySide];
  const plans = planners.flatMap((planner) =>
    widths.flatMap((bank) => widths.map((isle) => planner(needs, screen, bank, isle))),
  );
  // Left and right are truer side by side, so that wins a near tie, or if its figures are big.
  const merit = (/** @type {Plan} */ { scale, isUpright }) =>
    isUpright ? Math.min(scale, AMPLE) * 0.93 : scale;
  plans.sort((a, b) => b.scale - a.scale);
  return plans.reduce((best, next) => (merit(next) > merit(best) ? next : best));
}

/**
 * The least height, in pixels, at which the figures are big enough to tap, or as big as they get.
 * @param {Needs} needs
 * @param {number} width
 */
export function leastHeight(needs, width) {
  const wanted = Math.min(TAPPABLE, plan(needs, [width, 2 * width]).scale);
  let height = 200;
  while (plan(needs, [width, height]).scale < wanted) height += 10;
  return height;
}

/**
 * Where the feet go.
 * @param {Box} ground
 * @param {Needs} needs
 * @param {number} spot
 * @returns {Point}
 */
export function footing({ x, y, width }, { column, row }, spot) {
  const columns = Math.round(width / column);
  return [x + ((spot % columns) + 0.5) * column, y + Math.floor(spot / columns) * row + 62];
}

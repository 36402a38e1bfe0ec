// A puzzle's table, as `level.rs` writes it. What comes of a crossing is a look-up here.

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} plural
 * @property {number} count
 * @property {boolean} individual Whether the name needs no number.
 * @property {string} article What goes before an individual's name: `the ` or nothing.
 * @property {number} size The seats that one takes.
 * @property {boolean} rows
 * @property {number} worth What one counts for where numbers matter.
 * @property {string | null} goal `left`, `right` or `anywhere`, unless the goal is one state.
 * @property {string} figure An SVG group that stands on its origin, within 40 by 60.
 * @property {number | null} time
 *
 * @typedef {object} Crossing
 * @property {number[]} load How many of each kind.
 * @property {number} from A place.
 * @property {number} to
 * @property {number} cost Its time, which is 1 unless the puzzle is timed.
 * @property {string} line As `check` reads it.
 *
 * @typedef {object} Foul
 * @property {string} words
 * @property {number[]} victims Kinds.
 * @property {number[]} threats
 * @property {number} [place] Left out for the boat.
 *
 * @typedef {object} Position
 * @property {number[][]} people By place, then kind.
 * @property {number[]} boats By place.
 *
 * @typedef {object} Row
 * @property {number[]} moves Pairs: a crossing, then the state it reaches or `~` a foul.
 * @property {boolean} [won]
 * @property {number} [distance] The least cost to the goal, if there is a way and hints are on.
 *
 * @typedef {object} Level
 * @property {string} id Depends on the puzzle's content alone.
 * @property {string} title
 * @property {string[]} rules
 * @property {string} command The one that grades its moves.
 * @property {number} seats
 * @property {{code: string, name: string}[]} places From left to right.
 * @property {Kind[]} kinds
 * @property {boolean} timed
 * @property {boolean} hints
 * @property {Crossing[]} crossings
 * @property {Foul[]} fouls
 * @property {number | null} spoiled The foul of a start that is already lost.
 * @property {(Position & Row)[]} states The start is first.
 *
 * @typedef {object} Move
 * @property {Crossing} crossing
 * @property {number} before A state.
 * @property {number} after A state, unless there is a foul.
 * @property {Foul} [foul]
 */

/**
 * @param {string} packed JSON, deflated and then in base 64. Kinds give their figures by number.
 * @returns {Promise<Level[]>}
 */
export async function unpackLevels(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const json = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  const { levels, figures } = await new Response(json).json();
  for (const level of levels) {
    for (const kind of level.kinds) kind.figure = figures[kind.figure];
  }
  return levels;
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * The only one who can row, if there is such, who is spared climbing in each time.
 * @param {Level} level
 */
export function pilotOf({ kinds }) {
  const rowers = kinds.map(({ rows, count }) => (rows ? count : 0));
  return sum(rowers) === 1 ? rowers.indexOf(1) : undefined;
}

/** @param {Move[]} moves */
export const costOf = (moves) => sum(moves.map((move) => move.crossing.cost));

/**
 * Every crossing that can be made in a state, with what comes of it.
 * @param {Level} level
 * @param {number} before
 * @returns {Move[]}
 */
export function movesFrom(level, before) {
  const pairs = level.states[before].moves;
  return Array.from({ length: pairs.length / 2 }, (_, index) => {
    const after = pairs[2 * index + 1];
    const foul = after < 0 ? level.fouls[~after] : undefined;
    return { crossing: level.crossings[pairs[2 * index]], before, after, foul };
  });
}

/**
 * Where everyone stands once a crossing is made, safe or not.
 * @param {Level} level
 * @param {Move} move
 * @returns {Position}
 */
export function landing(level, { before, crossing: { load, from, to } }) {
  const { people, boats } = level.states[before];
  const gain = (/** @type {number} */ place) => Number(place === to) - Number(place === from);
  return {
    people: people.map((group, place) => group.map((n, kind) => n + gain(place) * load[kind])),
    boats: boats.map((n, place) => n + gain(place)),
  };
}

/**
 * A crossing's name in addresses and saved progress: `lr0.1x2` takes one of the first kind and
 * two of the second from left to right. It does not depend on how the table is numbered.
 * @param {Level} level
 * @param {Crossing} crossing
 */
export function codeOf({ places }, { load, from, to }) {
  const kinds = load.flatMap((n, kind) => (n === 0 ? [] : [n === 1 ? kind : `${kind}x${n}`]));
  return places[from].code + places[to].code + kinds.join(".");
}

/**
 * @param {Level} level
 * @param {number} state
 * @param {string} code
 */
export function moveCoded(level, state, code) {
  return movesFrom(level, state).find((move) => codeOf(level, move.crossing) === code);
}

// The shortest solutions, read off the table's distances.

import { movesFrom } from "page/level.js";

/** @import { Level, Move } from "page/level.js" */

/**
 * How much a move adds to the least total: 0 for a best one.
 * @param {Level} level
 * @param {Move} move
 */
export function waste({ states }, { before, after, crossing }) {
  return crossing.cost + (states[after]?.distance ?? Infinity) - (states[before].distance ?? 0);
}

/**
 * In the order in which `solve` breaks ties.
 * @param {Level} level
 * @param {number} state
 */
export function bestMoves(level, state) {
  return movesFrom(level, state).filter((move) => waste(level, move) === 0);
}

/**
 * How many shortest solutions there are from each state.
 * @param {Level} level
 */
export function countSolutions(level) {
  const { states } = level;
  const counts = states.map((state) => (state.won ? 1n : 0n));
  const distance = (/** @type {number} */ state) => states[state].distance ?? 0;
  const nearestFirst = [...states.keys()]
    .filter(distance)
    .sort((a, b) => distance(a) - distance(b));
  for (const state of nearestFirst) {
    for (const move of bestMoves(level, state)) counts[state] += counts[move.after];
  }
  return counts;
}

/**
 * The shortest solution from a state that has `rank` others before it.
 * @param {Level} level
 * @param {bigint[]} counts
 * @param {number} state
 * @param {bigint} rank
 */
export function solution(level, counts, state, rank) {
  /** @type {Move[]} */
  const route = [];
  let [options, skip] = [bestMoves(level, state), rank];
  while (options.length > 0) {
    const [move, ...others] = options;
    if (skip < counts[move.after]) {
      route.push(move);
      options = bestMoves(level, move.after);
    } else {
      [options, skip] = [others, skip - counts[move.after]];
    }
  }
  return route;
}

// The position in the page's address: `#puzzle=ID&moves=lr1x2-rl1&hinted`.

import { Game } from "./game.js";
import { lastPlayed, progressOf } from "./saved.js";

/** @import { Level } from "./level.js" */

/** @param {Game} game */
export function writeAddress({ level, code, isHelped, isInherited }) {
  const fields = [`puzzle=${level.id}`, code && `moves=${code}`, isHelped && "hinted"];
  try {
    // The state outlives a reload, but does not travel with a copied address.
    history.replaceState({ isInherited }, "", `#${fields.filter(Boolean).join("&")}`);
  } catch {
    // Sandboxed frames forbid this, and Safari rations it.
  }
}

/**
 * The attempt at a level that was left unfinished, or a new one.
 * @param {Level} level
 */
export function resumed(level) {
  const { moves, hinted, inherited } = progressOf(level.id);
  const game = Object.assign(new Game(level), { isHelped: hinted, isInherited: inherited });
  game.replay(moves);
  return game.isWon ? new Game(level) : game;
}

/**
 * The game that the address names, or else the one played last.
 * @param {Level[]} levels
 * @returns {{game: Game, isDamaged: boolean}}
 */
export function readAddress(levels) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const level = levels.find(({ id }) => id === fields.get("puzzle"));
  if (!level) {
    const last = lastPlayed();
    const game = resumed(levels.find(({ id }) => id === last) ?? levels[0]);
    return { game, isDamaged: location.hash.length > 1 };
  }
  const game = new Game(level);
  const isDamaged = !game.replay(fields.get("moves") ?? "");
  const saved = progressOf(level.id);
  const isOwn = saved.moves === game.code;
  game.isHelped = fields.has("hinted") || (isOwn && saved.hinted);
  game.isInherited = history.state?.isInherited ?? (isOwn ? saved.inherited : game.played > 0);
  return { game, isDamaged };
}

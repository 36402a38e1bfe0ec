// A game as saved progress, and back. One game never replaces another without setting it aside.

import { Game } from "page/game.js";
import { costOf } from "page/level.js";
import { nextTime, progressOf, saveProgress } from "page/saved.js";

/**
 * @import { Level } from "page/level.js"
 * @import { Attempt } from "page/saved.js"
 */

/** How many games Undo can bring back. */
const MOST_SET_ASIDE = 5;

/** @type {(game: Game) => Attempt} */
const attemptOf = ({ code, isHelped, isInherited }) => ({
  moves: code,
  hinted: isHelped,
  inherited: isInherited,
});

/** @type {(level: Level, attempt: Attempt, earlier: Attempt[]) => Game} */
function gameOf(level, { moves, hinted, inherited }, earlier) {
  const game = new Game(level);
  game.replay(moves);
  return Object.assign(game, { isHelped: hinted, isInherited: inherited, earlier });
}

/**
 * Puts an attempt where Undo finds it, unless the game only carries on from it.
 * @type {(game: Game, attempt: Attempt) => void}
 */
function setAside(game, attempt) {
  if (attempt.moves === "" || `${game.code}-`.startsWith(`${attempt.moves}-`)) return;
  game.earlier = [...game.earlier, attempt].slice(-MOST_SET_ASIDE);
}

/** @param {Level} level */
export function savedGame(level) {
  const progress = progressOf(level.id);
  return Object.assign(gameOf(level, progress, progress.earlier), { at: progress.at });
}

/**
 * The attempt at a level that was left unfinished, or a new one.
 * @param {Level} level
 */
export function resumed(level) {
  const game = savedGame(level);
  return game.isWon ? Object.assign(new Game(level), { at: game.at }) : game;
}

/**
 * Gives `next` the place of `game`, which Undo can bring back.
 * @type {(game: Game, next: Game) => Game}
 */
export function replaced(game, next) {
  Object.assign(next, { earlier: game.earlier, at: game.at, isVisit: game.isVisit });
  setAside(next, attemptOf(game));
  return next;
}

/**
 * The game that Undo brings back at the start of this one, or that Redo returns to at its end.
 * @type {(game: Game, way: 1 | -1) => Game | undefined}
 */
export function neighbour(game, way) {
  const { level, earlier, later, at } = game;
  if (way > 0) return later && Object.assign(later, { at });
  const attempt = earlier.at(-1);
  return (
    attempt && Object.assign(gameOf(level, attempt, earlier.slice(0, -1)), { at, later: game })
  );
}

/**
 * Makes a game the saved attempt at its level.
 * @param {Game} game
 * @param {string[]} tried What the map shows.
 */
export function saveGame(game, tried) {
  const { id } = game.level;
  const saved = savedGame(game.level);
  if (game.isVisit || game.at !== saved.at) setAside(game, attemptOf(saved));
  Object.assign(game, { isVisit: false, at: nextTime(id) });
  const way = game.isHelped || game.isInherited ? "helped" : "alone";
  const win = game.isWon ? { [way]: costOf(game.moves) } : {};
  saveProgress(id, { ...attemptOf(game), at: game.at, earlier: game.earlier, tried, ...win });
}

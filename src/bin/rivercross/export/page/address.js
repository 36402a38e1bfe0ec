// The position in the page's address: `#puzzle=ID&moves=lr1x2-rl1&hinted`.

import { resumed, savedGame } from "page/attempts.js";
import { Game } from "page/game.js";
import { lastPlayed, nextTime } from "page/saved.js";

/** @import { Level } from "page/level.js" */

const FIELDS = ["puzzle", "moves", "hinted"];
/** Milliseconds. */
const RETRY = 1000;
let retry = 0;

/** @param {Game} game */
export function addressOf({ level, code, isHelped }) {
  const fields = [`puzzle=${level.id}`, code && `moves=${code}`, isHelped && "hinted"];
  return `${location.href.split("#")[0]}#${fields.filter(Boolean).join("&")}`;
}

/** @param {Game} game */
export function writeAddress(game) {
  const { at, isInherited } = game;
  const isWritten = () => location.href === addressOf(game) && history.state?.at === at;
  clearTimeout(retry);
  try {
    // The state outlives a reload, but does not travel with a copied address.
    if (!isWritten()) history.replaceState({ at, isInherited }, "", addressOf(game));
  } catch {
    // Sandboxed frames forbid this, and Safari allows it 100 times in 30 seconds.
  }
  if (!isWritten()) retry = window.setTimeout(() => writeAddress(game), RETRY);
}

/**
 * The game that the address names, or else the one played last.
 * @param {Level[]} levels
 * @returns {{game: Game, fault?: string}}
 */
export function readAddress(levels) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const level = levels.find(({ id }) => id === fields.get("puzzle"));
  if (!level) {
    const game = resumed(levels.find(({ id }) => id === lastPlayed()) ?? levels[0]);
    const fault = "It is cut short, or is for a puzzle that this page does not have.";
    return location.hash ? { game, fault } : { game };
  }
  const saved = savedGame(level);
  // After a reload the address may be older than what this tab or another has saved since.
  if (history.state?.at < saved.at) return { game: saved };

  const visit = new Game(level);
  const isWhole =
    visit.replay(fields.get("moves") ?? "") && [...fields.keys()].every((k) => FIELDS.includes(k));
  const isOwn = `${saved.code}-`.startsWith(`${visit.code}-`);
  visit.isHelped = fields.has("hinted") || (isOwn && saved.isHelped);
  visit.isInherited = history.state?.isInherited ?? (!isOwn || saved.isInherited);
  Object.assign(visit, { isVisit: true, at: nextTime(level.id) });

  const game = visit.played === 0 ? resumed(level) : visit.code === saved.code ? saved : visit;
  // Where nothing can be stored, only the address remembers a hint.
  if (history.state && game.played === 0) game.isHelped ||= fields.has("hinted");
  const shown = game === visit ? "This is as far as it goes." : "Your own game is as you left it.";
  return isWhole ? { game } : { game, fault: `Part of it means nothing here. ${shown}` };
}

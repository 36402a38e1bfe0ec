// What the page says.

import { costOf } from "./level.js";
import { waste } from "./solutions.js";

/**
 * @import { Game } from "./game.js"
 * @import { Crossing, Level, Position } from "./level.js"
 * @typedef {{text: string, heading?: string, tone?: "lost" | "won" | "hint", stars?: number}} Message
 */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(level: Level, cost: number) => string} */
export const priced = (level, cost) => (level.timed ? `time ${cost}` : counted(cost, "crossing"));

/** @type {(level: Level, crossing: Crossing) => string} */
export const tripWords = (level, { who, to }) => `${who} to the ${level.places[to].name}`;

/** @type {(level: Level, position: Position) => string} */
export function positionWords({ places, kinds }, { people, boats }) {
  const sentences = places.map(({ name }, place) => {
    const present = kinds.flatMap(({ name, plural, count }, kind) => {
      const here = people[place][kind];
      return here === 0 ? [] : [count === 1 ? name : `${here} ${here === 1 ? name : plural}`];
    });
    if (boats[place] > 0) present.push(counted(boats[place], "boat"));
    return `On the ${name}: ${present.join(", ") || "nobody"}.`;
  });
  return sentences.join(" ");
}

/**
 * One star for a win, one for the fewest, one for needing no help.
 * @type {(level: Level, cost: number, isHelped: boolean) => number}
 */
export const starsFor = (level, cost, isHelped) =>
  1 + Number(!level.hints || cost === level.states[0].distance) + Number(!isHelped);

/** @type {(game: Game) => Message} */
function winMessage({ level, moves, isHelped, isInherited }) {
  const [cost, least] = [costOf(moves), level.states[0].distance];
  const best = level.timed ? "the least time" : "the fewest";
  const verdict = cost === least ? `That is ${best} possible` : `It can be done in ${least}`;
  const aids = [isHelped && "had help", isInherited && "began from a shared position"];
  const help = `You ${aids.filter(Boolean).join(" and ") || "had no help"}.`;
  return {
    tone: "won",
    heading: `Solved in ${priced(level, cost)}`,
    text: `${level.hints ? verdict : `This page does not tell ${best}`}. ${help}`,
    stars: level.hints ? starsFor(level, cost, isHelped || isInherited) : undefined,
  };
}

/**
 * How things stand after the last move.
 * @type {(game: Game) => Message}
 */
export function report(game) {
  const { level, last, foul, played, state } = game;
  if (foul) {
    // No capital, since it may start with a name in which letter case matters.
    return { tone: "lost", heading: last ? "Oh no," : "Lost already:", text: `${foul.words}!` };
  }
  if (game.isWon) return winMessage(game);
  if (!last) return { text: "Choose who gets in the boat, then send it across." };
  const isRepeat = game.moves.some((move) => move.before === state);
  const remark = isRepeat ? " You have been here before." : "";
  return { text: `Crossing ${played}: ${tripWords(level, last.crossing)}.${remark}` };
}

/**
 * The first stage of a hint: how far is left, and what the last move did.
 * @type {(game: Game) => Message}
 */
export function bearing({ level, state, last }) {
  const { distance } = level.states[state];
  if (distance === undefined) {
    return { tone: "hint", heading: "No solution", text: "No crossings lead to the goal." };
  }
  const lost = last ? waste(level, last) : 0;
  const verdict = lost ? `did not help: it adds ${priced(level, lost)}` : "helped";
  return {
    tone: "hint",
    heading: level.timed ? `Time ${distance} to go` : `${priced(level, distance)} to go`,
    text: `${last ? `Your last move ${verdict}. ` : ""}Ask again for the move.`,
  };
}

/** @param {Game} game */
export const movesText = ({ moves }) =>
  moves.map(({ crossing }, index) => `${index + 1}. ${crossing.line}\n`).join("");

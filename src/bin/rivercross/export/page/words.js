// What the page says.

import { costOf, sum } from "page/level.js";
import { waste } from "page/solutions.js";

/**
 * @import { Game } from "page/game.js"
 * @import { Crossing, Kind, Level, Move, Position } from "page/level.js"
 *
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [heading]
 * @property {"lost" | "won" | "hint"} [tone]
 * @property {number} [stars]
 * @property {string} [unseen] More, for a screen reader.
 */

/** @type {Message} */
export const COST_OF_HELP = {
  tone: "hint",
  heading: "Help costs a star",
  text: "After it, a win at this level earns two at most.",
};
export const RESTARTED = { text: "Back at the start. Undo brings your last game back." };
export const BROUGHT_BACK = { text: "Here is the game that you had before." };

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(level: Level, cost: number) => string} */
export const priced = (level, cost) => (level.timed ? `time ${cost}` : counted(cost, "crossing"));

/** @param {Level} level */
export function targetWords({ hints, timed, states: [{ distance }] }) {
  if (!hints) return "";
  return distance === undefined ? "no solution" : `${timed ? "least time" : "fewest"} ${distance}`;
}

/**
 * What a figure wears, so that nobody has to look it up in the rules.
 * @param {Kind} kind
 */
export const notesOf = ({ size, time, worth, goal }) =>
  [
    size !== 1 && (size === 0 ? "no seat" : `${size} seats`),
    time !== null && `time ${time}`,
    worth !== 1 && `worth ${worth}`,
    goal === "left" && "ends left",
    goal === "anywhere" && "any bank",
  ].filter((note) => note !== false);

/** @param {string[]} items */
const listed = (items) =>
  items.length < 2
    ? (items[0] ?? "nobody")
    : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;

/** @type {(kind: Kind, count: number) => string} `the goat`, `Alice`, `2 hens`. */
const named = ({ individual, article, name, plural }, count) =>
  individual ? article + name : `${count} ${count === 1 ? name : plural}`;

/** @type {(kinds: Kind[], group: number[], name?: typeof named) => string[]} */
const members = (kinds, group, name = named) =>
  kinds.flatMap((kind, index) => (group[index] > 0 ? [name(kind, group[index])] : []));

/** @type {(level: Level, crossing: Crossing) => string} */
export const tripWords = ({ kinds, places }, { load, to }) =>
  `${listed(members(kinds, load))} to the ${places[to].name}`;

/** @type {(level: Level, crossing: Crossing) => string} For the list of moves. */
export function logWords(level, crossing) {
  const { load, from, to } = crossing;
  const who =
    level.places.length > 2 ? tripWords(level, crossing) : listed(members(level.kinds, load));
  return `${from < to ? "→" : "←"} ${who}`;
}

/** @type {(level: Level, position: Position) => string} */
export function positionWords({ places, kinds }, { people, boats }) {
  const sentences = places.map(({ name }, place) => {
    const present = members(kinds, people[place]);
    if (boats[place] > 0) present.push(counted(boats[place], "boat"));
    return `On the ${name}: ${present.join(", ") || "nobody"}.`;
  });
  return sentences.join(" ");
}

/**
 * Who is in the boat or, in a newcomer's lesson, what to tap next.
 * @type {(game: Game, lesson?: Move) => string}
 */
export function loadWords({ level: { kinds, places }, load }, lesson) {
  const aboard = `In the boat: ${listed(members(kinds, load))}.`;
  const missing = lesson?.crossing.load.map((count, kind) => count - load[kind]);
  if (!lesson || !missing || missing.some((count) => count < 0)) return aboard;
  return sum(missing) > 0
    ? `To begin, tap ${listed(members(kinds, missing))}. Whoever you tap gets in the boat, or out.`
    : `${aboard} Now tap “To the ${places[lesson.crossing.to].name}”.`;
}

/** @type {(game: Game, kind: number, place: number) => string} */
export function whyNotAboard({ level, position, load }, kind, place) {
  const { individual, article, name } = level.kinds[kind];
  const who = individual ? article + name : `${load[kind] > 0 ? "another" : "the"} ${name}`;
  if (position.boats[place] === 0) return `No boat is at the ${level.places[place].name}.`;
  if (position.people[place][kind] > 0) return `The boat has no room for ${who}.`;
  return individual ? `The boat is not where ${who} is.` : `No ${name} is by the boat.`;
}

/** @param {Game} game */
export function whyNotAcross(game) {
  if (sum(game.load) === 0) return "The boat cannot cross with nobody in it.";
  if (game.carrying().length > 0) return "The boat cannot go straight there.";
  const aboard = members(game.level.kinds, game.load, (kind) =>
    kind.individual ? named(kind, 1) : kind.plural,
  );
  return `The boat stays put: ${listed(aboard)} cannot row.`;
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
 * @type {(game: Game, lesson?: Move) => Message}
 */
export function report(game, lesson) {
  const { level, last, foul, played, state } = game;
  if (foul) {
    // No capital, since it may start with a name in which letter case matters.
    return { tone: "lost", heading: last ? "Oh no," : "Lost already:", text: `${foul.words}!` };
  }
  if (game.isWon) return winMessage(game);
  if (lesson) return { text: loadWords(game, lesson) };
  if (!last) return { text: "Tap who gets in the boat, then send it across." };
  const isRepeat = game.moves.some((move) => move.before === state);
  const remark = isRepeat ? " You have been here before." : "";
  const text = `Crossing ${played}: ${tripWords(level, last.crossing)}.${remark}`;
  return game.isVisit && game.isInherited
    ? { tone: "hint", heading: "From a link", text }
    : { text };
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

/**
 * The moves as `check` reads them, under the command that grades them.
 * @param {Game} game
 */
export function movesText({ level, moves }) {
  const lines = moves.map(({ crossing }, index) => `${index + 1}. ${crossing.line}\n`);
  return `# ${level.command}\n${lines.join("")}`;
}

// The map of the states that the player has found. A column is a number of crossings from the start.

import { byId, svg } from "page/dom.js";
import { codeOf, moveCoded, movesFrom, sum } from "page/level.js";
import { positionWords } from "page/words.js";

/**
 * @import { Game } from "page/game.js"
 * @import { Level, Move } from "page/level.js"
 */

const PITCH = 34;
/** The map keeps this scale however big it grows, and scrolls. */
const UNITS_TO_A_REM = 14;

export class Chart {
  /** @type {Map<string, Move>} In the order in which they were first made. */
  tried = new Map();

  /**
   * @param {Level} level
   * @param {string[]} saved The keys of `tried`, from an earlier visit.
   */
  constructor(level, saved) {
    this.level = level;
    /** Of every state that play can reach, which stops at a win. */
    this.depths = new Map([[0, 0]]);
    for (const [state, depth] of this.depths) {
      for (const { after, foul } of level.states[state].won ? [] : movesFrom(level, state)) {
        if (!foul && !this.depths.has(after)) this.depths.set(after, depth + 1);
      }
    }
    const known = new Map([[this.#name(0), 0]]);
    for (const [name, code] of saved.map((key) => key.split(" "))) {
      const state = known.get(name);
      const move = state === undefined ? undefined : moveCoded(level, state, code);
      if (move) this.add(move);
      if (move && !move.foul) known.set(this.#name(move.after), move.after);
    }
  }

  /** @param {number} state */
  #name(state) {
    const { people, boats } = this.level.states[state];
    return people.map((group, place) => [...group, boats[place]].join(".")).join("/");
  }

  /** @param {Move} move */
  add(move) {
    this.tried.set(`${this.#name(move.before)} ${codeOf(this.level, move.crossing)}`, move);
  }

  /**
   * @param {Game} game
   * @param {number} first The fewest moves that it may be taken back to.
   * @param {(played: number) => void} goTo
   */
  draw(game, first, goTo) {
    const moves = [...this.tried.values(), ...game.moves];
    const safe = moves.filter((move) => !move.foul);
    /** @type {number[]} */
    const filled = [];
    /** @type {Map<number, number[]>} */
    const points = new Map();
    for (const state of new Set([0, ...safe.map((move) => move.after)])) {
      const column = this.depths.get(state) ?? 0;
      const row = filled[column] ?? 0;
      filled[column] = row + 1;
      points.set(state, [column * PITCH, (row % 2 ? -(row + 1) / 2 : row / 2) * PITCH]);
    }
    /** @type {(name: string, route: Move[]) => SVGElement} */
    const trail = (name, route) => {
      const legs = route.map(({ before, after }) => `M${points.get(before)}L${points.get(after)}`);
      return svg("path", { class: name, d: legs.join("") });
    };
    const visits = [0, ...game.line.map((move) => move.after)];
    const mishaps = new Set(moves.filter((move) => move.foul).map((move) => move.before));
    const nodes = [...points].map(([state, point]) => {
      const row = this.level.states[state];
      const marks = [
        state === game.state && "here",
        row.won && "goal",
        visits.includes(state, first) && "on-line",
      ];
      const words = positionWords(this.level, row);
      const node = svg(
        "g",
        { class: marks.filter(Boolean).join(" "), transform: `translate(${point})` },
        svg("title", {}, words),
        svg("circle", { r: 12 }),
        svg("text", { y: 4 }, row.won ? "★" : `${sum(row.people.at(-1) ?? [])}`),
        mishaps.has(state) ? svg("path", { class: "mishap", d: "M8-15l6 6m0-6l-6 6" }) : "",
      );
      node.onclick = () => {
        if (visits.includes(state, first)) goTo(visits.indexOf(state, first));
        byId("map-note").textContent = words;
      };
      return node;
    });

    const width = filled.length * PITCH;
    const height = (Math.max(3, ...filled.filter(Boolean)) | 1) * PITCH;
    const route = game.moves.filter((move) => !move.foul);
    const viewBox = `${-PITCH / 2} ${-height / 2} ${width} ${height}`;
    const picture = svg("svg", { viewBox }, trail("known", safe), trail("route", route), ...nodes);
    picture.style.width = `${width / UNITS_TO_A_REM}rem`;
    const frame = byId("map");
    frame.replaceChildren(picture);
    const [x, y] = points.get(game.state) ?? [0, 0];
    const scale = picture.getBoundingClientRect().width / width;
    frame.scrollLeft = (x + PITCH / 2) * scale - frame.clientWidth / 2;
    frame.scrollTop = (y + height / 2) * scale - frame.clientHeight / 2;

    const isProof = points.size === this.depths.size && !this.level.states.some(({ won }) => won);
    byId("found").textContent = `${points.size} of ${this.depths.size} positions found`;
    byId("map-note").textContent = isProof
      ? "You have been everywhere, and the goal is nowhere: that proves it cannot be done."
      : "Each counts those on the right bank; × marks a losing move. Tap a blue one to return to it, or a grey one to see who is where.";
  }
}

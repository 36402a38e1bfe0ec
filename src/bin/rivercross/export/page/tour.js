// Looking through the shortest solutions, on a copy of the game.

import { Game } from "./game.js";
import { countSolutions, solution } from "./solutions.js";
import { tripWords } from "./words.js";

/**
 * @import { Level, Move } from "./level.js"
 * @import { Message } from "./words.js"
 */

export class Tour {
  rank = 0n;
  isRunning = false;

  /**
   * @param {Level} level
   * @param {Move[]} opening The moves that every solution shown starts with.
   */
  constructor(level, opening) {
    this.opening = opening;
    this.start = opening.at(-1)?.after ?? 0;
    this.counts = countSolutions(level);
    this.total = this.counts[this.start];
    this.game = new Game(level);
    this.turn(0n);
  }

  /** @returns {Message} */
  get caption() {
    const { level, last, played, line } = this.game;
    const heading = `A shortest way from ${this.opening.length ? "your position" : "the start"}`;
    if (!last || played === this.opening.length) {
      return { tone: "hint", heading, text: "Play it, or go through it a step at a time." };
    }
    const text = `Crossing ${played} of ${line.length}: ${tripWords(level, last.crossing)}.`;
    return { tone: "hint", heading, text };
  }

  /** @param {bigint} by How many solutions to go on, round and round. */
  turn(by) {
    const { game, opening } = this;
    this.rank = (this.rank + by + this.total) % this.total;
    game.line = [...opening, ...solution(game.level, this.counts, this.start, this.rank)];
    game.goTo(opening.length);
  }
}

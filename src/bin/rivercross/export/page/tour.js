// Looking through the shortest solutions, on a copy of the game.

import { Game } from "page/game.js";
import { countSolutions, solution } from "page/solutions.js";
import { tripWords } from "page/words.js";

/**
 * @import { Move } from "page/level.js"
 * @import { Message } from "page/words.js"
 */

export class Tour {
  rank = 0n;
  isRunning = false;

  /**
   * @param {Game} own
   * @param {boolean} isWatching Whether it carries on from the player's moves, and ends in a win.
   */
  constructor({ level, moves, isWon, isInherited }, isWatching) {
    this.isWatching = isWatching;
    /** @type {Move[]} The moves that every solution shown starts with. */
    this.opening = isWatching && !isWon ? moves.filter((move) => !move.foul) : [];
    this.start = this.opening.at(-1)?.after ?? 0;
    this.counts = countSolutions(level);
    this.total = this.counts[this.start];
    this.game = new Game(level);
    this.game.isHelped = true;
    this.game.isInherited = isInherited && this.opening.length > 0;
    this.turn(0n);
  }

  /** @returns {Message} */
  get caption() {
    const { level, last, played, line, isWon } = this.game;
    const heading = `A shortest way from ${this.opening.length ? "your position" : "the start"}`;
    if (!last || played === this.opening.length) {
      return { tone: "hint", heading, text: "Play it, or go through it a step at a time." };
    }
    const text = `Crossing ${played} of ${line.length}: ${tripWords(level, last.crossing)}.`;
    return { tone: "hint", heading, text: isWon ? `${text} That solves it.` : text };
  }

  /** The game on show, without the moves to come. */
  handOver() {
    return Object.assign(this.game, { line: this.game.moves });
  }

  /** @param {bigint} by How many solutions to go on, round and round. */
  turn(by) {
    const { game, opening } = this;
    this.rank = (this.rank + by + this.total) % this.total;
    game.line = [...opening, ...solution(game.level, this.counts, this.start, this.rank)];
    game.goTo(opening.length);
  }
}

// One attempt at a level: the moves made, those undone, and who is in the boat.

import { codeOf, landing, moveCoded, movesFrom, pilotOf, sum } from "page/level.js";

/**
 * @import { Level, Move } from "page/level.js"
 * @import { Attempt } from "page/saved.js"
 */

export class Game {
  /** @type {Move[]} */
  line = [];
  /** How much of the line is played. The rest can be redone. */
  played = 0;
  isHelped = false;
  /** Whether its first moves came with someone else's address. */
  isInherited = false;
  /** Whether it came from an address, and is not to be saved until the player moves. */
  isVisit = false;
  /** When it was last saved, or for a visit, opened. */
  at = 0;
  /** @type {Attempt[]} The games that it replaced, which Undo brings back. */
  earlier = [];
  /** @type {Game | undefined} The game that Undo left for this one, which Redo returns to. */
  later;
  /** The place where the boat is being loaded. */
  dock = 0;
  /** @type {number[]} */
  load = [];

  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.goTo(0);
  }

  get moves() {
    return this.line.slice(0, this.played);
  }

  /** @returns {Move | undefined} */
  get last() {
    return this.line[this.played - 1];
  }

  /** The last state that was safe. */
  get state() {
    return this.last?.foul ? this.last.before : (this.last?.after ?? 0);
  }

  get position() {
    return this.last ? landing(this.level, this.last) : this.level.states[0];
  }

  get foul() {
    const { spoiled, fouls } = this.level;
    return spoiled === null ? this.last?.foul : fouls[spoiled];
  }

  get isWon() {
    return !this.foul && this.level.states[this.state].won === true;
  }

  get isOver() {
    return this.isWon || this.foul !== undefined;
  }

  get options() {
    return this.isOver ? [] : movesFrom(this.level, this.state);
  }

  /** The places that the boat at the dock can make for. */
  get destinations() {
    const trips = this.options.filter((move) => move.crossing.from === this.dock);
    return [...new Set(trips.map((move) => move.crossing.to))].sort();
  }

  /** The moves that carry those in the boat. There are none if nobody in it can row. */
  carrying() {
    const wanted = this.load.join();
    return this.options.filter(({ crossing }) => {
      return crossing.from === this.dock && crossing.load.join() === wanted;
    });
  }

  /**
   * @param {number} kind
   * @param {number} place
   * @returns {boolean} Whether there was a boat with room.
   */
  board(kind, place) {
    const load = this.load.map((n, each) => (place === this.dock ? n : 0) + Number(each === kind));
    const { people, boats } = this.position;
    if (this.isOver || boats[place] === 0 || people[place][kind] < load[kind]) return false;
    const { kinds, seats } = this.level;
    if (sum(load.map((n, each) => n * kinds[each].size)) > seats) return false;
    [this.load, this.dock] = [load, place];
    return true;
  }

  /** @param {number} [kind] One of this kind, or else everyone. */
  alight(kind) {
    this.load = this.load.map((n, each) => (kind === undefined ? 0 : n - Number(each === kind)));
  }

  /** @param {Move} move */
  play(move) {
    this.line = [...this.moves, move];
    this.later = undefined;
    this.goTo(this.played + 1);
  }

  /** @param {number} played */
  goTo(played) {
    this.played = played;
    const { boats } = this.position;
    this.dock = this.last?.crossing.to ?? boats.findIndex((count) => count > 0);
    this.load = this.level.kinds.map(() => 0);
    const pilot = pilotOf(this.level);
    if (pilot !== undefined) this.board(pilot, this.dock);
  }

  /** The moves made, as addresses and saved progress hold them. */
  get code() {
    return this.moves.map((move) => codeOf(this.level, move.crossing)).join("-");
  }

  /**
   * Plays as much of a code as makes sense.
   * @param {string} code
   * @returns {boolean} Whether that was all of it.
   */
  replay(code) {
    return (code ? code.split("-") : []).every((word) => {
      const move = this.isOver ? undefined : moveCoded(this.level, this.state, word);
      if (move) this.play(move);
      return move !== undefined;
    });
  }
}

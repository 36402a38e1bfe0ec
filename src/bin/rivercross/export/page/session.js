// What each action of the player does to the game, and what is shown and saved after it.

import { writeAddress } from "page/address.js";
import { neighbour, replaced, resumed, savedGame, saveGame } from "page/attempts.js";
import { byId, prefersStillness } from "page/dom.js";
import { Game } from "page/game.js";
import { bestWin } from "page/ladder.js";
import { sum } from "page/level.js";
import { Chart } from "page/map.js";
import { offer, say, showLevel, showProgress } from "page/panels.js";
import { progressOf, saveProgress } from "page/saved.js";
import { poseOf, Scene } from "page/scene.js";
import { bestMoves } from "page/solutions.js";
import { Timeline } from "page/timeline.js";
import { Tour } from "page/tour.js";
import * as words from "page/words.js";

/**
 * @import { Level, Move } from "page/level.js"
 * @import { Offer } from "page/panels.js"
 * @import { Person, Pose } from "page/scene.js"
 * @import { Message } from "page/words.js"
 */

/** Milliseconds. The style sheet's transitions take as long. */
const WALK = 260;
const SAIL = 850;
const LINGER = 700;

const HELPS = { hint: "Give me a hint", watch: "Solve it for me", solutions: "Show solutions" };

export class Session {
  /** @type {Tour | undefined} */
  tour;
  /** Whether the first stage of a hint has been given for this position. */
  #hasBearing = false;
  /** @type {keyof typeof HELPS | undefined} The help whose cost is on show. */
  #warnedOf;
  #timeline = new Timeline();
  #nextStep = 0;

  /**
   * @param {Game} game
   * @param {Level[]} levels
   * @param {(game: Game, message?: Message) => void} open Puts another session in this one's place.
   * @param {Message} [message] What to say first, in place of how things stand.
   */
  constructor(game, levels, open, message) {
    const { level } = game;
    this.own = game;
    this.levels = levels;
    this.open = open;
    showLevel(level, levels);
    this.chart = new Chart(level, progressOf(level.id).tried);
    for (const move of game.moves) this.chart.add(move);
    this.scene = new Scene(level, poseOf(game), {
      choose: (person) => this.choose(person),
      launch: this.#whenMoored(() => this.send()),
    });
    this.#arrive(message);
  }

  /** The game on show. */
  get game() {
    return this.tour?.game ?? this.own;
  }

  /** Brings everything that moves to rest. Each action starts with this. */
  settle() {
    if (this.tour) this.tour.isRunning = false;
    clearTimeout(this.#nextStep);
    this.#timeline.finish();
    showProgress(this.own, this.tour);
  }

  /** Stops for good, with nothing more shown or saved. */
  close() {
    clearTimeout(this.#nextStep);
    this.#timeline.cancel();
  }

  /** Shows what another tab has played since. */
  catchUp() {
    const { level, at, isVisit } = this.own;
    if (!this.tour && !isVisit && progressOf(level.id).at > at) this.open(savedGame(level));
  }

  /** @param {Pick<Person, "kind" | "place" | "isAboard">} person */
  choose({ kind, place, isAboard }) {
    const { chosen } = this.scene;
    this.settle();
    this.scene.chosen = chosen;
    const { game } = this;
    if (this.tour || game.isOver) return this.#arrive();
    if (isAboard) game.alight(kind);
    else if (!game.board(kind, place)) return this.#refuse(words.whyNotAboard(game, kind, place));
    this.#showLoad();
  }

  /** @param {number} kind Boards one more, or if that cannot be, puts them all ashore. */
  chooseKind(kind) {
    this.settle();
    const { game } = this;
    if (this.tour || game.isOver || kind >= game.load.length) return;
    const places = [game.dock, ...(sum(game.load) ? [] : game.level.places.keys())];
    if (places.some((place) => game.board(kind, place))) return this.#showLoad();
    if (game.load[kind] === 0) return this.#refuse(words.whyNotAboard(game, kind, game.dock));
    while (game.load[kind] > 0) game.alight(kind);
    this.#showLoad();
  }

  unload() {
    this.settle();
    if (this.game.isOver) return;
    this.game.alight();
    this.#showLoad();
  }

  /** @param {number} [to] May be left out where there is no choice. */
  send(to) {
    this.settle();
    const { game } = this;
    if (this.tour || game.isOver || to === game.dock) return;
    const moves = game.carrying().filter(({ crossing }) => crossing.to === (to ?? crossing.to));
    if (moves.length === 0) return this.#refuse(words.whyNotAcross(game));
    if (moves.length > 1) return say({ text: "Choose where the boat should land." });
    const [move] = moves;
    const before = poseOf(game);
    // Help takes nothing from a win that stands, but counts for every move after it.
    game.isHelped ||= progressOf(game.level.id).told;
    game.play(move);
    this.chart.add(move);
    this.#save();
    this.#sail(before, move.crossing.load, move.crossing.from, move.crossing.to);
  }

  /** @param {1 | -1} way Redo or undo. */
  step(way) {
    const { game, tour } = this;
    const move = game.line[way > 0 ? game.played : game.played - 1];
    const other = move || tour ? undefined : neighbour(game, way);
    if (other) return this.#switchTo(other, way < 0 ? words.BROUGHT_BACK : undefined);
    if (!move || game.played + way < (tour?.opening.length ?? 0)) return this.#arrive();
    const { load, from, to } = move.crossing;
    const before = poseOf(game);
    this.#rewind(game.played + way);
    if (way > 0) return this.#sail(before, load, from, to);
    game.dock = from;
    if (game.carrying().length === 0) game.alight();
    this.#sail(before, load, to, from);
  }

  /** @param {number} played */
  goTo(played) {
    this.settle();
    this.#rewind(played);
    this.#arrive();
  }

  restart() {
    const { own } = this;
    if (this.tour) return this.turn(0n);
    const fresh = replaced(own, new Game(own.level));
    this.#switchTo(fresh, fresh.earlier.length > 0 ? words.RESTARTED : undefined);
  }

  /**
   * Gives help, but if that would cost a star, says so first.
   * @param {keyof typeof HELPS} what
   */
  help(what) {
    const { own } = this;
    const { level } = own;
    const isSolvable = level.states[0].distance !== undefined;
    if (!level.hints || (what === "hint" ? this.tour || own.isOver : !isSolvable)) return;
    byId("desk").scrollIntoView({ block: "nearest" });
    byId("stage").scrollIntoView({ block: "nearest" });
    const isFree = !isSolvable || progressOf(level.id).told || bestWin(level)?.stars === 3;
    if (!isFree && this.#warnedOf !== what) {
      this.#show(words.COST_OF_HELP, [
        { label: HELPS[what], act: () => this.help(what) },
        { label: "No, thanks", act: () => this.#arrive(), isIdle: true },
      ]);
      this.#warnedOf = what;
      return;
    }
    saveProgress(level.id, { told: true });
    own.isHelped ||= !own.isWon;
    writeAddress(own);
    if (what === "hint") return this.#hint();
    this.tour = new Tour(own, what === "watch");
    this.#arrive();
    byId("run").focus({ preventScroll: true });
    if (what === "watch") this.run();
  }

  run() {
    const { tour } = this;
    if (!tour) return;
    if (tour.game.isWon) tour.turn(0n);
    tour.isRunning = true;
    this.step(1);
  }

  /** @param {bigint} by */
  turn(by) {
    this.tour?.turn(by);
    this.#arrive();
  }

  /** Makes the solution on show, as far as it has gone, the player's own game. */
  takeOver() {
    if (!this.tour) return;
    this.own = replaced(this.own, this.tour.handOver());
    for (const move of this.own.moves) this.chart.add(move);
    this.#save();
    this.leaveTour();
  }

  leaveTour() {
    this.tour = undefined;
    this.#arrive();
    byId("offers").querySelector("button")?.focus({ preventScroll: true });
    this.catchUp();
  }

  #hint() {
    const { game } = this;
    const [move] = bestMoves(game.level, game.state);
    if (!move || !this.#hasBearing) {
      this.#hasBearing = move !== undefined;
      return this.#show(words.bearing(game));
    }
    [game.load, game.dock] = [move.crossing.load, move.crossing.from];
    const text = `Send ${words.tripWords(game.level, move.crossing)}.`;
    this.#show({ tone: "hint", heading: "The best move", text }, this.#offers(move.crossing.to));
  }

  /** @returns {Move | undefined} The move that a newcomer is shown, free, to learn how to play. */
  get #lesson() {
    const { level, line } = this.game;
    const isFirst = this.levels.length > 1 && level === this.levels[0];
    return isFirst && line.length === 0 && !bestWin(level) ? bestMoves(level, 0)[0] : undefined;
  }

  #save() {
    saveGame(this.own, [...this.chart.tried.keys()]);
    writeAddress(this.own);
  }

  /** @param {number} played Looking back and forth through a link or a solution saves nothing. */
  #rewind(played) {
    this.game.goTo(played);
    if (!this.tour && !this.own.isVisit) this.#save();
  }

  /** @type {(game: Game, message?: Message) => void} */
  #switchTo(game, message) {
    this.own = game;
    this.#save();
    this.open(game, message);
  }

  /**
   * Shows a load boarding, crossing and landing. The game has already moved.
   * @type {(before: Pose, load: number[], from: number, to: number) => void}
   */
  #sail(before, load, from, to) {
    const { position, adriftFrom } = poseOf(this.game);
    const pace = prefersStillness() ? 0 : 1;
    const isSeated = before.dock === from && before.load.join() === load.join();
    const boarded = { position: before.position, dock: from, load, adriftFrom: before.adriftFrom };
    this.#timeline.play([
      [() => this.scene.show(boarded, "walk"), isSeated ? 0 : pace * WALK],
      [() => this.scene.show({ position, dock: to, load, adriftFrom }, "sail"), pace * SAIL],
      [() => this.#arrive(), 0],
    ]);
  }

  /**
   * While the boat is under way, it and the big buttons are out of date: a tap only lands it.
   * @param {() => void} act
   */
  #whenMoored(act) {
    return () => (this.#timeline.isPlaying ? this.settle() : act());
  }

  /** @param {Message} [message] */
  #arrive(message) {
    const { game, tour } = this;
    if (tour?.isWatching && game.isWon) return this.takeOver();
    this.#hasBearing = false;
    if (tour && game.isWon) tour.isRunning = false;
    if (tour?.isRunning) {
      const pause = LINGER + (prefersStillness() ? SAIL : 0);
      this.#nextStep = window.setTimeout(() => this.step(1), pause);
    }
    writeAddress(this.own);
    const news = message ?? tour?.caption ?? words.report(game, this.#lesson);
    this.#show({ ...news, unseen: words.positionWords(game.level, game.position) });
    this.chart.draw(game, tour?.opening.length ?? 0, (played) => this.goTo(played));
  }

  /** @param {string} text */
  #refuse(text) {
    this.scene.chosen = undefined;
    this.scene.refuse();
    this.#show({ text });
  }

  #showLoad() {
    this.#show({ text: words.loadWords(this.game, this.#lesson) });
  }

  /** @type {(message: Message, offers?: Offer[]) => void} */
  #show(message, offers = this.#offers()) {
    this.#warnedOf = undefined;
    this.scene.show({ ...poseOf(this.game), wanted: this.#lesson?.crossing.load }, "walk");
    say(message);
    offer(offers.map((each) => ({ ...each, act: this.#whenMoored(each.act) })));
    showProgress(this.own, this.tour);
    byId("hint-name").textContent = this.#hasBearing ? "Reveal" : "Hint";
  }

  /**
   * @param {number} [advised] The landing place to stand out.
   * @returns {Offer[]}
   */
  #offers(advised) {
    const { game, levels } = this;
    const { level } = game;
    const mine = game.isVisit ? resumed(level) : undefined;
    const back = mine?.played
      ? [{ label: "My game", act: () => this.open(mine), isIdle: true }]
      : [];
    if (game.foul)
      return game.last ? [{ label: "Undo that move", act: () => this.step(-1) }, ...back] : [];
    if (game.isWon) {
      const next = levels[levels.indexOf(level) + 1];
      const again = { label: "Play again", act: () => this.restart(), isIdle: next !== undefined };
      const onward = () => {
        saveProgress(next.id);
        this.open(resumed(next));
      };
      return [...(next ? [{ label: "Next level", act: onward }] : []), again, ...back];
    }
    const [loaded] = game.carrying();
    const time = loaded && level.timed ? ` (time ${loaded.crossing.cost})` : "";
    const trips = game.destinations.map((to) => {
      const label = `To the ${level.places[to].name}${time}`;
      return { label, act: () => this.send(to), isIdle: !loaded || to !== (advised ?? to) };
    });
    return [...trips, ...back];
  }
}

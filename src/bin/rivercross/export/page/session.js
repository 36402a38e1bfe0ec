// What each action of the player does to the game, and what is shown and saved after it.

import { resumed, writeAddress } from "./address.js";
import { byId, prefersStillness } from "./dom.js";
import { Game } from "./game.js";
import { costOf, sum } from "./level.js";
import { Chart } from "./map.js";
import { offer, say, showLevel, showProgress } from "./panels.js";
import { progressOf, saveProgress, saveWin } from "./saved.js";
import { Scene } from "./scene.js";
import { bestMoves } from "./solutions.js";
import { Timeline } from "./timeline.js";
import { Tour } from "./tour.js";
import { bearing, report, tripWords } from "./words.js";

/**
 * @import { Level } from "./level.js"
 * @import { Offer } from "./panels.js"
 * @import { Person, Pose } from "./scene.js"
 * @import { Message } from "./words.js"
 */

/** Milliseconds. The style sheet's transitions take as long. */
const WALK = 260;
const SAIL = 850;
const LINGER = 700;

/** @type {(game: Game) => Pose} */
function poseOf({ position, dock, load, foul, isWon, last }) {
  const adrift = foul && foul.place === undefined ? last?.crossing : undefined;
  return { position, dock, load: adrift?.load ?? load, adriftFrom: adrift?.from, foul, isWon };
}

export class Session {
  /** @type {Tour | undefined} */
  tour;
  /** Whether the first stage of a hint has been given for this position. */
  hasBearing = false;
  /** Seeing the solutions takes nothing from a win that stands, but helps any move after it. */
  #hasToured = false;
  #timeline = new Timeline();
  #nextStep = 0;

  /**
   * @param {Game} game
   * @param {Level[]} levels
   * @param {(game: Game) => void} open Puts another session in this one's place.
   */
  constructor(game, levels, open) {
    const { level } = game;
    this.own = game;
    this.levels = levels;
    this.open = open;
    showLevel(level, levels);
    this.chart = new Chart(level, progressOf(level.id).tried);
    for (const move of game.moves) this.chart.add(move);
    this.scene = new Scene(level, poseOf(game), {
      choose: (person) => this.choose(person),
      launch: () => this.send(),
    });
    this.#arrive();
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
    showProgress(this.game, this.tour);
  }

  /** @param {Pick<Person, "kind" | "place" | "isAboard">} person */
  choose(person) {
    const { chosen } = this.scene;
    this.settle();
    this.scene.chosen = chosen;
    const { game } = this;
    const { kind, place, isAboard } = person;
    if (this.tour || game.isOver) return this.#arrive();
    if (isAboard) game.alight(kind);
    else if (!game.board(kind, place)) {
      const { places, kinds } = game.level;
      if (game.position.boats[place] === 0)
        return this.#refuse(`No boat is at the ${places[place].name}.`);
      return this.#refuse(`The boat has no room for ${kinds[kind].name}.`);
    }
    this.#showLoad();
  }

  /** @param {number} kind Boards one more, or if that cannot be, puts them all ashore. */
  chooseKind(kind) {
    this.settle();
    const { game } = this;
    if (this.tour || game.isOver || kind >= game.load.length) return;
    const places = [game.dock, ...(sum(game.load) ? [] : game.level.places.keys())];
    if (places.some((place) => game.board(kind, place))) return this.#showLoad();
    if (game.load[kind] === 0) {
      const isHere = game.position.people[game.dock][kind] > 0;
      const { name } = game.level.kinds[kind];
      return this.#refuse(
        isHere ? `The boat has no room for ${name}.` : `No ${name} is by the boat.`,
      );
    }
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
    if (sum(game.load) === 0) return this.#refuse("The boat cannot cross with nobody in it.");
    const idle = game.idling();
    if (idle) return this.#refuse(`The boat stays put: ${idle.why}.`);
    const moves = game.carrying().filter(({ crossing }) => crossing.to === (to ?? crossing.to));
    if (moves.length === 0) return this.#refuse("The boat cannot go straight there.");
    if (moves.length > 1) return say({ text: "Choose where the boat should land." });
    const [move] = moves;
    const before = poseOf(game);
    game.isHelped ||= this.#hasToured;
    game.play(move);
    this.chart.add(move);
    this.#sail(before, move.crossing.load, move.crossing.from, move.crossing.to);
  }

  /** @param {1 | -1} way Redo or undo. */
  step(way) {
    const { game, tour } = this;
    const move = game.line[way > 0 ? game.played : game.played - 1];
    if (!move || game.played + way < (tour?.opening.length ?? 0)) return this.#arrive();
    const { load, from, to } = move.crossing;
    const before = poseOf(game);
    game.goTo(game.played + way);
    if (way > 0) return this.#sail(before, load, from, to);
    game.dock = from;
    if (game.carrying().length === 0) game.alight();
    this.#sail(before, load, to, from);
  }

  /** @param {number} played */
  goTo(played) {
    this.settle();
    this.game.goTo(Math.max(played, this.tour?.opening.length ?? 0));
    this.#arrive();
  }

  restart() {
    this.open(new Game(this.own.level));
  }

  hint() {
    const { game } = this;
    if (!game.level.hints || this.tour || game.isOver) return;
    const [move] = bestMoves(game.level, game.state);
    game.isHelped = true;
    this.#save();
    if (!move || !this.hasBearing) {
      this.hasBearing = move !== undefined;
      return this.#show(bearing(game));
    }
    [game.load, game.dock] = [move.crossing.load, move.crossing.from];
    const text = `Send ${tripWords(game.level, move.crossing)}.`;
    this.#show({ tone: "hint", heading: "The best move", text });
    offer(this.#offers(move.crossing.to));
  }

  /** @param {boolean} isFromHere Otherwise from the start, and paused. */
  watch(isFromHere) {
    const { level, moves, isWon } = this.own;
    if (level.states[0].distance === undefined) return;
    this.#hasToured = true;
    this.own.isHelped ||= !isWon;
    const opening = isFromHere && !isWon ? moves.filter((move) => !move.foul) : [];
    this.tour = new Tour(level, opening);
    this.#save();
    this.#arrive();
    byId("run").focus();
    if (isFromHere) this.run();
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

  leaveTour() {
    this.tour = undefined;
    this.#arrive();
    byId("watch").focus();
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
    if (this.own.isWon && !this.tour) {
      saveWin(this.own.level.id, costOf(this.own.moves), this.own.isHelped || this.own.isInherited);
    }
    this.#save();
    this.#timeline.play([
      [() => this.scene.show(boarded, "walk"), isSeated ? 0 : pace * WALK],
      [() => this.scene.show({ position, dock: to, load, adriftFrom }, "sail"), pace * SAIL],
      [() => this.#arrive(), 0],
    ]);
  }

  #arrive() {
    const { game, tour } = this;
    this.hasBearing = false;
    if (tour && game.isWon) tour.isRunning = false;
    if (tour?.isRunning) {
      this.#nextStep = window.setTimeout(
        () => this.step(1),
        LINGER + (prefersStillness() ? SAIL : 0),
      );
    }
    if (!tour) this.#save();
    this.#show(tour ? tour.caption : report(game), true);
  }

  #save() {
    const { level, code, isHelped, isInherited } = this.own;
    const tried = [...this.chart.tried.keys()];
    saveProgress(level.id, { moves: code, hinted: isHelped, inherited: isInherited, tried });
    writeAddress(this.own);
  }

  /** @param {string} text */
  #refuse(text) {
    this.scene.chosen = undefined;
    this.scene.refuse();
    say({ text });
  }

  #showLoad() {
    const load = this.game.carrying()[0]?.crossing ?? this.game.idling();
    this.#show({ text: `In the boat: ${load?.who ?? "nobody"}.` });
  }

  /** @type {(message: Message, isNewPosition?: boolean) => void} */
  #show(message, isNewPosition = false) {
    const { game } = this;
    this.scene.show(poseOf(game), "walk");
    say(message, isNewPosition ? game : undefined);
    offer(this.#offers());
    showProgress(game, this.tour);
    byId("hint-name").textContent = this.hasBearing ? "Reveal" : "Hint";
    if (isNewPosition) this.chart.draw(game, (played) => this.goTo(played));
  }

  /**
   * @param {number} [advised] The landing place to stand out.
   * @returns {Offer[]}
   */
  #offers(advised) {
    const { game, levels } = this;
    const { level } = game;
    if (game.foul)
      return game.last ? [{ label: "Undo that move", act: () => byId("undo").click() }] : [];
    if (game.isWon) {
      const next = levels[levels.indexOf(level) + 1];
      const again = { label: "Play again", act: () => this.restart(), isIdle: next !== undefined };
      return next ? [{ label: "Next level", act: () => this.open(resumed(next)) }, again] : [again];
    }
    const [loaded] = game.carrying();
    const time = loaded && level.timed ? ` (time ${loaded.crossing.cost})` : "";
    return game.destinations.map((to) => {
      const label = `To the ${level.places[to].name}${time}`;
      return { label, act: () => this.send(to), isIdle: !loaded || to !== (advised ?? to) };
    });
  }
}

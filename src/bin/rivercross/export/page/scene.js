// The stage: a button for each person, and the boat. It shows what it is told and judges nothing.

import { byId, figure, html } from "page/dom.js";
import { footing, leastHeight, plan, SPOT } from "page/layout.js";
import { sum } from "page/level.js";
import { boat, landscape } from "page/scenery.js";
import { notesOf } from "page/words.js";

/**
 * @import { Game } from "page/game.js"
 * @import { Point } from "page/layout.js"
 * @import { Foul, Level, Position } from "page/level.js"
 *
 * @typedef {object} Person
 * @property {number} kind
 * @property {number} spot The same on every shore, so that nobody shuffles about.
 * @property {number} place
 * @property {boolean} isAboard
 * @property {HTMLElement} button
 *
 * @typedef {object} Pose
 * @property {Position} position Those in the boat count at its dock.
 * @property {number} dock
 * @property {number[]} load
 * @property {number} [adriftFrom] The boat stops half-way from this place.
 * @property {Foul} [foul]
 * @property {boolean} [isWon]
 * @property {number[]} [wanted] A load to point out.
 */

/** With more people, or more in a boat, each kind is one figure with a number. */
const MOST_FIGURES = 20;
const MOST_ABOARD = 6;
const SEAT = SPOT - 6;

/** @type {(element: HTMLElement, at: Point) => void} */
function put(element, [x, y]) {
  element.style.translate = `${x}px ${y}px`;
}

/** @param {Person} person */
const stackOf = ({ spot, place, isAboard }) => `${spot} ${place} ${isAboard}`;

/** @type {(game: Game) => Pose} */
export function poseOf({ position, dock, load, foul, isWon, last }) {
  const adrift = foul && foul.place === undefined ? last?.crossing : undefined;
  return { position, dock, load: adrift?.load ?? load, adriftFrom: adrift?.from, foul, isWon };
}

/**
 * How many fit in the boat at once, whether or not they can row.
 * @param {Level} level
 */
function mostAboard({ kinds, seats }) {
  const sizes = kinds.flatMap(({ count, size }) => Array(count).fill(size)).sort((a, b) => a - b);
  let free = seats;
  return sizes.filter((size) => {
    free -= size;
    return free >= 0;
  }).length;
}

export class Scene {
  /** @type {Person | undefined} Among those alike, the one who was tapped moves. */
  chosen;
  /** The width, in pixels, that the plan was made for. */
  #width = 0;

  /**
   * @param {Level} level
   * @param {Pose} pose
   * @param {{choose: (person: Person) => void, launch: () => void}} on
   */
  constructor(level, pose, on) {
    const { kinds, places } = level;
    const heads = sum(kinds.map(({ count }) => count));
    const seats = Math.max(mostAboard(level), 1);
    this.level = level;
    this.pose = pose;
    this.isCrowd = heads > MOST_FIGURES || seats > MOST_ABOARD;
    this.needs = {
      spots: this.isCrowd ? kinds.length : heads,
      column: SPOT,
      row: 66 + 14 * Math.max(0, ...kinds.map((kind) => notesOf(kind).length)),
      hull: SEAT * (this.isCrowd ? Math.min(seats, kinds.length) : seats) + 34,
      hasIsland: places.length > 2,
    };
    const cast = kinds.flatMap(({ count }, kind) => Array(count).fill(kind));
    /** @type {Person[]} */
    this.people = cast.map((kind, index) => {
      const notes = html(
        "small",
        {},
        ...notesOf(kinds[kind]).map((note) => html("span", {}, note)),
      );
      const button = html("button", { class: "person" }, figure(kinds[kind]), notes);
      const person = { kind, spot: this.isCrowd ? kind : index, place: 0, isAboard: false, button };
      button.style.setProperty("--beat", `${(index % 5) * -0.13}s`);
      button.toggleAttribute("data-repeats", this.isCrowd);
      button.onclick = () => {
        // Out of a stack someone at the back moves, so that the button stays under the finger.
        const beside = this.people.filter((other) => stackOf(other) === stackOf(person));
        this.chosen = beside.find((other) => other !== person) ?? person;
        on.choose(person);
      };
      return person;
    });
    this.ferry = html("div", { class: "boat ferry" }, boat(this.needs.hull));
    this.ferry.onclick = on.launch;
    this.spares = places.map(() => html("div", { class: "boat" }, boat(this.needs.hull)));
    byId("boats").replaceChildren(...this.spares, this.ferry);
    byId("people").replaceChildren(...this.people.map(({ button }) => button));
    for (const note of byId("people").querySelectorAll("span")) {
      this.needs.column = Math.max(this.needs.column, note.offsetWidth + 3);
    }
    // On a small screen a big cast or long rules make the page scroll, rather than shrink it.
    const room = leastHeight(this.needs, Math.max(Math.min(innerWidth, innerHeight), 240));
    byId("play").style.setProperty("--room", `${room}px`);
    this.plan = plan(this.needs, [1, 1]);
    this.fit();
  }

  /** Lays everything out for the stage's present size. */
  fit() {
    const { clientWidth, clientHeight } = byId("stage");
    // A long message takes some height, and the river should not turn round for that.
    const isUpright = clientWidth === this.#width ? this.plan.isUpright : undefined;
    this.#width = clientWidth;
    this.plan = plan(this.needs, [clientWidth || 1, clientHeight || 1], isUpright);
    byId("world").style.scale = `${this.plan.scale}`;
    const names = this.level.places.map(({ name }) => name);
    byId("landscape").replaceChildren(...landscape(this.plan, names));
    this.show(this.pose, "jump");
    // Measuring makes the jump take effect, so that the next walk does not start from before it.
    byId("world").getBoundingClientRect();
  }

  /**
   * @param {Pose} pose
   * @param {"jump" | "walk" | "sail"} motion
   */
  show(pose, motion) {
    this.pose = pose;
    byId("world").dataset.motion = motion;
    if (motion === "sail") {
      for (const person of this.people) if (person.isAboard) person.place = pose.dock;
    }
    for (const kind of this.level.kinds.keys()) this.#assign(kind);
    this.chosen = undefined;

    const { moorings } = this.plan;
    const [to, from] = [moorings[pose.dock], moorings[pose.adriftFrom ?? pose.dock]];
    /** @type {Point} */
    const deck = [(to[0] + from[0]) / 2, (to[1] + from[1]) / 2];
    put(this.ferry, deck);
    this.spares.forEach((spare, place) => {
      const count = pose.position.boats[place] - Number(place === pose.dock);
      const isBehind = place === pose.dock;
      spare.hidden = count === 0;
      spare.dataset.count = count > 1 ? `${count}` : "";
      put(spare, [
        moorings[place][0] + (isBehind ? 10 : 0),
        moorings[place][1] - (isBehind ? 20 : 0),
      ]);
    });
    this.#stand(deck);
  }

  /** Shakes the boat, to say no. */
  refuse() {
    this.ferry.classList.add("refusing");
    this.ferry.onanimationend = () => this.ferry.classList.remove("refusing");
  }

  /**
   * Moves as few of a kind as will match the pose.
   * @param {number} kind
   */
  #assign(kind) {
    const { position, dock, load } = this.pose;
    const alike = this.people.filter((person) => person.kind === kind);
    const room = position.people.map((group) => group[kind]);
    const settled = (/** @type {Person} */ person) =>
      person === this.chosen ? Number(!person.isAboard) * 2 - 0.5 : Number(person.isAboard);
    alike.sort((a, b) => settled(b) - settled(a));
    for (const person of alike.filter(({ place }) => room[place]-- <= 0)) {
      person.place = room.findIndex((free) => free > 0);
      room[person.place]--;
    }
    let seats = load[kind];
    for (const person of alike) person.isAboard = person.place === dock && seats-- > 0;
  }

  /** @param {Point} deck */
  #stand([x, y]) {
    const { foul, isWon, dock, load, wanted } = this.pose;
    const seats = [...new Set(this.people.filter((p) => p.isAboard).map((p) => p.spot))];
    /** @type {Map<string, Person[]>} */
    const stacks = new Map();
    for (const person of this.people) {
      const key = stackOf(person);
      stacks
        .set(key, stacks.get(key) ?? [])
        .get(key)
        ?.push(person);
    }
    for (const stack of stacks.values()) {
      const { kind, spot, place, isAboard } = stack[0];
      const { name, plural } = this.level.kinds[kind];
      const notes = notesOf(this.level.kinds[kind]);
      const where = isAboard ? "in the boat" : `on the ${this.level.places[place].name}`;
      const who = stack.length > 1 ? `${stack.length} ${plural}` : name;
      const isThere = foul && (foul.place === undefined ? isAboard : foul.place === place);
      const part = foul?.victims.includes(kind)
        ? "victim"
        : foul?.threats.includes(kind) && "threat";
      const isWanted = !isAboard && place === dock && load[kind] < (wanted?.[kind] ?? 0);
      const seat = x + SEAT * (seats.indexOf(spot) - (seats.length - 1) / 2);
      const front = stack.find(({ button }) => button === document.activeElement) ?? stack[0];
      for (const { button } of stack) {
        put(button, isAboard ? [seat, y + 7] : footing(this.plan.grounds[place], this.needs, spot));
        button.hidden = button !== front.button;
        button.ariaLabel = `${[who, ...notes].join(", ")}, ${where}`;
        button.classList.toggle("aboard", isAboard);
        button.classList.toggle("wanted", isWanted);
        button.dataset.count = stack.length > 1 ? `${stack.length}` : "";
        button.dataset.mood = isWon ? "glad" : (isThere && part) || (foul ? "bystander" : "");
      }
    }
  }
}

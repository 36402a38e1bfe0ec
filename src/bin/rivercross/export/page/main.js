// Starts the game, and connects the buttons and keys to it.

import { readAddress, resumed } from "./address.js";
import { byId } from "./dom.js";
import { copy, say, showLadder } from "./panels.js";
import { Session } from "./session.js";
import { movesText } from "./words.js";

/**
 * @import { Game } from "./game.js"
 * @import { Level } from "./level.js"
 */

/** @type {Level[]} */
const LEVELS = JSON.parse(byId("data").textContent ?? "");
/** @type {Session} */
let session;

/** @param {Game} game */
function begin(game) {
  session?.settle();
  session = new Session(game, LEVELS, begin);
}

function beginAtAddress() {
  const { game, isDamaged } = readAddress(LEVELS);
  begin(game);
  if (isDamaged) say({ text: "Part of that address means nothing here, and was left out." }, game);
}

/** @type {Record<string, (wasRunning: boolean) => void>} By the id of the button. */
const ACTIONS = {
  undo: () => session.step(-1),
  redo: () => session.step(1),
  restart: () => session.restart(),
  hint: () => session.hint(),
  watch: () => session.watch(true),
  solutions: () => session.watch(false),
  "step-back": () => session.step(-1),
  "step-on": () => session.step(1),
  run: (wasRunning) => wasRunning || session.run(),
  earlier: () => session.turn(-1n),
  later: () => session.turn(1n),
  leave: () => session.leaveTour(),
  "open-levels": () => showLadder(LEVELS, session.own.level, (level) => begin(resumed(level))),
  "copy-moves": () => session.game.played && copy(movesText(session.game), "moves"),
  "copy-address": () => copy(location.href, "address"),
};

/** @param {string} id */
function act(id) {
  const wasRunning = session.tour?.isRunning ?? false;
  session.settle();
  ACTIONS[id](wasRunning);
}

/** @param {KeyboardEvent} event */
function actionOfKey({ key, ctrlKey, metaKey, shiftKey, altKey, target }) {
  const { tour, game } = session;
  const letter = key.toLowerCase();
  if (altKey || target === byId("by-hand") || byId("levels").hasAttribute("open")) return;
  if (ctrlKey || metaKey) return letter === "z" ? () => act(shiftKey ? "redo" : "undo") : undefined;
  if (/^\d$/.test(key)) return () => session.chooseKind((Number(key) + 9) % 10);
  const last = game.level.places.length - 1;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    arrowleft: () => (tour ? act("step-back") : session.send(0)),
    arrowright: () => (tour ? act("step-on") : session.send(last)),
    i: last > 1 ? () => session.send(1) : undefined,
    enter:
      target === document.body ? () => byId("offers").querySelector("button")?.click() : undefined,
    escape: () => (tour ? act("leave") : session.unload()),
    u: () => act("undo"),
    y: () => act("redo"),
    r: () => act("restart"),
    h: () => act("hint"),
    w: () => act("watch"),
    s: () => act("solutions"),
    l: LEVELS.length > 1 ? () => act("open-levels") : undefined,
  };
  return keys[letter];
}

for (const id of Object.keys(ACTIONS)) byId(id).onclick = () => act(id);
addEventListener("keydown", (event) => {
  const action = actionOfKey(event);
  if (action) event.preventDefault();
  action?.();
});
addEventListener("hashchange", beginAtAddress);
beginAtAddress();
new ResizeObserver(() => session.scene.fit()).observe(byId("stage"));

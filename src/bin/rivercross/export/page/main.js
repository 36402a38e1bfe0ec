// Starts the game, and connects the buttons and keys to it.

import { addressOf, readAddress } from "page/address.js";
import { resumed } from "page/attempts.js";
import { byId } from "page/dom.js";
import { showLadder } from "page/ladder.js";
import { unpackLevels } from "page/level.js";
import { copy, mainButton } from "page/panels.js";
import { saveProgress, watchOtherTabs } from "page/saved.js";
import { Session } from "page/session.js";
import { ignoreDoubleTaps } from "page/taps.js";
import { movesText } from "page/words.js";

/**
 * @import { Game } from "page/game.js"
 * @import { Message } from "page/words.js"
 */

const LEVELS = await unpackLevels(byId("data").textContent ?? "");
/** @type {Session} */
let session;

/** @type {(game: Game, message?: Message) => void} */
function begin(game, message) {
  session?.close();
  // A new level starts with its rules in view.
  if (game.level !== session?.own.level) scrollTo(0, 0);
  session = new Session(game, LEVELS, begin, message);
}

function beginAtAddress() {
  const { game, fault } = readAddress(LEVELS);
  begin(game, fault ? { tone: "hint", heading: "That link is damaged", text: fault } : undefined);
}

function openLadder() {
  showLadder(LEVELS, session.own.level, (level) => {
    saveProgress(level.id);
    begin(resumed(level));
  });
}

/** @type {Record<string, (wasRunning: boolean) => void>} By the id of the button. */
const ACTIONS = {
  undo: () => session.step(-1),
  redo: () => session.step(1),
  restart: () => session.restart(),
  hint: () => session.help("hint"),
  watch: () => session.help("watch"),
  solutions: () => session.help("solutions"),
  "step-back": () => session.step(-1),
  "step-on": () => session.step(1),
  run: (wasRunning) => wasRunning || session.run(),
  earlier: () => session.turn(-1n),
  later: () => session.turn(1n),
  "take-over": () => session.takeOver(),
  leave: () => session.leaveTour(),
  "open-levels": openLadder,
  "copy-moves": () => session.own.played && copy(movesText(session.own), "moves"),
  "copy-address": () => copy(addressOf(session.own), "link"),
};

/** @param {string} id */
function act(id) {
  const wasRunning = session.tour?.isRunning ?? false;
  session.settle();
  ACTIONS[id](wasRunning);
}

/** @param {KeyboardEvent} event */
function actionOfKey({ key, ctrlKey, metaKey, shiftKey, altKey, repeat, target }) {
  const { tour, game } = session;
  const letter = key.toLowerCase();
  if (altKey || target === byId("by-hand") || byId("levels").hasAttribute("open")) return;
  if (ctrlKey || metaKey) return letter === "z" ? () => act(shiftKey ? "redo" : "undo") : undefined;
  // A key that is held down would answer the question that it has just brought up.
  if (repeat && !["u", "y", "arrowleft", "arrowright"].includes(letter)) return;
  if (/^\d$/.test(key)) return () => session.chooseKind((Number(key) + 9) % 10);
  const last = game.level.places.length - 1;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    arrowleft: () => (tour ? act("step-back") : session.send(0)),
    arrowright: () => (tour ? act("step-on") : session.send(last)),
    i: last > 1 ? () => session.send(1) : undefined,
    enter: target === document.body ? () => mainButton().click() : undefined,
    escape: () => (tour ? act("leave") : session.unload()),
    u: () => act("undo"),
    y: () => act("redo"),
    r: () => act("restart"),
    h: () => act("hint"),
    w: () => act("watch"),
    s: () => act("solutions"),
    t: () => act("take-over"),
    l: LEVELS.length > 1 ? () => act("open-levels") : undefined,
  };
  return keys[letter];
}

for (const id of Object.keys(ACTIONS)) byId(id).onclick = () => act(id);
ignoreDoubleTaps();
addEventListener("keydown", (event) => {
  const action = actionOfKey(event);
  if (!action) return;
  event.preventDefault();
  // Or the next Enter would press again whatever was last clicked, such as Restart.
  if (document.activeElement?.matches("button:not(.person)")) {
    mainButton().focus({ preventScroll: true });
  }
  action();
});
addEventListener("hashchange", beginAtAddress);
beginAtAddress();
watchOtherTabs(() => session.catchUp());
new ResizeObserver(() => session.scene.fit()).observe(byId("stage"));

// Everything round the stage: the rules, the message, the buttons and the moves.

import { byId, enable, figure, html, starRow } from "page/dom.js";
import { bestWin } from "page/ladder.js";
import { costOf } from "page/level.js";
import { logWords, notesOf, priced, targetWords } from "page/words.js";

/**
 * @import { Game } from "page/game.js"
 * @import { Level } from "page/level.js"
 * @import { Tour } from "page/tour.js"
 * @import { Message } from "page/words.js"
 * @typedef {{label: string, act: () => void, isIdle?: boolean}} Offer
 */

/** Milliseconds for which "Copied" is shown. */
const NOTICE = 3000;
let notice = 0;

/** @type {(level: Level, levels: Level[]) => void} */
export function showLevel(level, levels) {
  document.title = `${level.title} · rivercross`;
  byId("title").textContent = level.title;
  byId("title").style.setProperty("--letters", `${level.title.length}`);
  byId("level-number").textContent = `${levels.indexOf(level) + 1}/${levels.length}`;
  byId("open-levels").hidden = levels.length === 1;
  for (const element of document.querySelectorAll("[data-hint]")) {
    element.toggleAttribute("hidden", !level.hints);
  }
  byId("rules").replaceChildren(...level.rules.map((rule) => html("li", {}, rule)));
  const cast = level.kinds.map((kind, index) => {
    const key = index < 10 ? html("kbd", {}, `${(index + 1) % 10}`) : "";
    const words = html("span", {}, [kind.name, ...notesOf(kind)].join(", "));
    return html("li", {}, figure(kind), words, key);
  });
  byId("cast").replaceChildren(...cast);
}

/** @param {Message} message */
export function say({ text, heading, tone, stars, unseen }) {
  const status = byId("status");
  status.dataset.tone = tone ?? "";
  status.replaceChildren(
    heading ? html("strong", {}, `${heading} `, stars ? starRow(stars) : "") : "",
    html("span", {}, text),
    unseen ? html("span", { class: "unseen" }, ` ${unseen}`) : "",
  );
  byId("copied").textContent = "";
  byId("by-hand").hidden = true;
}

/**
 * The big buttons are reused, so that the focus stays on them from move to move.
 * @param {Offer[]} offers
 */
export function offer(offers) {
  const buttons = [...byId("offers").querySelectorAll("button")];
  buttons.forEach((button, index) => {
    const { label = "", act = null, isIdle = false } = offers[index] ?? {};
    if (!act && button === document.activeElement) buttons[0].focus();
    Object.assign(button, { hidden: !act, textContent: label, onclick: act });
    button.classList.toggle("idle", isIdle);
  });
}

/** The button that Enter presses when no other has the focus. */
export const mainButton = () =>
  byId("tour").hidden ? /** @type {HTMLElement} */ (byId("offers").firstElementChild) : byId("run");

/** @type {(own: Game, tour: Tour | undefined) => void} */
export function showProgress(own, tour) {
  const game = tour?.game ?? own;
  const { level, moves, played, line } = game;
  const best = bestWin(level);
  byId("score").textContent = priced(level, costOf(moves));
  byId("target").textContent = targetWords(level);
  byId("best").replaceChildren(
    best ? `your best ${best.cost} ` : "",
    best && level.hints ? starRow(best.stars) : "",
  );
  byId("log-heading").textContent = tour ? "This solution" : "Moves";
  byId("copy-moves").textContent = tour ? "Copy my moves" : "Copy moves";
  byId("log").replaceChildren(
    ...moves.map((move) => html("li", {}, logWords(level, move.crossing))),
  );
  byId("log").scrollTop = byId("log").scrollHeight;
  byId("controls").hidden = tour !== undefined;
  byId("tour").hidden = tour === undefined;
  enable(byId("undo"), played > 0 || game.earlier.length > 0);
  enable(byId("redo"), played < line.length || game.later !== undefined);
  enable(byId("copy-moves"), own.played > 0);
  enable(byId("hint"), !game.isOver);
  enable(byId("watch"), level.states[game.state].distance !== undefined);
  enable(byId("solutions"), level.states[0].distance !== undefined);
  if (tour) {
    const [rank, total] = [tour.rank + 1n, tour.total].map((n) => n.toLocaleString("en"));
    byId("tour-name").textContent = `Solution ${rank} of ${total}`;
    byId("run").dataset.running = `${tour.isRunning}`;
    byId("run-name").textContent = tour.isRunning ? "Pause" : "Play";
    enable(byId("step-on"), played < line.length);
    enable(byId("step-back"), played > tour.opening.length);
    for (const id of ["earlier", "later"]) enable(byId(id), tour.total > 1n);
  }
}

/**
 * Where the clipboard is out of reach, the text is laid out to be copied by hand.
 * @type {(text: string, what: string) => Promise<void>}
 */
export async function copy(text, what) {
  const spare = /** @type {HTMLTextAreaElement} */ (byId("by-hand"));
  spare.hidden = true;
  clearTimeout(notice);
  try {
    await navigator.clipboard.writeText(text);
    byId("copied").textContent = `Copied the ${what}.`;
    notice = window.setTimeout(() => byId("copied").replaceChildren(), NOTICE);
  } catch {
    Object.assign(spare, { hidden: false, value: text }).select();
    byId("copied").textContent = `Copy the ${what} from the box below.`;
  }
}

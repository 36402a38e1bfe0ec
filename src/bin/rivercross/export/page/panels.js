// Everything round the stage: the rules, the message, the buttons, the moves and the levels.

import { byId, enable, figure, html } from "./dom.js";
import { costOf } from "./level.js";
import { progressOf } from "./saved.js";
import { positionWords, priced, starsFor } from "./words.js";

/**
 * @import { Game } from "./game.js"
 * @import { Level } from "./level.js"
 * @import { Tour } from "./tour.js"
 * @import { Message } from "./words.js"
 * @typedef {{label: string, act: () => void, isIdle?: boolean}} Offer
 */

/** @param {number} count */
function starRow(count) {
  const stars = [1, 2, 3].map((star) => html("i", { class: star <= count ? "lit" : "" }, "★"));
  return html(
    "span",
    { class: "stars", role: "img", "aria-label": `${count} of 3 stars` },
    ...stars,
  );
}

/** @type {(level: Level, levels: Level[]) => void} */
export function showLevel(level, levels) {
  document.title = `${level.title} · rivercross`;
  byId("title").textContent = level.title;
  byId("level-number").textContent = `${levels.indexOf(level) + 1}/${levels.length}`;
  byId("open-levels").hidden = levels.length === 1;
  for (const element of document.querySelectorAll("[data-hint]")) {
    element.toggleAttribute("hidden", !level.hints);
  }
  byId("rules").replaceChildren(...level.rules.map((rule) => html("li", {}, rule)));
  const cast = level.kinds.map((kind, index) => {
    const key = index < 10 ? html("kbd", {}, `${(index + 1) % 10}`) : "";
    const words = html("span", {}, [kind.name, ...kind.notes].join(", "));
    return html("li", {}, figure(kind.figure), words, key);
  });
  byId("cast").replaceChildren(...cast);
}

/**
 * @param {Message} message
 * @param {Game} [game] Given, a screen reader also hears who is where.
 */
export function say({ text, heading, tone, stars }, game) {
  const status = byId("status");
  status.dataset.tone = tone ?? "";
  status.replaceChildren(
    heading ? html("strong", {}, `${heading} `, stars ? starRow(stars) : "") : "",
    html("span", {}, text),
    game ? html("span", { class: "unseen" }, ` ${positionWords(game.level, game.position)}`) : "",
  );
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

/** @type {(game: Game, tour: Tour | undefined) => void} */
export function showProgress(game, tour) {
  const { level, moves, played, line } = game;
  const least = level.states[0].distance;
  const target =
    least === undefined ? "no solution" : `${level.timed ? "least" : "fewest"} ${least}`;
  byId("score").textContent = priced(level, costOf(moves));
  byId("target").textContent = level.hints ? target : "";
  byId("log").replaceChildren(...moves.map(({ crossing }) => html("li", {}, crossing.line)));
  byId("log").scrollTop = byId("log").scrollHeight;
  byId("controls").hidden = tour !== undefined;
  byId("tour").hidden = tour === undefined;
  for (const id of ["undo", "copy-moves"]) enable(byId(id), played > 0);
  for (const id of ["redo", "step-on"]) enable(byId(id), played < line.length);
  enable(byId("hint"), !game.isOver);
  enable(byId("watch"), level.states[game.state].distance !== undefined);
  enable(byId("solutions"), least !== undefined);
  if (tour) {
    const [rank, total] = [tour.rank + 1n, tour.total].map((n) => n.toLocaleString("en"));
    byId("tour-name").textContent = `Solution ${rank} of ${total}`;
    byId("run").dataset.running = `${tour.isRunning}`;
    byId("run-name").textContent = tour.isRunning ? "Pause" : "Play";
    enable(byId("step-back"), played > tour.opening.length);
    for (const id of ["earlier", "later"]) enable(byId(id), tour.total > 1n);
  }
}

/** @param {Level} level */
function bestResult(level) {
  const { alone, helped } = progressOf(level.id);
  const wins = [alone, helped].flatMap((cost, way) => {
    const words = `Best: ${priced(level, cost ?? 0)}${way ? ", with help" : ""}`;
    return cost === undefined ? [] : [{ words, stars: starsFor(level, cost, way === 1) }];
  });
  return wins.sort((a, b) => b.stars - a.stars)[0] ?? { words: "Not solved yet", stars: 0 };
}

/** @type {(levels: Level[], current: Level, open: (level: Level) => void) => void} */
export function showLadder(levels, current, open) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("levels"));
  const cards = levels.map((level, index) => {
    const { words, stars } = bestResult(level);
    const cast = level.kinds.flatMap((kind) => Array(kind.count).fill(kind.figure));
    const card = html(
      "button",
      level === current ? { "aria-current": "true", autofocus: "" } : {},
      html("span", { class: "parade" }, html("b", {}, `${index + 1}`), ...cast.map(figure)),
      html("strong", {}, level.title),
      html("span", { class: "best" }, `${words} `, level.hints ? starRow(stars) : ""),
    );
    card.onclick = () => {
      dialog.close();
      open(level);
    };
    return html("li", {}, card);
  });
  byId("ladder").replaceChildren(...cards);
  dialog.showModal();
}

/**
 * Where the clipboard is out of reach, the text is laid out to be copied by hand.
 * @type {(text: string, what: string) => Promise<void>}
 */
export async function copy(text, what) {
  const spare = /** @type {HTMLTextAreaElement} */ (byId("by-hand"));
  spare.hidden = true;
  try {
    await navigator.clipboard.writeText(text);
    byId("copied").textContent = `Copied the ${what}.`;
  } catch {
    Object.assign(spare, { hidden: false, value: text }).select();
    byId("copied").textContent = `Copy the ${what} from the box below.`;
  }
}

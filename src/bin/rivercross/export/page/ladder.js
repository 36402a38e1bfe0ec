// The list of levels, a score at a time, and the best result at each.

import { byId, figure, html, starRow } from "page/dom.js";
import { sum } from "page/level.js";
import { progressOf } from "page/saved.js";
import { priced, starsFor, targetWords } from "page/words.js";

/** @import { Level } from "page/level.js" */

const SHOWN_AT_ONCE = 20;
/** A bigger cast is shown by one of each kind. */
const LONGEST_PARADE = 10;

/**
 * The win with the most stars, and of two such the shorter.
 * @param {Level} level
 * @returns {{cost: number, isHelped: boolean, stars: number} | undefined}
 */
export function bestWin(level) {
  const { alone, helped } = progressOf(level.id);
  const wins = [alone, helped].flatMap((cost, way) => {
    const isHelped = way === 1;
    return cost === undefined ? [] : [{ cost, isHelped, stars: starsFor(level, cost, isHelped) }];
  });
  return wins.sort((a, b) => b.stars - a.stars || a.cost - b.cost)[0];
}

/** @type {(level: Level, number: number) => HTMLElement} */
function card(level, number) {
  const win = bestWin(level);
  const everyone = level.kinds.flatMap((kind) => Array(kind.count).fill(kind));
  const parade = everyone.length > LONGEST_PARADE ? level.kinds : everyone;
  const words = win
    ? `Best: ${priced(level, win.cost)}${win.isHelped ? ", with help" : ""}`
    : targetWords(level) || "not solved yet";
  return html(
    "button",
    {},
    html("span", { class: "parade" }, html("b", {}, `${number}`), ...parade.map(figure)),
    html("strong", {}, level.title),
    html("span", { class: "best" }, `${words} `, level.hints ? starRow(win?.stars ?? 0) : ""),
  );
}

/** @type {(levels: Level[], current: Level, open: (level: Level) => void) => void} */
export function showLadder(levels, current, open) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("levels"));
  const stars = levels.map((level) => bestWin(level)?.stars ?? 0);
  const here = levels.indexOf(current);
  const choose = (/** @type {Level} */ level) => () => {
    dialog.close();
    open(level);
  };

  const solved = `${stars.filter(Boolean).length} of ${levels.length} solved`;
  byId("tally").textContent = current.hints ? `${solved}, ${sum(stars)}\u00a0★` : solved;
  const unsolved = levels.find((_, index) => stars[index] === 0);
  byId("first-unsolved").hidden = !unsolved || unsolved === current;
  byId("first-unsolved").onclick = choose(unsolved ?? current);

  const firsts = [...levels.keys()].filter((index) => index % SHOWN_AT_ONCE === 0);
  const tabs = firsts.map((first) => {
    const part = stars.slice(first, first + SHOWN_AT_ONCE);
    const count = html("small", {}, ` ${part.filter(Boolean).length} solved`);
    const tab = html("button", { type: "button" }, `${first + 1}–${first + part.length}`, count);
    tab.onclick = () => showFrom(first);
    return tab;
  });
  /** @param {number} first */
  function showFrom(first) {
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = `${firsts[index] === first}`;
    const cards = levels.slice(first, first + SHOWN_AT_ONCE).map((level, offset) => {
      const button = card(level, first + offset + 1);
      button.onclick = choose(level);
      if (level === current) button.setAttribute("aria-current", "true");
      return html("li", {}, button);
    });
    byId("ladder").replaceChildren(...cards);
    dialog.scrollTop = 0;
  }
  byId("ranges").replaceChildren(...(tabs.length > 1 ? tabs : []));
  showFrom(here - (here % SHOWN_AT_ONCE));

  dialog.onclick = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  };
  dialog.showModal();
  const mine = /** @type {HTMLElement} */ (dialog.querySelector("[aria-current]"));
  mine.focus({ preventScroll: true });
  dialog.scrollTop = mine.offsetTop - dialog.clientHeight / 2;
}

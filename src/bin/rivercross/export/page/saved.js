// Progress in the browser's storage. docs/export.md describes the format, which must stay readable.
//
// Tabs share the storage and cannot lock it. So each keeps all that it has known, merges that with
// what it reads, and puts back whatever another tab's write has dropped.

const STORAGE_KEY = "rivercross";
const FORMAT = 1;

/**
 * @typedef {object} Attempt
 * @property {string} moves
 * @property {boolean} hinted Whether it has had help.
 * @property {boolean} inherited Whether it began from someone else's address.
 *
 * @typedef {object} Results
 * @property {number} [at] When the attempt was saved. The first release's pages leave it out.
 * @property {Attempt[]} earlier The attempts that it replaced, oldest first.
 * @property {number} [alone] The least cost of a win without help.
 * @property {number} [helped] The least cost of a win with it.
 * @property {boolean} told Whether a hint or a solution has ever been shown.
 * @property {string[]} tried What the map shows.
 *
 * @typedef {Attempt & Results} Progress
 * @typedef {{last?: string, puzzles: Map<string, Progress>}} Saved
 */

/** @type {Saved} Also stands in for storage that is blocked, full or of a later format. */
let known = { puzzles: new Map() };
let isStoring = true;
/** @type {string | null} The stored text that `known` has taken in already. */
let merged = null;

/** @type {(value: any) => number | undefined} */
const whole = (value) => (Number.isInteger(value) ? value : undefined);

/** @type {(value: any) => any[]} */
const list = (value) => (Array.isArray(value) ? value : []);

/** @type {(stored: any) => Attempt} */
const cleanAttempt = (stored) => ({
  moves: typeof stored?.moves === "string" ? stored.moves : "",
  hinted: stored?.hinted === true,
  inherited: stored?.inherited === true,
});

/** @type {(stored: any) => Progress} */
const cleanProgress = (stored) => ({
  ...cleanAttempt(stored),
  at: whole(stored?.at),
  earlier: list(stored?.earlier).map(cleanAttempt),
  alone: whole(stored?.alone),
  helped: whole(stored?.helped),
  told: stored?.told === true,
  tried: list(stored?.tried).map(String),
});

/** @type {(text: string | null) => Saved} */
function parse(text) {
  try {
    const { format, last, puzzles } = JSON.parse(text ?? "");
    if (format > FORMAT) isStoring = false;
    const entries = format === FORMAT ? Object.entries(puzzles) : [];
    return { last, puzzles: new Map(entries.map(([id, entry]) => [id, cleanProgress(entry)])) };
  } catch {
    return { puzzles: new Map() };
  }
}

/** @param {Saved} saved */
const serialize = ({ last, puzzles }) =>
  JSON.stringify({ format: FORMAT, last, puzzles: Object.fromEntries(puzzles) });

/** @type {(a?: number, b?: number) => number | undefined} */
const least = (a, b) => whole(Math.min(a ?? Infinity, b ?? Infinity));

/**
 * The newer attempt, or on a tie the first, with the best wins and the whole map of both.
 * @type {(first: Progress, second: Progress) => Progress}
 */
const mergeProgress = (first, second) => ({
  ...((second.at ?? 0) > (first.at ?? Infinity) ? second : first),
  alone: least(first.alone, second.alone),
  helped: least(first.helped, second.helped),
  told: first.told || second.told,
  tried: [...new Set([...first.tried, ...second.tried])],
});

/** @param {string | null} text */
function takeIn(text) {
  if (text === merged) return;
  merged = text;
  const { last, puzzles } = parse(text);
  for (const [id, ours] of known.puzzles) {
    puzzles.set(id, mergeProgress(puzzles.get(id) ?? ours, ours));
  }
  known = { last: last ?? known.last, puzzles };
}

function read() {
  try {
    if (isStoring) takeIn(localStorage.getItem(STORAGE_KEY));
  } catch {
    isStoring = false;
  }
  return known;
}

function write() {
  try {
    if (isStoring) localStorage.setItem(STORAGE_KEY, serialize(known));
  } catch {
    isStoring = false;
  }
}

export const lastPlayed = () => read().last;

/** @param {string} id */
export function progressOf(id) {
  const progress = read().puzzles.get(id) ?? cleanProgress({});
  return { ...progress, at: progress.at ?? 0 };
}

/**
 * A time for a new attempt, later than the saved one's even if the clock has gone back.
 * @param {string} id
 */
export const nextTime = (id) => Math.max(Date.now(), progressOf(id).at + 1);

/**
 * Adds to a level's progress, and makes it the level played last.
 * @param {string} id
 * @param {Partial<Progress>} [news]
 */
export function saveProgress(id, news) {
  const progress = progressOf(id);
  known.puzzles.set(id, mergeProgress(progress, { ...progress, ...news }));
  known.last = id;
  write();
}

/** @param {() => void} react Called when another tab may have saved. */
export function watchOtherTabs(react) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== STORAGE_KEY || newValue === null) return;
    // A write of ours may have replaced that value already.
    takeIn(newValue);
    if (serialize(read()) !== serialize(parse(merged))) write();
    react();
  });
  // A page that was frozen in the background, or left and come back to, has missed its events.
  document.addEventListener("visibilitychange", react);
}

// Progress in the browser's storage. docs/export.md describes the format, which must stay readable.

const STORAGE_KEY = "rivercross";
const FORMAT = 1;

/**
 * @typedef {object} Progress
 * @property {number} [alone] The least cost of a win without help.
 * @property {number} [helped] The least cost of a win with it.
 * @property {string} moves The attempt under way.
 * @property {boolean} hinted Whether that attempt has had help.
 * @property {boolean} inherited Whether it began from someone else's address.
 * @property {string[]} tried What the map shows.
 *
 * @typedef {{format: number, last?: string, puzzles: Record<string, Partial<Progress>>}} Saved
 */

/** @type {Saved} Stands in for storage that is blocked, full or of a later format. */
let remembered = { format: FORMAT, puzzles: {} };
let isStoring = true;

/** Reads afresh each time, since other tabs and other exported pages share the storage. */
function readSaved() {
  try {
    const stored = isStoring && JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
    if (stored?.format > FORMAT) isStoring = false;
    if (stored?.format === FORMAT && stored.puzzles?.constructor === Object) remembered = stored;
  } catch {
    // Blocked or damaged: the game goes on with what it has.
  }
  return remembered;
}

export const lastPlayed = () => readSaved().last;

/**
 * @param {string} id
 * @returns {Progress}
 */
export function progressOf(id) {
  const { alone, helped, moves, hinted, inherited, tried } = readSaved().puzzles[id] ?? {};
  return {
    alone: Number.isInteger(alone) ? alone : undefined,
    helped: Number.isInteger(helped) ? helped : undefined,
    moves: typeof moves === "string" ? moves : "",
    hinted: hinted === true,
    inherited: inherited === true,
    tried: Array.isArray(tried) ? tried.map(String) : [],
  };
}

/**
 * @param {string} id
 * @param {Partial<Progress>} changes
 */
export function saveProgress(id, changes) {
  const progress = { ...progressOf(id), ...changes };
  remembered.puzzles[id] = progress;
  remembered.last = id;
  try {
    if (isStoring) localStorage.setItem(STORAGE_KEY, JSON.stringify(remembered));
  } catch {
    isStoring = false;
  }
}

/**
 * @param {string} id
 * @param {number} cost
 * @param {boolean} isHelped
 */
export function saveWin(id, cost, isHelped) {
  const way = isHelped ? "helped" : "alone";
  saveProgress(id, { [way]: Math.min(cost, progressOf(id)[way] ?? cost) });
}

// Exports pages with the real binary, and plays them from file:// as a person would.
// They play in Chromium, or in Firefox if PAGE_BROWSER is `firefox-esr` or `firefox`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PHONE = { width: 360, height: 640 };
export const CLASSIC = ["--puzzle", "missionaries"];
/** The keys that win the classic, and the first level. */
export const SHORTEST = "22> 2< 22> 2< 11> 12< 11> 2< 22> 2< 22>";
export const FARM = "3> < 2> 3< 4> < 3>";

export const folder = mkdtempSync(join(tmpdir(), "rivercross-"));
const program = process.env.PAGE_BROWSER ?? "chromium";
const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
const isFirefox = program.includes("firefox");
const browsers = new Map();
const pages = new Map();
const complaints = [];
let files = 0;

afterEach(async () => {
  const contexts = [...browsers.values()].flatMap((browser) => browser.contexts());
  await Promise.all(contexts.map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});

after(async () => {
  await Promise.all([...browsers.values()].map((browser) => browser.close()));
  rmSync(folder, { recursive: true });
});

/** Firefox takes as preferences, when it starts, what Chromium takes for each profile. */
async function newProfile({ reducedMotion = "reduce", ...options }) {
  const key = isFirefox && reducedMotion;
  const firefoxUserPrefs = {
    "ui.prefersReducedMotion": Number(reducedMotion === "reduce"),
    "dom.events.testing.asyncClipboard": true,
  };
  if (!browsers.has(key)) {
    const browser = isFirefox
      ? await firefox.launch({ executablePath, channel: "moz-firefox", firefoxUserPrefs })
      : await chromium.launch({ executablePath });
    browsers.set(key, browser);
  }
  const settings = { reducedMotion, permissions: ["clipboard-read", "clipboard-write"] };
  return browsers.get(key).newContext({ viewport: PHONE, ...(!isFirefox && settings), ...options });
}

/** Runs in the page. Taps seem a second apart, or `tapGap`, however busy the machine is. */
function paceTaps() {
  let now = 0;
  addEventListener(
    "click",
    () => {
      now += window.tapGap ?? 1000;
    },
    true,
  );
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
}

export function rivercross(words, input = "") {
  const binary = process.env.RIVERCROSS ?? "rivercross";
  const ran = spawnSync(binary, words, { input, cwd: folder, encoding: "utf8", timeout: 120_000 });
  assert.ok(ran.status === 0 || ran.status === 1, `${ran.error ?? ran.stderr}${ran.stdout}`);
  return ran.stdout;
}

export function puzzleFile(text) {
  const path = join(folder, `${files++}.toml`);
  writeFileSync(path, text);
  return ["--puzzle", path];
}

export function exported(flags) {
  const key = JSON.stringify(flags);
  if (!pages.has(key)) {
    const path = join(folder, `${files++}.html`);
    rivercross(["export", ...flags, "-o", path]);
    pages.set(key, pathToFileURL(path).href);
  }
  return pages.get(key);
}

async function newTab(context, address) {
  const page = await context.newPage();
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on(
    "request",
    (request) => /^(file|data):/.test(request.url()) || complaints.push(request.url()),
  );
  const player = new Player(page);
  await player.goTo(address);
  return player;
}

/** Opens an address in a new profile. `before` runs in the page ahead of its own script. */
export async function visit(address, { before, ...options } = {}) {
  const context = await newProfile(options);
  await context.addInitScript(paceTaps);
  if (before) await context.addInitScript(before);
  return newTab(context, address);
}

export const open = (flags, options) => visit(exported(flags), options);

class Player {
  constructor(page) {
    this.page = page;
  }

  #started() {
    return this.page.locator("#status[data-tone]").waitFor({ state: "attached" });
  }

  /** Loads an address afresh, as from a link in another page. */
  async goTo(address) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.#started();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  address() {
    return this.page.evaluate(() => location.href);
  }

  /** Another tab of the same profile. */
  async openTab(address) {
    return newTab(this.page.context(), address ?? (await this.address()));
  }

  async openLevel(number) {
    await this.type("l");
    await this.button(new RegExp(`^${number} `))
      .and(this.page.locator("#ladder *"))
      .click();
  }

  /** Two taps on one spot, with `gap` milliseconds between them as the page sees it. */
  async doubleTap(locator, gap = 150) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    for (const next of [gap, undefined]) {
      await this.page.mouse.click(x + width / 2, y + height / 2);
      await this.page.evaluate((next) => Object.assign(window, { tapGap: next }).tapGap, next);
    }
  }

  async hasMade(crossings) {
    assert.equal(await this.text("#score"), `${crossings} crossing${crossings === 1 ? "" : "s"}`);
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  async press(...names) {
    for (const name of names) await this.button(name).first().click();
  }

  /** `<` and `>` are the arrow keys. */
  async type(keys) {
    for (const key of keys.replaceAll(" ", "")) {
      await this.page.keyboard.press({ "<": "ArrowLeft", ">": "ArrowRight" }[key] ?? key);
    }
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  async hears(pattern) {
    assert.match(await this.page.getByRole("status").textContent(), pattern);
  }

  waitsToHear(pattern) {
    return this.page.getByRole("status").filter({ hasText: pattern }).waitFor();
  }

  /** The labels of those in the scene who match a selector. */
  labels(selector) {
    const people = this.page.locator(`.person${selector}:visible`);
    return people.evaluateAll((all) => all.map((person) => person.ariaLabel));
  }

  async copied(what) {
    await this.press(what);
    await this.page.locator("#copied", { hasText: "Copied" }).waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Asks for each move and makes it, until the game is won. */
  async followHints() {
    await this.type("h");
    for (let crossings = 0; crossings < 100; crossings++) {
      if ((await this.text("#status")).startsWith("Solved")) return;
      await this.type("hh");
      const [, place] = (await this.text("#status")).match(/to the (left|island|right)( bank)?\.$/);
      await this.type({ left: "<", island: "i", right: ">" }[place]);
    }
    assert.fail("the hints lead nowhere");
  }
}

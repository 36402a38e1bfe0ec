// Exports pages with the real binary, and plays them from file:// as a person would.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { width: 360, height: 640 };
export const CLASSIC = ["--puzzle", "missionaries"];

const folder = mkdtempSync(join(tmpdir(), "rivercross-"));
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const complaints = [];
let files = 0;

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function rivercross(words, input = "") {
  const binary = process.env.RIVERCROSS ?? "rivercross";
  const ran = spawnSync(binary, words, { input, encoding: "utf8", timeout: 120_000 });
  assert.ok(ran.status === 0 || ran.status === 1, `${ran.error ?? ran.stderr}${ran.stdout}`);
  return ran.stdout;
}

export function puzzleFile(text) {
  const path = join(folder, `${files++}.toml`);
  writeFileSync(path, text);
  return ["--puzzle", path];
}

export function exported(flags) {
  const path = join(folder, `${files++}.html`);
  rivercross(["export", ...flags, "-o", path]);
  return pathToFileURL(path).href;
}

/** Opens an address in a new profile. `before` runs in the page ahead of its own script. */
export async function visit(address, { before, ...options } = {}) {
  const context = await browser.newContext({
    viewport: PHONE,
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  await page.goto(address);
  return new Player(page);
}

export const open = (flags, options) => visit(exported(flags), options);

class Player {
  constructor(page) {
    this.page = page;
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
    for (let crossings = 0; crossings < 100; crossings++) {
      if ((await this.text("#status")).startsWith("Solved")) return;
      await this.type("hh");
      const [, place] = (await this.text("#status")).match(/to the (left|island|right)( bank)?\.$/);
      await this.type({ left: "<", island: "i", right: ">" }[place]);
    }
    assert.fail("the hints lead nowhere");
  }
}

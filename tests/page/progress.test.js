// What outlasts a visit: the address and the saved progress.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLASSIC, exported, open, visit } from "./player.js";

const FARM = "3> < 2> 3< 4> < 3>";
const storing = (text) => `localStorage.rivercross ??= ${JSON.stringify(text)}`;

test("a reload keeps the position, the map and the fact of a hint", async () => {
  const player = await open([]);
  await player.type("2> u 3> h <");
  await player.page.reload();
  await player.hears(/Crossing 2/);
  assert.equal(await player.page.locator("#map .mishap").count(), 1);
  await player.type("2> 3< 4> < 3>");
  await player.hears(/You had help\./);
});

test("a shared address gives the position, and a win from it owns up", async () => {
  const sender = await open([]);
  await sender.type("3> <");
  const player = await visit(await sender.copied("Copy link"));
  await player.page.reload();
  await player.type("2> 3< 4> < 3>");
  await player.hears(/Solved in 7 crossings.*began from a shared position/);
});

test("the best result of a level is kept, and a worse one does not replace it", async () => {
  const address = exported([]);
  const player = await visit(address);
  await player.type(`${FARM} r 3> 3< ${FARM}`);
  await player.hears(/Solved in 9/);
  await player.page.goto(address);
  await player.press("Levels");
  assert.equal(await player.button(/^1 .*Best: 7 crossings 3 of 3 stars/).count(), 1);
});

test("progress saved in format 1 opens, in the ladder and in a page of one puzzle", async () => {
  const before = storing(readFileSync(new URL("../data/progress-1.json", import.meta.url), "utf8"));
  const ladder = await open([], { before });
  await ladder.hears(/Crossing 2: 1 cannibal to the left bank/);
  assert.equal(await ladder.text("#found"), "4 of 15 positions found");
  await ladder.press("Levels");
  assert.equal(await ladder.button(/goat.*Best: 7 crossings 3 of/i).count(), 1);
  assert.equal(await ladder.button(/bridge.*Best: time 17, with help/i).count(), 1);
  await (await open([...CLASSIC, "--no-hints"], { before })).hears(/Crossing 2/);
});

test("progress in a later format is left as it is", async () => {
  const later = '{"format":2,"anything":[]}';
  const player = await open([], { before: storing(later) });
  await player.type(FARM);
  await player.hears(/Solved/);
  assert.equal(await player.page.evaluate(() => localStorage.rivercross), later);
});

test("blocked storage costs only the saving", async () => {
  const before = () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  };
  const player = await open([], { before });
  await player.type("3> <");
  await player.page.reload();
  await player.type("2> 3< 4> < 3> l");
  await player.hears(/You had no help/);
  assert.equal(await player.button(/Best: 7 crossings/).count(), 1);
});

test("damaged storage costs only itself", async () => {
  const address = exported([]);
  const [, id] = (await visit(address)).page.url().split("puzzle=");
  const entries = ["null", "7", '{"alone":"x","moves":5,"tried":[null,"a b",{}]}', '{"moves":"?"}'];
  const wholes = entries.map((entry) => `{"format":1,"puzzles":{"${id}":${entry}}}`);
  for (const text of ["{", "null", '{"format":1}', '{"format":1,"puzzles":[]}', ...wholes]) {
    const player = await visit(address, { before: storing(text) });
    await player.type(`${FARM} l`);
    assert.equal(await player.button(/Best: 7 crossings/).count(), 1, text);
  }
});

test("a damaged address keeps the moves that make sense, and says so", async () => {
  const player = await open([]);
  await player.type("3> <");
  const address = player.page.url();
  for (const [damaged, score] of [
    [`${address}-lr9x9-rl0`, "2 crossings"],
    [address.slice(0, -1), "1 crossing"],
    [address.replace(/#.*/, "#%E0%A4%A&puzzle=__proto__"), "0 crossings"],
  ]) {
    const visitor = await visit(damaged);
    await visitor.hears(/Part of that address/);
    assert.equal(await visitor.text("#score"), score);
  }
});

test("without a clipboard the moves are laid out to copy by hand", async () => {
  const player = await open(CLASSIC, { before: () => delete Navigator.prototype.clipboard });
  await player.type("12>");
  await player.press("Copy moves");
  const text = await player.page.getByLabel("Text to copy").inputValue();
  assert.equal(text, "1. -> 1 missionary and 1 cannibal\n");
});

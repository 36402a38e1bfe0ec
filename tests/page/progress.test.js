// What outlasts a visit: the address and the saved progress.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLASSIC, exported, FARM, open, SHORTEST, visit } from "./player.js";

/** Firefox also runs this on the blank page that a tab starts with, which has no storage. */
const storing = (text) =>
  `if (location.protocol === "file:") localStorage.rivercross ??= ${JSON.stringify(text)}`;

test("a reload keeps the position, the map and the fact of a hint", async () => {
  const player = await open([]);
  await player.type("2> u 3> hh <");
  await player.reload();
  await player.hears(/Crossing 2/);
  assert.equal(await player.page.locator("#map .mishap").count(), 1);
  await player.type("2> 3< 4> < 3>");
  await player.hears(/You had help\./);
});

test("a shared address gives the position, and a win from it owns up", async () => {
  const sender = await open([]);
  await sender.type("3> <");
  const player = await visit(await sender.copied("Copy link"));
  await player.reload();
  await player.type("2> 3< 4> < 3>");
  await player.hears(/Solved in 7 crossings.*began from a shared position/);
});

test("the best result of a level is kept, and a worse one does not replace it", async () => {
  const address = exported([]);
  const player = await visit(address);
  await player.type(`${FARM} r 3> 3< ${FARM}`);
  await player.hears(/Solved in 9/);
  await player.goTo(address);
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

test("an address of format 1 opens", async () => {
  const player = await visit(`${exported([])}#puzzle=a3f2cf42f992&moves=lr1x2-rl1&hinted`);
  await player.type(SHORTEST.slice(7));
  await player.hears(/Solved in 11.*You had help and began from a shared position/);
});

test("a page of one puzzle shows the best result", async () => {
  const player = await open(CLASSIC);
  await player.type(`2> 2< ${SHORTEST}`);
  await player.goTo(exported(CLASSIC));
  assert.match(await player.text("#best"), /your best 13/);
  assert.ok(await player.page.getByRole("img", { name: "2 of 3 stars" }).isVisible());
});

test("no link, good or bad, changes the saved game until the player moves", async () => {
  const page = exported(CLASSIC);
  const player = await visit(page);
  await player.type("22> 2< 22>");
  const stored = () => player.page.evaluate(() => localStorage.rivercross);
  const before = await stored();
  const link = `${page}#puzzle=a3f2cf42f992`;
  for (const [end, crossings] of [
    ["", 3],
    ["&moves=zzz", 3],
    ["&moves=lr0.1-r", 1],
    ["&moves=lr0.1-rl0", 2],
  ]) {
    await player.goTo(link + end);
    await player.reload();
    await player.hasMade(crossings);
  }
  await player.type("uy");
  assert.equal(await stored(), before);
  await player.press("My game");
  await player.hasMade(3);

  await player.page.evaluate(() => {
    location.hash = "puzzle=a3f2cf42f992&moves=lr0.1";
  });
  await player.waitsToHear("From a link");
  await player.type("1<");
  await player.goTo(page);
  await player.hears(/Crossing 2: 1 missionary/);
  await player.type("uuu");
  await player.hasMade(3);
});

test("a tab follows what another plays", async () => {
  const first = await open(CLASSIC);
  await first.type("22> 2<");
  const second = await first.openTab();
  await second.type("22> 2< 11>");
  await first.waitsToHear("Crossing 5");
  assert.equal(await first.text("#found"), await second.text("#found"));
});

test("a tab that heard nothing neither brings back its old game nor cuts the map", async () => {
  const before = () => {
    for (const type of ["storage", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  };
  const sees = (player, move) =>
    player.page.waitForFunction((move) => localStorage.rivercross.includes(move), move);
  const stale = await open(CLASSIC, { before });
  await stale.type("22> 2<");
  const ahead = await stale.openTab();
  await ahead.type("22> 2< 11>");
  await sees(stale, "-lr0x2");
  await stale.reload();
  await stale.hasMade(5);

  await ahead.type("12< 11> 2<");
  await sees(stale, "-rl0.1-lr0x2-rl1");
  await stale.type("u");
  await stale.reload();
  await stale.hasMade(4);
  assert.equal(await stale.text("#found"), "9 of 15 positions found");
});

test("a win outlives a write from a tab that had not yet seen it", async () => {
  const winner = await open([]);
  await winner.type(FARM);
  const other = await winner.openTab();
  await other.page.evaluate(() => {
    localStorage.rivercross = '{"format":1,"puzzles":{"another":{"alone":3}}}';
  });
  await other.page.waitForFunction(() => {
    const { puzzles } = JSON.parse(localStorage.rivercross);
    return puzzles["96bd9193f4a1"]?.alone === 7 && puzzles.another.alone === 3;
  });
});

test("Undo brings back a game after Restart, even twice or across a reload", async () => {
  const player = await open(CLASSIC);
  await player.type("22> 2< 22>");
  await player.press("Restart");
  await player.page.keyboard.press("Enter");
  await player.reload();
  await player.type("12> uu");
  await player.hasMade(3);
  await player.type("yy");
  await player.hears(/Crossing 1: 1 missionary and 1 cannibal/);
});

test("Enter crosses after boarding by key, whatever was clicked last", async () => {
  const player = await open(CLASSIC);
  await player.press("Restart");
  await player.type("22");
  await player.page.keyboard.press("Enter");
  await player.hasMade(1);
});

test("an address that may not change loses no move, and catches up when it may", async () => {
  const player = await open(CLASSIC);
  const ration = () =>
    player.page.evaluate(() => {
      history.replaceState = () => {
        throw new DOMException("more than 100 times per 30 seconds", "SecurityError");
      };
    });
  await player.type("22>");
  await ration();
  await player.type("2< 22>");
  assert.match(await player.copied("Copy link"), /moves=lr1x2-rl1-lr1x2$/);
  await player.reload();
  await player.hasMade(3);

  await ration();
  await player.type("2<");
  await player.page.evaluate(() => delete history.replaceState);
  await player.page.waitForFunction(() => location.hash.endsWith("lr1x2-rl1-lr1x2-rl1"));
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
  await player.reload();
  await player.type("2> 3< 4> < 3> l");
  await player.hears(/You had no help/);
  assert.equal(await player.button(/Best: 7 crossings/).count(), 1);
});

test("damaged storage costs only itself", async () => {
  const address = exported([]);
  const [, id] = (await (await visit(address)).address()).split("puzzle=");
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
  const address = await player.address();
  for (const [damaged, score] of [
    [`${address}-lr9x9-rl0`, "2 crossings"],
    [address.slice(0, -1), "1 crossing"],
    [address.replace(/-rl0$/, "-"), "1 crossing"],
    [address.replace(/ves=.*/, ""), "0 crossings"],
    [address.replace(/#.*/, "#%E0%A4%A&puzzle=__proto__"), "0 crossings"],
  ]) {
    const visitor = await visit(damaged);
    await visitor.hears(/^That link is damaged/);
    assert.equal(await visitor.text("#score"), score);
  }
});

test("without a clipboard the moves are laid out to copy by hand", async () => {
  const player = await open(CLASSIC, { before: () => delete Navigator.prototype.clipboard });
  await player.type("12>");
  await player.press("Copy moves");
  const text = await player.page.getByLabel("Text to copy").inputValue();
  assert.match(text, /^# rivercross check.*\n1\. -> 1 missionary and 1 cannibal\n$/);
});

// Every sort of puzzle can be played, and gives moves that `check` grades.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, open, PHONE, puzzleFile, rivercross } from "./player.js";

const VARIANTS = [
  "--boats 2",
  "-m 6 -c 3 --margin 1",
  "--from 3,1,left --to 1,1,right",
  "--names sheep,wolves -s 3 --safe-boat",
  "--times 1,2,5,8",
  "-m 12 -c 12 -s 5",
  "--puzzle couples --pairs 4 -s 3",
];

/** Wins by hints, and grades the copied moves by the command that they carry. */
async function winAndGrade(player) {
  await player.followHints();
  await player.hears(/That is the (fewest|least time) possible/);
  const text = await player.copied("Copy moves");
  const [, flags] = text.match(/^# rivercross (check.*)/);
  const words = flags.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));
  assert.match(rivercross([...words, "--format", "json"], text), /"verdict": ?"optimal"/, text);
}

test("hints win every level of the ladder, and check finds the copied moves optimal", async () => {
  const player = await open([]);
  await winAndGrade(player);
  while (await player.button("Next level").count()) {
    await player.press("Next level");
    await winAndGrade(player);
  }
  await player.press("Levels");
  assert.match(await player.text("#tally"), /^(\d\d) of \1 solved/);
});

for (const words of VARIANTS) {
  test(`hints win ${words}, and check finds the copied moves optimal`, async () => {
    await winAndGrade(await open(words.split(" ")));
  });
}

test("a long game's list shows a score of levels at a time, and the first unsolved", async () => {
  const levels = join(folder, "levels");
  mkdirSync(levels);
  for (let n = 1; n <= 45; n++) {
    writeFileSync(join(levels, `${n}.toml`), `seats = 1\ncast = [{ name = "rower ${n}" }]`);
  }
  const player = await open(["--puzzle", levels]);
  await player.type(">");
  await player.press("Levels", "41–45");
  assert.equal(await player.page.locator("#ladder button").count(), 5);
  await player.press(/^43 /, "Levels");
  assert.equal(await player.text("#level-number"), "43/45");
  assert.equal(await player.text("#ranges [aria-pressed=true]"), "41–45 0 solved");
  assert.equal(await player.button("1–20 1 solved").count(), 1);
  await player.press("First unsolved");
  assert.equal(await player.text("#level-number"), "2/45");
});

test("a file with the wider keys plays, and each figure wears what the rules say of it", async () => {
  const flags = puzzleFile(`
    seats = 2
    cast = [
      { name = "pilot", goal = "anywhere" },
      { name = "toddler", rows = false },
      { name = "nurse", start = "right" },
      { name = "parcel", size = 0, rows = false },
      { name = "cat", rows = false },
    ]
    rule = [
      { protect = ["toddler"], at_most = 1 },
      { protect = ["cat"], from = ["parcel"], where = ["boat"] },
      { protect = ["parcel"], from = ["nurse"], unless = ["pilot"], where = ["mooring"] },
    ]`);
  const player = await open(flags);
  const labels = await player.labels("");
  assert.match(labels[0], /^pilot.*any bank, on the left bank/);
  assert.match(labels[2], /^nurse.*ends left, on the right bank/);
  await player.type("145");
  assert.equal((await player.labels(".aboard")).length, 3);
  await player.type(">");
  await player.hears(/^Oh no.*in the boat/);
  await player.type("u 14> 1< 15>");
  await player.hears(/^Oh no.*toddler.*left bank/);
  assert.match((await player.labels("[data-mood=victim]")).join(), /^toddler/);
  assert.deepEqual(await player.labels("[data-mood=threat]"), []);
  await player.type("r");
  await winAndGrade(player);
});

test("where people take time, the fewest crossings are not enough", async () => {
  const player = await open(["--puzzle", "bridge-and-torch"]);
  await player.type("12> 1< 13> 1< 14>");
  await player.hears(/Solved in time 19.*can be done in 17/);
});

test("with two boats, either bank can send one", async () => {
  const player = await open(["--boats", "2"]);
  await player.type("22>");
  await player.press("cannibal, on the left bank", "To the right bank");
  await player.hears(/right bank: 3 cannibals, 2 boats/);
});

test("a puzzle with no solution says so, and the full map proves it", async () => {
  const player = await open(["-m", "1", "-c", "1", "-s", "1"]);
  await player.type("h");
  await player.hears(/No solution/);
  await player.type("w 1> u 2>");
  assert.match(await player.text("#map-note"), /cannot be done/);
});

test("a start that is lost or won already says so", async () => {
  await (await open(["-m", "2", "-c", "3"])).hears(/Lost already.*outnumbered/);
  await (await open(["-m", "0", "-c", "0"])).hears(/Solved in 0 crossings/);
});

test("a file's title and names stay text", async () => {
  const title = "</title></script><!--<script><h1>&amp; <!--game-->";
  const names = ["<img src=x onerror=alert(1)>", `"it's" $& \\`, "狼🐺", "W".repeat(60)];
  const cast = names.map((name) => `{ name = ${JSON.stringify(name)} }`);
  const player = await open(puzzleFile(`title = '${title}'\nseats = 2\ncast = [${cast}]`));
  assert.equal(await player.text("h1"), title);
  assert.deepEqual(
    await player.labels(""),
    names.map((name) => `${name}, on the left bank`),
  );
  await player.followHints();
  assert.equal(await player.page.locator("img").count(), 0);
  assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

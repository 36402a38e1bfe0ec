// Every sort of puzzle can be played, fits the screen, and gives moves that `check` grades.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, PHONE, puzzleFile, rivercross } from "./player.js";

const BUILT_IN =
  "missionaries couples actors rowers island wolf-goat-cabbage weights family bridge-and-torch";
const VARIANTS = [
  "--boats 2",
  "-m 6 -c 3 --margin 1",
  "--from 3,1,left",
  "--to 1,1,right",
  "--names sheep,wolves",
  "-m 12 -c 12 -s 5",
  "--puzzle couples --pairs 4 -s 3",
];

for (const words of [...BUILT_IN.split(" ").map((name) => `--puzzle ${name}`), ...VARIANTS]) {
  test(`hints win ${words}, and check finds the copied moves optimal`, async () => {
    const flags = words.split(" ");
    const player = await open(flags);
    await player.followHints();
    await player.hears(/That is the (fewest|least time) possible/);
    const graded = rivercross(
      ["check", ...flags, "--format", "json"],
      await player.copied("Copy moves"),
    );
    assert.match(graded, /"verdict": ?"optimal"/);
  });
}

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

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [768, 1024],
  [1920, 1080],
]) {
  test(`every level fits ${width} by ${height}, with nobody hidden or too small to tap`, async () => {
    const player = await open([], { viewport: { width, height } });
    const levels = Number((await player.text("#level-number")).split("/")[1]);
    assert.ok(levels >= 9);
    for (let level = 1; level <= levels; level++) {
      await player.press("Levels");
      await player.page
        .locator("#ladder button")
        .nth(level - 1)
        .click();
      const faults = await player.page.evaluate(() => {
        const parts = [
          ...document.querySelectorAll(".person, #rules-card, #controls button:not([hidden])"),
        ];
        const isAmiss = (part) => {
          const box = part.getBoundingClientRect();
          const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
          const isInside = box.x >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
          return !isInside || box.width < 30 || !part.contains(onTop);
        };
        return parts.filter(isAmiss).map((part) => part.ariaLabel ?? part.textContent);
      });
      assert.deepEqual(faults, [], `level ${level}`);
    }
  });
}

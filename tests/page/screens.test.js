// Everything can be seen, read and tapped, on screens of every shape.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, open, PHONE, puzzleFile } from "./player.js";

const SIDEWAYS = { width: 844, height: 340 };
const DESKTOP = { width: 1920, height: 1080 };

/** Runs in the page. Those of the elements that are off the screen, covered or too small to tap. */
function outOfReach(selector) {
  const isAmiss = (part) => {
    const box = part.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isInside =
      box.x >= 0 && box.right <= innerWidth && box.y >= 0 && box.bottom < innerHeight + 1;
    return !isInside || box.width < 30 || !part.contains(onTop);
  };
  const parts = [...document.querySelectorAll(selector)];
  return parts.filter(isAmiss).map((part) => part.ariaLabel ?? part.textContent);
}

/** Runs in the page. The texts that are cut off, and the words of the title that are broken. */
function unreadable() {
  const boxes = [...document.querySelectorAll("h1, #status, #rules-card")];
  const isCut = (box) => getComputedStyle(box).overflowY !== "visible" || box.id === "status";
  const cut = boxes.filter((box) => isCut(box) && box.scrollHeight > box.clientHeight + 1);
  const title = document.querySelector("h1").firstChild;
  const broken = [...title.data.matchAll(/\w+/g)].filter((word) => {
    const range = new Range();
    range.setStart(title, word.index);
    range.setEnd(title, word.index + word[0].length);
    return range.getClientRects().length > 1;
  });
  return [...cut.map((box) => box.textContent), ...broken.map(([word]) => word)];
}

for (const viewport of [PHONE, SIDEWAYS, { width: 768, height: 1024 }, DESKTOP]) {
  test(`every level can be read and played at ${viewport.width} by ${viewport.height}`, async () => {
    const player = await open([], { viewport });
    const levels = Number((await player.text("#level-number")).split("/")[1]);
    assert.ok(levels >= 16);
    for (let level = 1; level <= levels; level++) {
      await player.openLevel(level);
      assert.equal(await player.text("#level-number"), `${level}/${levels}`);
      // A phone has no room for long rules as well, but one scroll shows all that is tapped.
      if (level > 1 && [PHONE, SIDEWAYS].includes(viewport)) {
        await player.page.locator("#desk").evaluate((desk) => desk.scrollIntoView(false));
      }
      const parts = ".person, #controls button:not([hidden])";
      assert.deepEqual(await player.page.evaluate(outOfReach, parts), [], `level ${level}`);
      assert.deepEqual(await player.page.evaluate(unreadable), [], `level ${level}`);
    }
  });
}

test("a long title, a long reason for a loss and long labels can be read in full", async () => {
  const names = ["lord high chancellor", "second under-secretary", "master of the rolls", "bishop"];
  const cast = names.map(
    (name, n) => `{ name = "the venerable ${name}", time = ${500 ** (n % 3)} }`,
  );
  const [first, ...others] = names.map((name) => `"the venerable ${name}"`);
  const flags = puzzleFile(`
    title = "The extraordinarily troublesome crossing of the chancellor and three of his colleagues"
    seats = 2
    cast = [{ name = "guard" }, ${cast}]
    rule = [{ protect = [${others}], from = [${first}], unless = ["guard"] }]`);
  for (const viewport of [PHONE, SIDEWAYS]) {
    const player = await open(flags, { viewport });
    await player.type("1>");
    await player.hears(/^Oh no.{150}/);
    assert.deepEqual(await player.page.evaluate(unreadable), []);
    const overlaps = await player.page.locator(".person span").evaluateAll((labels) => {
      const boxes = labels.map((label) => label.getBoundingClientRect());
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b))).length;
    });
    assert.equal(overlaps, 0);
  }
});

test("on a phone each rule has a line of its own", async () => {
  const player = await open([]);
  const lefts = await player.page
    .locator("#rules li")
    .evaluateAll((rules) => rules.map((rule) => rule.getClientRects()[0].left));
  assert.ok(lefts.length > 2);
  assert.equal(new Set(lefts).size, 1);
});

test("on a phone the solutions bring the river into view", async () => {
  const player = await open(CLASSIC);
  await player.type("hh");
  await player.press("Solutions");
  assert.deepEqual(await player.page.evaluate(outOfReach, ".person, #run"), []);
});

test("on a phone the boat moors at the far bank, and hides nobody there", async () => {
  const player = await open(CLASSIC);
  await player.type("22> 2< 22> 22");
  const { gap, length } = await player.page.evaluate(() => {
    const [hull, bank] = [".ferry .hull", ".grass"].map((part) =>
      document.querySelector(part).getBoundingClientRect(),
    );
    return { gap: hull.top - bank.bottom, length: hull.width };
  });
  assert.ok(gap < length / 10, `${gap} pixels of water`);
  assert.deepEqual(await player.page.evaluate(outOfReach, ".person"), []);
});

test("a big map keeps its digits readable, and the position in view", async () => {
  for (const viewport of [PHONE, DESKTOP]) {
    const player = await open(["--puzzle", "family"], { viewport });
    await player.type("ss");
    await player.type(">".repeat(16));
    const { size, isInView } = await player.page.locator("#map").evaluate((map) => {
      const digit = map.querySelector(".here text");
      const [box, frame] = [digit, map].map((part) => part.getBoundingClientRect());
      return {
        size: Number.parseFloat(getComputedStyle(digit).fontSize) * digit.getScreenCTM().a,
        isInView:
          box.left > frame.left &&
          box.right < frame.right &&
          box.top > frame.top &&
          box.bottom < frame.bottom,
      };
    });
    assert.ok(size >= 12 && isInView, `${size} pixels, in view: ${isInView}`);
  }
});

test("a double tap selects no text, in Safari too", async () => {
  const player = await open(CLASSIC);
  const style = await player.text("head style");
  assert.equal(style.match(/-webkit-user-select/g).length, style.match(/ user-select/g).length);
});

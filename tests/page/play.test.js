// The game itself, mostly on the classic: key 1 boards a missionary and 2 a cannibal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, FARM, open, rivercross, SHORTEST } from "./player.js";

test("tapping wins the first level, and leads to the second", async () => {
  const player = await open([], { hasTouch: true });
  const loads = ["goat", "", "wolf", "goat", "cabbage", "", "goat"];
  for (const [index, name] of loads.entries()) {
    if (name) await player.button(new RegExp(`^${name}, on the`)).tap();
    await player.button(index % 2 ? "To the left bank" : "To the right bank").tap();
  }
  await player.hears(/Solved in 7 crossings.*the fewest possible\. You had no help/);
  await player.press("Next level");
  assert.match(await player.text("#level-number"), /^2\//);
});

test("Tab and Enter alone make a move, and the position is read out", async () => {
  const player = await open(CLASSIC);
  const reach = async (name) => {
    for (let tabs = 0; !(await player.button(name).and(player.page.locator(":focus")).count()); ) {
      assert.ok(tabs++ < 30, `Tab never reaches ${name}`);
      await player.page.keyboard.press("Tab");
    }
    await player.page.keyboard.press("Enter");
  };
  await reach("cannibal, on the left bank");
  assert.deepEqual(await player.labels(":focus"), ["cannibal, in the boat"]);
  await reach("To the right bank");
  await player.hears(
    /left bank: 3 missionaries, 2 cannibals\. On the right bank: 1 cannibal, 1 boat/,
  );
});

test("the one who is tapped is the one who gets in, and out", async () => {
  const player = await open(CLASSIC);
  const people = player.page.locator(".person");
  const aboard = () => people.evaluateAll((all) => all.map((p) => +p.matches(".aboard")).join(""));
  for (const [index, expected] of [
    [5, "000001"],
    [4, "000011"],
    [4, "000001"],
    [1, "010001"],
  ]) {
    await people.nth(index).click();
    assert.equal(await aboard(), expected);
  }
});

test("what cannot be done is refused with the reason, and costs no move", async () => {
  const player = await open(CLASSIC);
  await player.type(">");
  await player.hears(/nobody in it/);
  await player.type("22");
  await player.press("missionary, on the left bank");
  await player.hears(/no room for the missionary\./);
  await player.press("cannibal, on the left bank");
  await player.hears(/no room for another cannibal\./);
  await player.type(">");
  await player.press("missionary, on the left bank");
  await player.hears(/No boat is at the left bank/);
  assert.equal(await player.text("#score"), "1 crossing");

  const farm = await open(["--puzzle", "wolf-goat-cabbage"]);
  await farm.press("farmer, in the boat", "goat", "To the right bank");
  await farm.hears(/: the goat cannot row\./);
  assert.equal(await farm.text("#score"), "0 crossings");
});

test("a losing move is shown, with who was in danger from whom, and is undone", async () => {
  const player = await open(CLASSIC);
  await player.type("11>");
  await player.hears(/1 missionary is outnumbered by 3 cannibals on the left bank/);
  assert.deepEqual(await player.labels("[data-mood=victim]"), ["missionary, on the left bank"]);
  assert.equal((await player.labels("[data-mood=threat]")).length, 3);
  await player.type("1<");
  assert.equal(await player.text("#score"), "1 crossing");
  await player.press("Undo that move");
  await player.hears(/left bank: 3 missionaries, 3 cannibals, 1 boat/);
});

test("a loss in the boat stops it in mid-river", async () => {
  const player = await open(["-s", "3", "--safe-boat"]);
  await player.type("122>");
  await player.hears(/in the boat/);
  assert.deepEqual(await player.labels("[data-mood=victim]"), ["missionary, in the boat"]);
  await player.type("u");
  assert.deepEqual(await player.labels(".aboard"), []);
});

test("undo, redo and restart", async () => {
  const player = await open(CLASSIC);
  await player.type("22> 2< 22>");
  await player.press("Undo", "Undo", "Redo");
  await player.hears(/Crossing 2: 1 cannibal to the left bank/);
  await player.type("22> y");
  assert.equal(await player.text("#score"), "3 crossings");
  await player.press("Restart");
  await player.type("y");
  assert.equal(await player.text("#score"), "0 crossings");
});

test("a hint gives the distance and judges the last move, and only then the move", async () => {
  const player = await open(CLASSIC);
  await player.type("2> hh");
  await player.hears(/^12 crossings to go Your last move did not help: it adds 2 crossings/);
  assert.deepEqual(await player.labels(".aboard"), []);
  await player.press("Reveal");
  await player.hears(/Send 1 cannibal to the left bank/);
  await player.type("< h");
  await player.hears(/^11 crossings to go Your last move helped/);
});

test("a win says whether it was the fewest and whether it was helped", async () => {
  const player = await open(CLASSIC);
  await player.type(`2> 2< ${SHORTEST}`);
  await player.hears(/Solved in 13 crossings.*can be done in 11\. You had no help/);
  await player.type(`r 22> hh u ${SHORTEST}`);
  await player.hears(/Solved in 11 crossings.*fewest possible\. You had help/);
});

test("a newcomer is shown the first move, which is not counted as help", async () => {
  const player = await open([]);
  await player.hears(/^To begin, tap the goat/);
  assert.deepEqual(await player.labels(".wanted"), ["goat, on the left bank"]);
  await player.press("goat, on the left bank");
  await player.hears(/Now tap “To the right bank”/);
  await player.type(FARM.slice(1));
  await player.hears(/You had no help/);
  await player.press("Play again");
  assert.deepEqual(await player.labels(".wanted"), []);
  assert.deepEqual(await (await open(CLASSIC)).labels(".wanted"), []);
});

test("each kind of help first says that it costs a star, and can be declined", async () => {
  const player = await open(CLASSIC);
  for (const help of ["Hint", "Watch", "Solutions"]) {
    await player.press(help);
    await player.hears(/^Help costs a star/);
    await player.press("No, thanks");
  }
  await player.type(SHORTEST);
  await player.hears(/You had no help/);
  await player.press("Solutions");
  await player.hears(/^A shortest way/);
});

test("help is owned up to after a restart, a reload or a later win", async () => {
  for (const help of ["hh", "ww", "ss"]) {
    const player = await open(CLASSIC);
    await player.type(`22> ${help}`);
    await player.page.keyboard.press("Escape");
    await player.type(`r ${SHORTEST}`);
    await player.hears(/You had help/);
  }
  const player = await open(CLASSIC);
  await player.type(`2> 2< ${SHORTEST} ss`);
  await player.reload();
  await player.hears(/Solved in 13.*You had no help/);
  await player.type(`r ${SHORTEST}`);
  await player.hears(/Solved in 11.*You had help/);
});

test("watching ends in a win that had help, with a way on", async () => {
  const player = await open([]);
  await player.type(`${FARM.slice(0, -4)}`);
  await player.press("Watch", "Solve it for me");
  await player.waitsToHear(/Solved in 7 crossings.*You had help/);
  await player.press("Next level", "Levels");
  assert.equal(await player.button(/^1 .*Best: 7 crossings, with help/).count(), 1);
});

test("a solution can be left for the player's own game, or taken over part of the way", async () => {
  const player = await open(CLASSIC);
  await player.type("2> ss >>> r");
  await player.hasMade(0);
  await player.press("My game");
  await player.hears(/Crossing 1: 1 cannibal to the right/);
  await player.type(`s ${">".repeat(10)}`);
  await player.press("Take over");
  await player.reload();
  await player.hasMade(10);
  await player.type(`${"u".repeat(11)}`);
  await player.hears(/had before.*right bank: 1 cannibal, 1 boat/);
});

test("the solutions to step through are those that solve lists, in its order", async () => {
  const player = await open(CLASSIC);
  await player.press("Solutions", "Show solutions");
  const shown = [];
  for (const rank of [1, 2, 3, 4]) {
    assert.equal(await player.text("#tour-name"), `Solution ${rank} of 4`);
    await player.type(">".repeat(11));
    shown.push(...(await player.page.locator("#log li").allTextContents()));
    await player.press("Next solution");
  }
  const listed = rivercross(["solve", "--all"]).match(/(?<=\d\. )(->|<-)( \S+)+/g);
  assert.deepEqual(
    shown,
    listed.map((move) => move.replace("->", "→").replace("<-", "←")),
  );
});

test("Enter plays the solution on show, and leaves the player's game alone", async () => {
  const player = await open(CLASSIC);
  await player.type("22 ss");
  await player.page.evaluate(() => document.activeElement.blur());
  await player.page.keyboard.press("Enter");
  await player.waitsToHear(/Crossing \d+ of 11/);
  await player.press("My game");
  await player.hasMade(0);
});

test("the moves that are copied are the player's, and the notice goes away", async () => {
  const player = await open(CLASSIC);
  await player.type("2> ss >>");
  assert.match(await player.copied("Copy my moves"), /^#.*\n1\. -> 1 cannibal\n$/);
  await player.page.locator("#copied:empty").waitFor({ state: "attached" });
});

test("the second tap of a double tap does nothing, but where a run of taps is meant", async () => {
  const player = await open([]);
  await player.doubleTap(player.button("goat, on the left bank"));
  await player.doubleTap(player.button("To the right bank"));
  await player.hasMade(1);
  await player.type("< 2> <");
  await player.doubleTap(player.button("Undo that move"));
  await player.hasMade(3);
  await player.doubleTap(player.page.locator("#undo"));
  await player.hasMade(1);
  await player.doubleTap(player.button("Hint"));
  await player.hears(/^Help costs a star/);
  await player.type("h");
  await player.doubleTap(player.button("Watch"));
  assert.equal(await player.button("Pause").count(), 1);
  await player.doubleTap(player.button("Levels"));
  assert.ok(await player.page.getByRole("dialog").isVisible());
});

test("a slower second tap, while the boat is under way, only lands it", async () => {
  const player = await open([], { reducedMotion: "no-preference" });
  const twice = (selector) =>
    player.page.evaluate((selector) => {
      for (const _ of [1, 2]) document.querySelector(selector).click();
    }, selector);
  await player.type("3");
  await twice(".ferry");
  await player.hasMade(1);
  await player.type("< 2> <");
  await player.waitsToHear("Oh no");
  await twice("#offers button");
  await player.hasMade(3);
});

test("the boat takes time to cross, unless motion is reduced", async () => {
  const moving = (player) => player.page.evaluate(() => document.getAnimations().length);
  const still = await open(CLASSIC);
  await still.type("11>");
  assert.equal(await moving(still), 0);

  const player = await open(CLASSIC, { reducedMotion: "no-preference" });
  const flyingIn = await player.page.evaluate(() => {
    document.querySelector("#restart").click();
    return document.querySelector(".person").getAnimations().length;
  });
  assert.equal(flyingIn, 0);
  await player.type("11");
  const underWay = await player.page.evaluate(() => {
    document.querySelector("#offers button").click();
    const [sailing] = document.querySelector(".ferry").getAnimations();
    return [sailing.transitionProperty, document.querySelector("#status").textContent];
  });
  assert.deepEqual(underWay, ["translate", "In the boat: 2 missionaries."]);
  await player.waitsToHear("outnumbered");
  await player.type(`u ${SHORTEST}`);
  await player.waitsToHear("Solved in 11 crossings");
});

test("the map fills in, outlasts a restart, and leads back along the moves", async () => {
  const player = await open(CLASSIC);
  assert.equal(await player.text("#found"), "1 of 15 positions found");
  await player.type("11> u 2> r 22> 2<");
  assert.equal(await player.text("#found"), "4 of 15 positions found");
  assert.equal(await player.page.locator("#map .mishap").count(), 1);
  await player.page.locator("#map g:not(.on-line)").click();
  assert.match(await player.text("#map-note"), /On the right bank: 1 cannibal, 1 boat/);
  await player.page.locator("#map .on-line").first().click();
  assert.equal(await player.text("#score"), "0 crossings");
});

test("without hints nothing offers one, and a win claims nothing", async () => {
  const player = await open([...CLASSIC, "--no-hints"]);
  assert.equal(await player.button(/Hint|Watch|Solutions/).count(), 0);
  await player.type(`hhws ${SHORTEST}`);
  await player.hears(/Solved in 11 crossings This page does not tell the fewest\. You had no help/);
});

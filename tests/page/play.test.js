// The game itself, mostly on the classic: key 1 boards a missionary and 2 a cannibal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, open, rivercross } from "./player.js";

const SHORTEST = "22> 2< 22> 2< 11> 12< 11> 2< 22> 2< 22>";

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
  await player.hears(/no room/);
  await player.type(">");
  await player.press("missionary, on the left bank");
  await player.hears(/No boat is at the left bank/);
  assert.equal(await player.text("#score"), "1 crossing");

  const farm = await open(["--puzzle", "wolf-goat-cabbage"]);
  await farm.press("farmer, in the boat", "goat", "To the right bank");
  await farm.hears(/row/);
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
  await player.type("2> h");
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
  await player.type(`r 22> h u ${SHORTEST}`);
  await player.hears(/Solved in 11 crossings.*fewest possible\. You had help/);
});

test("watching plays to the end, keeps the player's game, and counts as help", async () => {
  const player = await open(CLASSIC);
  await player.type(`${SHORTEST} uu`);
  await player.press("Watch");
  await player.waitsToHear("Crossing 11 of 11");
  await player.press("My game");
  assert.equal(await player.text("#score"), "9 crossings");
  await player.type("2< 22>");
  await player.hears(/You had help/);
});

test("the solutions to step through are those that solve lists, in its order", async () => {
  const player = await open(CLASSIC);
  await player.press("Solutions");
  let shown = "";
  for (const rank of [1, 2, 3, 4]) {
    assert.equal(await player.text("#tour-name"), `Solution ${rank} of 4`);
    await player.type(">".repeat(11));
    shown += await player.copied("Copy moves");
    await player.press("Next solution");
  }
  const moves = (text) => text.match(/\d+\. (->|<-)( \S+)+/g);
  assert.deepEqual(moves(shown), moves(rivercross(["solve", "--all"])));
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
  await player.page.locator("#map .on-line").first().click();
  assert.equal(await player.text("#score"), "0 crossings");
});

test("without hints nothing offers one, and a win claims nothing", async () => {
  const player = await open([...CLASSIC, "--no-hints"]);
  assert.equal(await player.button(/Hint|Watch|Solutions/).count(), 0);
  await player.type(`hhws ${SHORTEST}`);
  await player.hears(/Solved in 11 crossings This page does not tell the fewest\. You had no help/);
});

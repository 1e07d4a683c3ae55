import seedrandom from "seedrandom";
import { expect, test } from "./arcade.ts";

const INPUTS = 5000;
const INPUTS_PER_ROUND = 420;
const INPUTS_PER_BURST = 10;

const PLAY_KEYS = [
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Space",
  "KeyW",
  "KeyA",
  "KeyS",
  "KeyD",
];
const OTHER_KEYS = [
  "Enter",
  "Enter",
  "Escape",
  "KeyP",
  "KeyE",
  "KeyQ",
  "KeyJ",
  "KeyK",
  "KeyR",
  "Digit1",
  "Digit5",
  "Digit8",
  "Backquote",
  "F2",
  "Delete",
];

/** Where rounds begin, in turn, so that no scene is left to luck. */
const BEGINNINGS = [
  (arcade) => arcade.open(),
  (arcade) => arcade.lose(),
  (arcade) => arcade.open("?mode=bullet-hell"),
  (arcade) => arcade.openMenu().then(() => arcade.click("Options")),
  (arcade) => arcade.open("?mode=side-scroll"),
  (arcade) => arcade.openMenu().then(() => arcade.click("Help")),
  (arcade) => arcade.openMenu().then(() => arcade.click("Logbook")),
  (arcade) => arcade.open("?edit=side-scroll"),
  (arcade) => arcade.open("?mode=duel&players=2"),
  (arcade) => arcade.openMenu().then(() => arcade.click("High Scores")),
  (arcade) => arcade.open("?mode=invaders").then(() => arcade.press("Escape")),
  async (arcade) => {
    await arcade.open("?mode=duel&players=2&seed=1&autopilot");
    await arcade.page.keyboard.down("ArrowRight");
    await arcade.scene("Winner");
  },
];

function randomInput(random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  if (random() < 0.3) {
    const place = { x: Math.floor(random() * 640), y: Math.floor(random() * 360) };
    const type = pick(["mouseMoved", "mousePressed", "mouseReleased"]);
    const button = pick(["left", "left", "right"]);
    const events = type === "mousePressed" && random() < 0.8 ? [type, "mouseReleased"] : [type];
    return events.map((name) => [
      "Input.dispatchMouseEvent",
      { type: name, ...place, button, clickCount: 1 },
    ]);
  }

  const code = pick(random() < 0.7 ? PLAY_KEYS : OTHER_KEYS);
  const text = { Enter: "\r", Space: " " }[code] ?? (/^Key|^Digit/.test(code) ? code.at(-1) : undefined);
  const types = pick([["keyDown", "keyUp"], ["keyDown", "keyUp"], ["keyDown"], ["keyUp"]]);
  return types.map((type) => ["Input.dispatchKeyEvent", { type, code, key: text ?? code, text }]);
}

test("5,000 random inputs across all the scenes: no error, no NaN, no stuck screen @long", async ({
  arcade,
  page,
  context,
}) => {
  test.setTimeout(400_000);
  const random = seedrandom.alea("monkey");
  const session = await context.newCDPSession(page);
  const scenes = new Set();
  page.on("filechooser", () => {});
  await arcade.hurry();

  for (let round = 0; round < INPUTS / INPUTS_PER_ROUND; round++) {
    // The monkey rebinds keys and slows the game, which the next round's way in must not depend on.
    await session.send("Storage.clearDataForOrigin", {
      origin: new URL(arcade.url).origin,
      storageTypes: "indexeddb",
    });
    await BEGINNINGS[round % BEGINNINGS.length](arcade);

    for (let sent = 0; sent < INPUTS_PER_ROUND; sent += INPUTS_PER_BURST) {
      const { scene, tick, score, lives, bullets, player } = await arcade.state();
      scenes.add(scene);
      expect([tick, score, lives, bullets, player.x, player.y].every(Number.isFinite)).toBe(true);

      const events = Array.from({ length: INPUTS_PER_BURST }, () => randomInput(random)).flat();
      await Promise.all(events.map(([method, event]) => session.send(method, event)));
    }

    await expect(async () => {
      const { scene } = await arcade.state();
      if (scene === "Pause")
        await page.getByRole("button", { name: /quit/i }).last().click({ timeout: 2000 });
      else if (scene !== "Menu") await arcade.press("Escape");
      expect(scene).toBe("Menu");
    }).toPass({ intervals: [20], timeout: 20_000 });
  }
  expect([...scenes].sort()).toEqual([
    "Editor",
    "Ending",
    "Gameplay",
    "Help",
    "HighScore",
    "Logbook",
    "Logo",
    "Menu",
    "Options",
    "Pause",
    "Winner",
  ]);
});

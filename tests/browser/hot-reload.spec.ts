import { readdirSync } from "node:fs";
import { ArcadePage, test as base, expect } from "./arcade.ts";
import { openWorkshop } from "./dev-server.ts";

const GROUND = "assets/levels/side-scroll/yard/ground.txt";
const TILE = 16;
const FLOOR = "30 1.5 0 0\n";

const test = base.extend({
  workshop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const workshop = await openWorkshop();
      await use(workshop);
      await workshop.close();
    },
    { scope: "worker" },
  ],
  arcade: ({ page, workshop }, use) => use(new ArcadePage(page, workshop.url)),
});

/** Switches to the editor, as far as the page can tell, and returns a way to see the frozen stage. */
async function leaveForEditor(arcade) {
  const { page } = arcade;
  // Past the fade-in, which would go on in a frozen game.
  await arcade.until(({ tick }) => tick > 30);
  await page.evaluate(() => {
    window.isFirstLoad = true;
    dispatchEvent(new Event("blur"));
  });
  return async () =>
    (
      await page.locator("#stage canvas").screenshot({ style: "#screens, #overlays { opacity: 0 }" })
    ).toString("base64");
}

async function expectSamePage(page) {
  expect(await page.evaluate(() => [window.isFirstLoad, document.querySelectorAll("canvas").length])).toEqual(
    [true, 1],
  );
}

test("a level is added, edited ten times, broken, deleted and mended, with the astronaut in place", async ({
  arcade,
  page,
  workshop,
}) => {
  await arcade.open("?mode=side-scroll&level=yard");
  await expect(page.getByRole("status")).toContainText('level "yard" is unknown');
  await page.evaluate(() => Object.assign(window, { wasOpenBefore: true }));
  workshop.save(GROUND, "half a");
  await expect(page.getByRole("alert")).toContainText(`${GROUND}:1:`);
  workshop.save(GROUND, FLOOR);
  const start = await arcade.scene("Gameplay");
  expect(await page.evaluate(() => window.wasOpenBefore)).toBe(true);

  await page.keyboard.down("KeyD");
  await arcade.until(({ player }, x) => player.x > x + 60, start.player.x);
  await page.keyboard.up("KeyD");
  await arcade.ticks(30);
  const look = await leaveForEditor(arcade);
  await arcade.frames(2);
  const { player, tick } = await arcade.state();

  const seen = [await look()];
  for (let edit = 1; edit <= 10; edit++) {
    workshop.save(GROUND, `${FLOOR}0.5 ${edit / 2} ${20 + edit} 3\n`);
    await expect.poll(async () => seen.includes(await look()), { intervals: [20] }).toBe(false);
    seen.push(await look());
    expect(await arcade.state()).toMatchObject({ scene: "Gameplay", player, tick });
  }

  workshop.save(GROUND, `${FLOOR}2 tall 9 3\n`);
  await expect(page.getByRole("alert")).toContainText(new RegExp(`${GROUND}:2: .*"tall".*2 tall 9 3`));
  expect(await look()).toBe(seen.at(-1));
  workshop.remove(GROUND);
  await expect(page.getByRole("alert")).toContainText("deleted");
  expect(await look()).toBe(seen.at(-1));

  workshop.save(GROUND, FLOOR);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect.poll(look).toBe(seen[0]);

  workshop.save(GROUND, "30 3 0 0\n");
  const lifted = (await arcade.until((state, old) => state.player.y < old.y, player)).player;
  expect(player.y - lifted.y).toBe(3 * TILE);
  expect(Math.abs(lifted.x - player.x)).toBeLessThanOrEqual(TILE / 2);
  await expectSamePage(page);
});

test("a saved sprite is redrawn, and a missing one names itself", async ({
  arcade,
  page,
  workshop,
  errors,
}) => {
  await arcade.open("?mode=duel&seed=1");
  const look = await leaveForEditor(arcade);
  const before = await look();
  const path = "assets/sprites/common/font.txt";
  const font = workshop.read(path);

  workshop.save(path, font.replaceAll(".7", "77"));
  await expect.poll(look).not.toBe(before);
  workshop.save(path, font.replace("sprite font", "sprite renamed"));
  await expect.poll(() => errors).toEqual(['There is no sprite "common/font"']);
  workshop.save(path, font);
  await expect.poll(look).toBe(before);

  errors.length = 0;
  await expectSamePage(page);
});

test("saving a boss attack restarts it, and a broken one leaves the game running", async ({
  arcade,
  page,
  workshop,
  errors,
}) => {
  const folder = "src/games/bullet-hell/model/attacks/";
  const path = folder + readdirSync(folder, { recursive: true }).find((name) => name.endsWith(".ts"));
  const source = workshop.read(path);
  const name = path.match(/([a-z][a-z-]*)\.ts$/)[1];

  await arcade.open(`?mode=bullet-hell&difficulty=rogue&level=${name}`);
  await arcade.until(({ bullets }) => bullets > 10);
  await leaveForEditor(arcade);
  workshop.save(path, `${source}\n// edited\n`);
  await arcade.until(({ bullets }) => bullets === 0);

  workshop.save(path, `${source}\nfunction (`);
  await expect(page.locator("vite-error-overlay")).toHaveCount(1);
  workshop.save(path, source);
  await expect(page.locator("vite-error-overlay")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await arcade.until(({ bullets }) => bullets > 10);

  errors.length = 0;
  await expectSamePage(page);
});

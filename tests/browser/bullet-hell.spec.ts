import { expect, test } from "./arcade.ts";

const SECTOR = "?mode=bullet-hell&seed=1&difficulty=rogue";

test("W flies along the nose, D turns it, and T makes the keys screen-relative", async ({ arcade, page }) => {
  await arcade.open(SECTOR);
  const { player: start } = await arcade.state();

  await page.keyboard.down("KeyW");
  const north = await arcade.until(({ player }, y) => player.y < y - 30, start.y);
  await page.keyboard.up("KeyW");
  expect(north.player.x).toBeCloseTo(start.x);

  await page.keyboard.down("KeyD");
  expect((await arcade.ticks(60)).player.x).toBeCloseTo(start.x, -1);
  await page.keyboard.press("KeyT");
  await arcade.until(({ player }, x) => player.x > x + 40, start.x);
});

test("a teleport under a still mouse lands where the camera has carried the cursor", async ({
  arcade,
  page,
}) => {
  await arcade.open(SECTOR);
  await arcade.pointAt(420, 180);
  await page.mouse.down();
  const { player: start } = await arcade.state();

  await page.keyboard.down("KeyW");
  await arcade.until(({ player }, y) => player.y < y - 120, start.y);
  await page.keyboard.up("KeyW");
  const { player: flown } = await arcade.ticks(45);

  await page.mouse.down({ button: "right" });
  const { player: landed } = await arcade.until(({ player }, x) => player.x > x + 50, flown.x);
  expect(Math.hypot(landed.x - flown.x - 100, landed.y - flown.y)).toBeLessThan(30);
});

test("holding the left button on a boss breaks its attack, which wins Practice", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.open("?mode=bullet-hell&level=keyhole&seed=1&difficulty=rogue");
  await arcade.pointAt(320, 104);
  await page.mouse.down();

  expect((await arcade.scene("Winner")).score).toBeGreaterThanOrEqual(2000);
});

test("a hunt leads through the gate into a boss fight", async ({ arcade }) => {
  await arcade.hurry();
  await arcade.open(`${SECTOR}&autopilot`);

  // Only an arena lies wholly within the stage, and only a boss fires so much.
  const { score } = await arcade.until(
    ({ player, bullets }) => player.x < 640 && player.y < 360 && bullets > 200,
  );
  expect(score).toBeGreaterThanOrEqual(40 * 100);
});

test("&stress keeps that many bullets alive, and the ship unhurt", async ({ arcade }) => {
  await arcade.open("?mode=bullet-hell&stress=5000");
  expect(await arcade.ticks(60)).toMatchObject({ bullets: 5000, lives: 3 });
});

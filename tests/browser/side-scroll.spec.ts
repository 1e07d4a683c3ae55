import { expect, test } from "./arcade.ts";

const TILE = 16;

/** A step at column 14, a checkpoint at 28 with the portal a jump above it, and a pit from 32. */
const COURSE = {
  "ground.txt": "7 2 0 0\n9 3 14 0",
  "level.txt": "serpent 1\nstart 10 4\ncheckpoint 28 6\nportal 28 10\nsize 50 30",
};

test("the astronaut runs, jumps, dies, respawns at a checkpoint and takes a portal", async ({
  arcade,
  page,
}) => {
  await arcade.openMenu();
  await arcade.drop(COURSE);
  const start = await arcade.scene("Gameplay");

  // The step stops a run, and a jump clears it.
  await page.keyboard.down("KeyD");
  await arcade.until(({ player }, wall) => player.x === wall, 14 * TILE - 6);
  await page.keyboard.down("Space");
  await arcade.until(({ player }, top) => player.y < top, start.player.y - 2 * TILE);
  await page.keyboard.up("Space");

  await arcade.until(({ lives }) => lives === 2);
  await page.keyboard.up("KeyD");
  const { player: respawned } = await arcade.until(({ player }, pit) => player.x < pit, 30 * TILE);
  expect(respawned).toEqual({ x: 28.5 * TILE, y: start.player.y - 2 * TILE });

  await page.keyboard.down("Space");
  expect(await arcade.scene("Winner")).toMatchObject({ lives: 2 });
  await expect(page.getByRole("heading", { name: "Level clear" })).toBeVisible();
});

test("the intro card waits for a click, and the serpent ends a run that never starts @long", async ({
  arcade,
  page,
}) => {
  await arcade.hurry();
  await arcade.open("?mode=side-scroll&difficulty=inhuman&seed=1");
  expect(await arcade.ticks(600)).toMatchObject({ scene: "Gameplay", lives: 1 });

  await page.mouse.click(320, 120);
  await arcade.scene("Ending");
  await expect(page.getByText("Sea of Tranquillity")).toBeVisible();

  await arcade.click("Go on from the checkpoint");
  await arcade.scene("Gameplay");
  await arcade.scene("Ending");
  await expect(page.getByText("Not ranked. You went on")).toBeVisible();
});

test("the tutorial's result leads on to the full run", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.open("?mode=side-scroll&level=tutorial&autopilot");
  await page.keyboard.down("ArrowRight");
  await arcade.scene("Winner");
  await page.keyboard.up("ArrowRight");
  await expect(page.getByRole("button", { name: "Full run" })).toBeFocused();

  await arcade.press("Enter");
  await arcade.scene("Gameplay");
  await expect(page.locator(".watching")).toHaveCount(0);
  await expect(page.locator(".controls-card")).toContainText("Jump");
});

import { expect, test } from "./arcade.ts";
import { fingersOn } from "./fingers.ts";
import { plugPads } from "./pad.ts";

test("the mouse and both sets of keys steer, and Space and both buttons fire", async ({ arcade, page }) => {
  await arcade.open("?mode=invaders&difficulty=rogue&seed=1");

  await arcade.pointAt(300, 200);
  await arcade.until(({ player }) => Math.abs(player.x - 300) <= 1);
  for (const [key, side] of [
    ["KeyD", 1],
    ["ArrowLeft", -1],
  ]) {
    const from = (await arcade.state()).player.x;
    await page.keyboard.down(key);
    await arcade.until(({ player }, move) => (player.x - move.from) * move.side > 12, { from, side });
    await page.keyboard.up(key);
  }

  // Between the middle bunkers a shot meets an alien.
  const triggers = [
    [() => page.keyboard.down("Space"), () => page.keyboard.up("Space")],
    [() => page.mouse.down(), () => page.mouse.up()],
    [() => page.mouse.down({ button: "right" }), () => page.mouse.up({ button: "right" })],
  ];
  for (const [pull, letGo] of triggers) {
    await arcade.open("?mode=invaders&difficulty=rogue&seed=1");
    await arcade.pointAt(320, 200);
    await pull();
    await arcade.until(({ score }) => score > 0);
    await letGo();
  }
});

test("the controls card sits on the stage, above the highest formation and all its fire", async ({
  arcade,
  page,
}) => {
  await arcade.open("?mode=invaders&seed=1");
  const card = await page.locator(".controls-card").boundingBox();
  const stage = await page.locator("#stage canvas").boundingBox();

  expect(card.y).toBeGreaterThanOrEqual(stage.y);
  expect(((card.y + card.height - stage.y) * 360) / stage.height).toBeLessThanOrEqual(35);
});

test("Rogue is won after three waves, and Winner offers to go on", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.open("?mode=invaders&difficulty=rogue&seed=1&autopilot");

  const { score } = await arcade.scene("Winner");
  await expect(page.locator('dt:text-is("Wave") + dd')).toHaveText("3");
  await page.getByRole("button", { name: /go on/i }).click();
  await arcade.until((state, won) => state.scene === "Gameplay" && state.score > won, score);
});

test("two players share the keyboard, and their score ranks under both names", async ({ arcade, page }) => {
  await arcade.open("?mode=invaders&players=2&difficulty=inhuman&seed=1");

  // The probe follows the first cannon, which the second's keys must leave alone.
  const { player } = await arcade.state();
  await page.keyboard.down("KeyD");
  await page.keyboard.down("KeyW");
  expect((await arcade.until(({ score }) => score > 0)).player).toEqual(player);
  await page.keyboard.up("KeyW");
  await page.keyboard.down("ArrowLeft");
  await arcade.until((state, from) => state.player.x < from - 60, player.x);
  for (const key of ["ArrowLeft", "KeyD"]) await page.keyboard.up(key);

  await arcade.scene("Ending");
  await arcade.settle();
  await page.getByRole("textbox", { name: "Cyan" }).fill("Ana");
  await page.getByRole("textbox", { name: "Amber" }).fill("Bo");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tabpanel")).toContainText("Ana & Bo");
});

test("the second pad drives the second cannon", async ({ arcade }) => {
  const [, second] = await plugPads(arcade, 2);
  await arcade.open("?mode=invaders&players=2&difficulty=rogue&seed=1");
  const { player } = await arcade.state();

  await second.press("Right");
  while ((await arcade.state()).score === 0) await second.press("A");
  expect((await arcade.state()).player).toEqual(player);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("each half is a cannon, and spans the whole field", async ({ arcade, page }) => {
    const fingers = await fingersOn(page);
    await arcade.open("?mode=invaders&players=2&difficulty=rogue&seed=1");
    const { player } = await arcade.state();

    await fingers.land([160, 300]);
    expect((await arcade.until(({ score }) => score > 0)).player).toEqual(player);
    await fingers.land([160, 300], [420, 300]);
    await arcade.until((state) => state.player.x === 200);
  });
});

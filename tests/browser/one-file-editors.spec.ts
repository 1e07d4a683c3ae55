import { expect, test } from "./arcade.ts";

test.use({ viewport: { width: 800, height: 450 } });

async function openEditor(arcade, mode) {
  await arcade.open(`?edit=${mode}`);
  await arcade.click("Got it");
}

/** Drags the mouse between two points of the stage, in an editor whose view has `middle` in its middle. */
async function drag({ page }, middle, from, to) {
  const view = await page.locator(".editor-view").boundingBox();
  const zoom = await page
    .locator("#stage canvas")
    .evaluate((canvas) => canvas.getBoundingClientRect().width / canvas.width);
  const moveTo = ([x, y]) =>
    page.mouse.move(
      view.x + view.width / 2 + (x - middle[0]) * zoom,
      view.y + view.height / 2 + (y - middle[1]) * zoom,
    );
  await moveTo(from);
  await page.mouse.down();
  await moveTo(to);
  await page.mouse.up();
}

/** Reads the text pane, plays the level, and returns both. */
async function readAndPlay(arcade) {
  await arcade.click("Text");
  const text = await arcade.page.locator("textarea").inputValue();
  await arcade.click("Play");
  return { text, state: await arcade.until(({ tick }) => tick > 5) };
}

test("a wave, a grid and a sector are each made with the mouse, and played @long", async ({
  arcade,
  page,
}) => {
  await openEditor(arcade, "invaders");
  await arcade.click("Diver");
  await arcade.click("Mirror sideways");
  await drag(arcade, [320, 165], [192, 118], [256, 118]);
  await arcade.click("Remove column");
  await drag(arcade, [320, 165], [320, 30], [320, 30]);
  await arcade.click("The Warden");
  const wave = await readAndPlay(arcade);
  expect(wave.text).toContain("row . O O O O O O .\nrow D D D . . D D D\nmothership warden\n");
  expect(wave.state.mode).toBe("invaders");

  await openEditor(arcade, "duel");
  await arcade.click("Rectangle");
  await drag(arcade, [320, 180], [296, 110], [344, 130]);
  await arcade.click("Lives: more");
  const grid = await readAndPlay(arcade);
  expect(grid.text).toContain("\n\nrow ....^^^....\nrow ....^^^....\n");
  expect(grid.text).toContain("row ....vvv....\nrow ....vvv....\n");
  expect(grid.state).toMatchObject({ mode: "duel", lives: 4 });

  await openEditor(arcade, "bullet-hell");
  await page.getByRole("textbox", { name: "Width" }).fill("500");
  await arcade.click("Sniper: more");
  await arcade.click("Medusa");
  const sector = await readAndPlay(arcade);
  expect(sector.text).toMatch(/size {6}100 6\n.*boss {6}medusa\n.*enemy sniper {2}1\n$/s);
  expect(sector.state.mode).toBe("bullet-hell");

  await arcade.press("KeyP");
  await arcade.click("Next seed");
  await arcade.click("Play");
  expect((await arcade.until(({ tick }) => tick > 0)).player).not.toEqual(sector.state.player);

  // From the cursor, in the middle of a map of 4 by 4 QUIDs.
  await arcade.press("KeyP", "KeyT");
  for (const name of ["Width", "Height"]) await page.getByRole("textbox", { name }).fill("4");
  await page.keyboard.press("Escape");
  await page.locator(".editor-view").hover();
  await arcade.press("KeyP");
  const { player } = await arcade.until(({ tick }) => tick > 0);
  expect(Math.hypot(player.x - 2 * 704, player.y - 2 * 416)).toBeLessThan(80);
});

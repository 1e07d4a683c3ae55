import { expect, test } from "./arcade.ts";
import { PROFILE, SCORES, scoreRecord, stored } from "./storage.ts";

test("logo, menu, play, pause, game over, nickname, table, and the score is there after a reload", async ({
  arcade,
  page,
}) => {
  await arcade.hurry();
  await arcade.openMenu();
  await arcade.press("Enter", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(page.getByRole("spinbutton", { name: "Difficulty" })).toHaveAttribute(
    "aria-valuetext",
    "InHuman",
  );
  await arcade.press("Enter");
  expect(await arcade.scene("Gameplay")).toMatchObject({ mode: "invaders", lives: 1 });

  await arcade.press("KeyP");
  const { tick } = await arcade.scene("Pause");
  await arcade.frames(5);
  expect((await arcade.state()).tick).toBe(tick);
  await arcade.press("Enter");

  // The fire key is still held, and repeating, as the result appears: it must neither type nor skip.
  await arcade.scene("Gameplay");
  await page.keyboard.down("Space");
  const { score } = await arcade.scene("Ending");
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(page.getByLabel("Nickname")).toHaveValue("");

  await page.keyboard.type("wasd p m <b>月</b>!");
  await arcade.press("Enter");
  await arcade.scene("HighScore");
  await expect(page.locator("tr.new")).toContainText("wasd p m <b>月</b");
  await expect(page.locator("tr.new td").nth(2)).toHaveText(score.toLocaleString("en-US"));
  await arcade.click("Result");
  await expect(page.getByLabel("Nickname")).toHaveValue("wasd p m <b>月</b");

  await arcade.openMenu();
  await arcade.click("High Scores");
  await expect(page.locator("tbody tr").first().locator("td").nth(1)).toHaveText("wasd p m <b>月</b");
  await arcade.press("Space");
  await arcade.scene("Menu");
});

test("a replay ends as the game did, and stores nothing more; one key retries", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.open("?mode=invaders&difficulty=inhuman&seed=2");
  await page.keyboard.down("Space");
  await page.keyboard.down("ArrowLeft");
  const ended = await arcade.scene("Ending");

  await arcade.click("Watch replay");
  await arcade.until((state, last) => state.scene === "Gameplay" && state.tick < last, ended.tick);
  const replayed = await arcade.until((state, last) => state.tick >= last, ended.tick);
  expect({ ...replayed, scene: "Ending" }).toEqual(ended);
  await arcade.scene("Ending");
  expect(Object.keys(await stored(page, SCORES))).toHaveLength(1);

  await arcade.press("F2");
  expect(await arcade.scene("Gameplay")).toMatchObject({ lives: 1 });
});

test("a win on Rogue offers to go on, and the autopilot's score is not stored", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.open("?mode=invaders&difficulty=rogue&seed=1&autopilot");
  await page.keyboard.down("ArrowRight");
  const { tick } = await arcade.scene("Winner");
  await expect(page.getByText("Not ranked. The autopilot played.")).toBeVisible();
  expect(await stored(page, SCORES)).toEqual({});

  await arcade.click("Go on to wave 4");
  await arcade.until((state, won) => state.scene === "Gameplay" && state.tick > won + 60, tick);
});

test("options are stored, and can be reached from Pause and left again", async ({ arcade, page }) => {
  await arcade.open("?mode=invaders");
  await arcade.press("Escape");
  await arcade.click("Options");
  await arcade.scene("Options");
  await arcade.press("ArrowDown", "ArrowLeft", "ArrowLeft");
  await arcade.click("Screen shake", "switch");
  await arcade.press("Escape");
  await arcade.scene("Pause");

  await expect
    .poll(() => stored(page, PROFILE))
    .toMatchObject({ "setting/master-volume": { value: 60 }, "setting/shake": { value: false } });
  await arcade.openMenu();
  await arcade.click("Options");
  await expect(page.getByLabel("Master volume")).toHaveValue("60");
  await expect(page.getByRole("switch", { name: "Screen shake" })).not.toBeChecked();
});

test("shake and flashes start off for those who prefer less motion", async ({ arcade, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await arcade.openMenu();
  await arcade.click("Options");
  for (const name of ["Screen shake", "Flashes"])
    await expect(page.getByRole("switch", { name })).not.toBeChecked();
});

test("Left and Right turn the pages of Help and High Scores; Space and Esc go back", async ({
  arcade,
  page,
}) => {
  await arcade.openMenu();
  await stored(page, SCORES, [scoreRecord(70, "a", { rank: "classic" })]);
  await arcade.click("High Scores");
  await arcade.scene("HighScore");
  await arcade.press("ArrowRight");
  await expect(page.getByRole("tabpanel", { name: "Invaders: Classic" })).toContainText("Pilot a");
  await arcade.press("Escape");

  await arcade.click("Help");
  await arcade.scene("Help");
  await arcade.press("ArrowLeft");
  await expect(page.getByRole("tabpanel", { name: /^Space Escape/ })).toBeVisible();
  await arcade.press("Space");
  await arcade.scene("Menu");
});

test("a bad link lands on the menu and names the value, as text", async ({ arcade, page }) => {
  await arcade.open("?mode=<i>pong");
  await arcade.scene("Menu");
  await expect(page.getByRole("status")).toContainText('mode "<i>pong" is unknown');
});

test("one's own level is played from chosen or dropped files, unranked; a broken one says why", async ({
  arcade,
  page,
}) => {
  await arcade.openMenu();
  const choosing = page.waitForEvent("filechooser");
  await arcade.click("Play your own level");
  await (await choosing).setFiles({
    name: "myGround.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("5 1 0 0\n5 x 0 0"),
  });
  await expect(page.getByRole("alert")).toContainText("myGround.txt:2:");

  const requests = [];
  page.on("request", (request) => request.method() !== "GET" && requests.push(request.url()));
  await arcade.drop({ "myGround.TXT": "\uFEFF8 1,5 0 0\r\n", "mySky.txt": "# 500 500 0 0" });
  expect(await arcade.scene("Gameplay")).toMatchObject({ mode: "side-scroll" });
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.keyboard.down("KeyD");
  await arcade.scene("Winner");
  await expect(page.getByText("Not ranked. Your own level.")).toBeVisible();
  expect(requests).toEqual([]);
});

test("debug tools freeze, step and place, and make the run unranked", async ({ arcade, page }) => {
  await arcade.hurry();
  await arcade.open("?mode=invaders&difficulty=master&seed=1");
  await arcade.press("Backquote", "Digit5");
  await arcade.frames(2);
  const { tick } = await arcade.state();
  await arcade.press("Digit6");
  await arcade.frames(4);
  expect((await arcade.state()).tick).toBe(tick + 1);

  await arcade.pointAt(200, 300);
  await page.mouse.down();
  await arcade.until(({ player }) => player.x === 200);
  await arcade.press("Digit5");
  await arcade.scene("Ending");
  await expect(page.getByText("Not ranked. Debug tools were used.")).toBeVisible();
});

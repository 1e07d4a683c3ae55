import { ArcadePage, expect, test } from "./arcade.ts";
import { EditorPage } from "./editor.ts";
import { fingersOn } from "./fingers.ts";
import { winningKeys } from "./winning-keys.ts";

/** Runs in the page. Frames go on, but time moves only by `passTime`, so that a key can be pressed on its tick. */
function holdTime() {
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.passTime = (ms) => {
    now += ms;
    for (const callback of waiting.splice(0)) callback(now);
  };
  const idle = () => nextFrame(() => [window.passTime(0), idle()]);
  idle();
}

test("a level with a checkpoint and a boss is drawn by mouse, and finished from its link on a phone", async ({
  arcade,
  page,
  browser,
  context,
}) => {
  const editor = new EditorPage(arcade);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 900, height: 460 });
  await arcade.openMenu();
  await editor.press("Editor");
  await arcade.scene("Editor");
  await editor.press("Got it");
  await editor.press("Levels");
  await page.getByRole("tab", { name: "Space Escape" }).click();
  await editor.press("New level");
  if (await page.getByRole("dialog").isVisible()) await editor.press("Got it");

  await editor.drag([13, 3], [18, 3]);
  await editor.press("Checkpoint");
  await editor.drag([11, 8]);
  await editor.press("Hopper");
  await editor.drag([33, 4]);
  await editor.solved();

  await editor.press("Text");
  const files = [];
  for (const path of ["level.txt", "map.txt"])
    files.push({ path, text: await (await editor.file(path)).inputValue() });
  expect(files[0].text).toMatch(/\ncheckpoint 11 4\nboss 20 4 26 hopper\n$/);
  expect(files[1].text).toContain(`\n${"=".repeat(56)}\n`);

  await editor.press("Share");
  await editor.press("Copy link");
  await expect(page.getByRole("button", { name: "Link copied" })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();

  const phone = await browser.newContext({
    viewport: { width: 568, height: 320 },
    hasTouch: true,
    isMobile: true,
  });
  const friend = await phone.newPage();
  await friend.addInitScript(holdTime);
  await friend.goto(link);
  await friend.locator(".gameplay").waitFor({ state: "attached" });
  await friend.evaluate((script) => {
    // Nobody sees these frames, and filling their pixels in software would take most of the test's time.
    document.querySelector("#stage canvas").getContext("webgl").drawArrays = () => {};
    for (const [tick, keys] of script) {
      for (let frames = 0; farside.state().tick < tick && frames < 1000; frames++)
        window.passTime((Math.min(5, tick - farside.state().tick) * 1000) / 60);
      for (const [type, code] of keys) dispatchEvent(new KeyboardEvent(type, { code }));
    }
    for (let frames = 0; frames < 20; frames++) window.passTime(100);
  }, winningKeys(files));
  await expect(friend.getByRole("heading", { name: "Level clear" })).toBeVisible();
  await phone.close();
});

test("text and picture follow each other, a try comes back, and the work outlasts a reload @long", async ({
  arcade,
  page,
}) => {
  const editor = new EditorPage(arcade);
  await page.setViewportSize({ width: 900, height: 460 });
  await arcade.open("?edit=side-scroll&level=tutorial");
  await editor.press("Got it");
  await arcade.press("t");

  await editor.drag([5, 12]);
  await expect(page.getByRole("tab")).toHaveText(["level.txt", "map.txt"]);
  await expect(page.locator(".editor-status .help")).toContainText("map.txt has taken the place of");
  await arcade.press("Control+z");
  await expect(page.getByRole("tab", { name: "ground.txt" })).toBeVisible();

  const text = await editor.file("level.txt");
  await text.press("Control+Home");
  await page.keyboard.type("spikes 5 pw");
  await expect(editor.standing).toContainText('level.txt:1: y (the row) must be a number, not "pw"');
  await expect(page.locator(".marks .error")).toHaveCount(1);
  await arcade.press("Backspace", "Backspace");
  await page.keyboard.type("9 2\n");
  await expect(page.locator(".marks .warning")).toHaveCount(1);

  await editor.press("Select");
  await editor.drag([5, 9], [7, 10]);
  await editor.drag([8.5, 10], [10.5, 10]);
  await expect(text).toHaveValue(/^spikes 7 10 4\n/);

  await page.mouse.move(...(await editor.pointOf(14, 12)));
  await arcade.press("p");
  const { scene, player } = await arcade.until(({ tick }) => tick > 0);
  expect([scene, Math.floor(player.x / 16)]).toEqual(["Editor", 14]);
  await arcade.press("p");
  await expect(text).toBeVisible();

  await arcade.open("?edit=side-scroll");
  await editor.press("Text");
  await expect(text).toHaveValue(/^spikes 7 10 4\n/);
});

test("on a phone, Pause leads to the level, one finger draws and two do not", async ({ browser, site }) => {
  const phone = await browser.newContext({
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
  });
  const arcade = new ArcadePage(await phone.newPage(), site.url);
  const { page } = arcade;
  const fingers = await fingersOn(page);
  const undo = page.getByRole("button", { name: "Undo" });

  await arcade.open("?mode=side-scroll&level=tutorial");
  await arcade.press("Escape");
  await arcade.click("Edit level");
  await page.getByRole("button", { name: "Got it" }).tap();

  await fingers.land([200, 100], [280, 100]);
  await fingers.move([100, 100], [180, 100]);
  await fingers.lift();
  await expect(page.locator(".strip .frame")).not.toHaveCSS("left", "0px");
  await expect(undo).toBeDisabled();

  await fingers.land([100, 100]);
  await fingers.move([200, 100]);
  await fingers.lift();
  await expect(undo).toBeEnabled();

  // The pause button lies where Levels then appears.
  await page.getByRole("button", { name: "Play" }).tap();
  await page.locator(".touch-pause").tap();
  await arcade.frames(3);
  await expect(undo).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await phone.close();
});

import { expect, test } from "./arcade.ts";
import { layoutFaults } from "./layout-faults.ts";
import { plugPads } from "./pad.ts";
import { PROFILE, SCORES, scoreRecord, stored } from "./storage.ts";

const WIDE_SPACING = `* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
  p { margin-bottom: 2em !important }`;

/** Width and height in CSS pixels, the device's pixel ratio, the device in use, and the player's own style sheet. */
const WINDOWS = {
  "a small phone, upright": [320, 568, 2, "touch"],
  "a small phone, sideways": [568, 320, 2, "touch"],
  "a phone, sideways": [844, 390, 3, "touch"],
  "a narrow window": [320, 600, 1, "keys"],
  "a tablet, upright": [768, 1024, 2, "pad"],
  "a laptop": [1366, 650, 1, "keys"],
  "4K": [3840, 2160, 1, "pad"],
  "200% zoom": [640, 360, 2, "keys"],
  "400% zoom": [320, 180, 4, "keys"],
  "a large font": [1024, 768, 1, "keys", "html { font-size: 24px }"],
  "a phone with a large font": [390, 844, 3, "touch", "html { font-size: 24px }"],
  "wide text spacing": [1280, 720, 1, "keys", WIDE_SPACING],
  "a phone with wide text spacing": [360, 640, 2, "touch", WIDE_SPACING],
};

/** Shows the screen that is up in each of the windows. Resizing one page is far quicker than loading many. */
async function expectFits(page, screen) {
  const session = await page.context().newCDPSession(page);
  const faults = [];

  for (const [name, [width, height, deviceScaleFactor, device, css = ""]] of Object.entries(WINDOWS)) {
    // With nothing to paint, even the largest window is quick.
    const sheet = await page.addStyleTag({
      content: `#frame { opacity: 0 } .screen, .panel, .page, .cards { animation: none !important } ${css}`,
    });
    await session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    await page.evaluate(async (inUse) => {
      document.documentElement.dataset.device = inUse;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }, device);

    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${screen}, ${name}: ${fault}`));
    await sheet.evaluate((node) => node.remove());
  }
  await session.send("Emulation.setDeviceMetricsOverride", {
    ...page.viewportSize(),
    deviceScaleFactor: 1,
    mobile: false,
  });
  expect.soft(faults).toEqual([]);
}

test.describe("every screen fits every window", () => {
  // The autopilot then rests, which leaves the processor to the layout.
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("the menu, a notice, and the games' pages", async ({ arcade, page }) => {
    await arcade.open("?mode=pong");
    await expect(page.getByRole("button", { name: "Play your own level" })).toBeInViewport({ ratio: 1 });
    await expectFits(page, "Menu");
    for (const title of ["Invaders", "Duel", "Bullet Hell"]) {
      await arcade.openGame(title);
      await expectFits(page, title);
      await arcade.press("Escape");
    }
    await arcade.drop({ "ground.txt": "5 x 0 0\n".repeat(9) });
    await page.getByRole("alert").waitFor();
    await expectFits(page, "Errors");
  });

  test("Options, Help and High Scores", async ({ arcade, page }) => {
    await arcade.openMenu();
    await arcade.click("Options");
    for (const tab of ["General", "Games", "Controls", "Assists", "Data"]) {
      await arcade.click(tab, "tab");
      await expectFits(page, tab);
    }
    await arcade.press("Escape");

    await arcade.click("Help");
    for (const tab of ["Duel", "Bullet Hell", "Field guide"]) {
      await arcade.click(tab, "tab");
      await expectFits(page, `Help: ${tab}`);
    }
    await arcade.press("Escape");

    await stored(page, SCORES, [scoreRecord(1_234_567, "W".repeat(10)), scoreRecord(70)]);
    await arcade.click("High Scores");
    await page.getByRole("table").waitFor();
    await expectFits(page, "High Scores");
  });

  test("Pause, the result and its letter board", async ({ arcade, page }) => {
    const [pad] = await plugPads(arcade);
    await arcade.open(`?mode=bullet-hell&seed=${"long".repeat(20)}`);
    await arcade.press("Escape");
    await arcade.scene("Pause");
    await expectFits(page, "Pause");

    await arcade.hurry();
    await arcade.lose();
    await expectFits(page, "Result");
    await page.getByLabel("Nickname").focus();
    await pad.press("A");
    await page.getByRole("group", { name: "Letters" }).waitFor();
    await expectFits(page, "Letter board");
  });

  test("the screen for an exception", async ({ arcade, page, errors }) => {
    await arcade.openMenu();
    await page.evaluate(() => {
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = () => {
        CanvasRenderingContext2D.prototype.drawImage = drawImage;
        throw new Error("a_planted_error_".repeat(30));
      };
    });
    await page.getByRole("alertdialog").waitFor();
    expect(errors.splice(0)).toHaveLength(1);
    await expectFits(page, "Crash");
  });
});

test("Down walks a long screen with the focus in view, and scrolls a page of text to its end", async ({
  arcade,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await arcade.openMenu();
  await arcade.click("Options");
  await arcade.scene("Options");
  for (const name of ["Master volume", "Music volume", "Effects volume", "Mute", "Screen shake", "Flashes"]) {
    await arcade.press("ArrowDown");
    await expect(page.locator(".field:focus-within", { hasText: name })).toBeInViewport({ ratio: 0.99 });
  }
  await arcade.press("Escape");

  await arcade.click("Help");
  await arcade.click("Field guide", "tab");
  const seen = new Set();
  for (let press = 0; press < 40; press++) {
    await arcade.press("ArrowDown");
    const inView = await page.locator(".guide li").evaluateAll((entries) =>
      entries.flatMap((entry, index) => {
        const { top, bottom } = entry.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight ? [index] : [];
      }),
    );
    for (const index of inView) seen.add(index);
  }
  expect(seen.size).toBe(await page.locator(".guide li").count());
});

test("the stage fits the window, and the controls card keeps its place on it", async ({ arcade, page }) => {
  await arcade.open("?mode=bullet-hell");
  await page.addStyleTag({ content: ".controls-card { animation-play-state: paused !important }" });

  for (const [width, height, stageWidth] of [
    [800, 360, 640],
    [960, 700, 960],
    // A whole-number scale costs little here.
    [1340, 760, 1280],
  ]) {
    await page.setViewportSize({ width, height });
    const canvas = page.locator("#stage canvas");
    await expect.poll(async () => (await canvas.boundingBox()).width).toBeCloseTo(stageWidth);

    const stage = await canvas.boundingBox();
    const card = await page.locator(".controls-card .for-keys").boundingBox();
    expect(stage.x + stage.width / 2).toBeCloseTo(width / 2, 0);
    expect(((card.y + card.height - stage.y) / stage.height) * 360).toBeCloseTo(358, 0);
  }
});

test("fullscreen takes the screens along", async ({ arcade, page }) => {
  await arcade.openMenu();
  await arcade.click("Options");
  const fullscreen = page.getByRole("switch", { name: "Fullscreen" });
  const isInside = () => fullscreen.evaluate((node) => document.fullscreenElement?.contains(node));

  await fullscreen.click();
  await expect(fullscreen).toBeChecked();
  expect(await isInside()).toBe(true);

  // It comes back at the first press of the next visit.
  await expect.poll(() => stored(page, PROFILE)).toMatchObject({ "setting/fullscreen": { value: true } });
  await arcade.openMenu();
  await arcade.click("Options");
  await expect(fullscreen).toBeChecked();
  await fullscreen.click();
  await expect(fullscreen).not.toBeChecked();
  expect(await isInside()).toBeUndefined();
});

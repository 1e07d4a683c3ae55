import { readFileSync } from "node:fs";
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import { expect, test } from "./arcade.ts";
import { layoutFaults } from "./layout-faults.ts";
import { plugPads } from "./pad.ts";
import { SCORES, stored } from "./storage.ts";

test.use({ viewport: { width: 568, height: 320 } });

/** Loses a short game with Left held, and opens its replay, paused at the start. */
async function openReplay(arcade) {
  const { page } = arcade;
  await arcade.hurry();
  await arcade.open("?mode=invaders&difficulty=inhuman&seed=2");
  await page.keyboard.down("ArrowLeft");
  const ended = await arcade.scene("Ending");
  await page.keyboard.up("ArrowLeft");

  await arcade.click("Watch replay");
  await arcade.press("Space", "Home");
  await atTick(arcade, 0);
  return ended;
}

const atTick = (arcade, tick) => arcade.until((state, wanted) => state.tick === wanted, tick);

test("a replay is wound by keys, pad and mouse, and a take-over leaves the result as it was", async ({
  arcade,
  page,
}) => {
  const [pad] = await plugPads(arcade);
  const ended = await openReplay(arcade);
  const rows = await stored(page, SCORES);

  await arcade.press("Period", "Period", "Comma");
  await atTick(arcade, 1);
  await pad.press("RT");
  await atTick(arcade, 2);
  await page.getByRole("slider", { name: "Timeline" }).click();
  await arcade.until((state, half) => Math.abs(state.tick - half) < 3, ended.tick / 2);

  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await arcade.frames(3);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    const stage = await page.locator("#stage canvas").boundingBox();
    expect(stage.y + stage.height).toBeLessThanOrEqual(
      (await page.locator(".replay-bar").boundingBox()).y + 1,
    );
  }

  await page.evaluate(() => delete window.VideoEncoder);
  await arcade.click("Save video");
  await arcade.press("Enter");
  await expect(page.getByText("this browser can encode neither MP4 nor WebM")).toBeVisible();
  await arcade.press("Escape");

  // The recording holds Left here, and the player does not.
  await arcade.press("Home", ...Array(30).fill("Period"));
  const { player } = await atTick(arcade, 30);
  await arcade.press("KeyT");
  expect((await arcade.scene("Ending")).player).toEqual(player);
  await expect(page.getByText("Not ranked. You took over in mid-run.")).toBeVisible();

  await arcade.click("First result");
  await expect(page.getByLabel("Nickname")).toBeVisible();
  expect(await arcade.state()).toEqual(ended);
  expect(await stored(page, SCORES)).toEqual(rows);
});

test("a part of a replay is saved as a video with sound, after one that was cancelled @long", async ({
  arcade,
  page,
}) => {
  await openReplay(arcade);
  await arcade.click("Save video");
  const save = page.getByRole("button", { name: /^Save \d/ });
  await save.press("Enter");
  await arcade.press("Escape");
  await expect(page.getByText("The video was not saved.")).toBeVisible();

  await arcade.press(...Array(12).fill("Period"));
  await arcade.click("To here");
  const downloading = page.waitForEvent("download");
  await save.click();

  const source = new BufferSource(readFileSync(await (await downloading).path()));
  const file = new Input({ source, formats: ALL_FORMATS });
  const [video, audio] = [await file.getPrimaryVideoTrack(), await file.getPrimaryAudioTrack()];
  const { packetCount, averagePacketRate } = await video.computePacketStats();
  expect([video.displayWidth, video.displayHeight, packetCount]).toEqual([1280, 720, 12]);
  expect(averagePacketRate).toBeCloseTo(60, 0);
  expect(await audio.computeDuration()).toBeCloseTo(0.2, 1);
});

import { statSync } from "node:fs";
import { test } from "../browser/arcade.ts";
import { median, report } from "./report.ts";

const SEEKS = 12;
const VIDEO_FRAMES = 120;

/** Runs in the page: the time from a press on the timeline until the frame after the one that shows its tick. */
function timeNextSeek() {
  const frame = () => new Promise(requestAnimationFrame);
  const { tick } = window.farside.state();
  window.seekTime = new Promise((resolve) => addEventListener("pointerdown", resolve, { once: true })).then(
    async ({ timeStamp }) => {
      while (window.farside.state().tick === tick) await frame();
      await frame();
      return performance.now() - timeStamp;
    },
  );
}

for (const [title, link] of [
  ["Invaders", "mode=invaders"],
  ["Bullet Hell", "mode=bullet-hell&difficulty=inhuman"],
]) {
  test(`seeking and saving a video: ${title}`, async ({ arcade, page }) => {
    await arcade.hurry();
    await arcade.open(`?${link}&seed=1`);
    await page.keyboard.down("ArrowUp");
    const { tick } = await arcade.scene("Ending");
    await page.keyboard.up("ArrowUp");
    await arcade.click("Watch replay");
    await arcade.press("Space");

    const { x, y, width } = await page.locator(".track").boundingBox();
    const times = [];
    for (let seek = SEEKS; seek > 0; seek--) {
      await page.evaluate(timeNextSeek);
      await page.mouse.click(x + (width * seek) / (SEEKS + 1), y);
      times.push(await page.evaluate(() => window.seekTime));
    }
    report(`${title}, ${Math.round(tick / 60)} s: click to picture, median`, median(times), "ms");
    report(`${title}: click to picture, slowest`, Math.max(...times), "ms", 1000);

    await arcade.click("Save video");
    await arcade.click("From here");
    await arcade.press(...Array(VIDEO_FRAMES).fill("Period"));
    await arcade.click("To here");
    const downloading = page.waitForEvent("download", { timeout: 0 });
    const began = performance.now();
    await page.getByRole("button", { name: /^Save \d/ }).click();
    const file = await (await downloading).path();

    const seconds = (performance.now() - began) / 1000;
    report(`${title}: video, start-up included`, VIDEO_FRAMES / seconds, "frames/s");
    report(`${title}: video's size`, ((statSync(file).size / 1e6) * 3600) / VIDEO_FRAMES, "MB/min");
  });
}

import { EditorPage } from "../browser/editor.ts";
import { test } from "./fixtures.ts";
import { LONG_LEVEL } from "./inputs.ts";
import { median, report } from "./report.ts";

const LARGEST = {
  ...LONG_LEVEL(4080),
  "ground.txt": "2048 1.5 0 0",
  "level.txt": `size 4096 128\n${LONG_LEVEL(4080)["level.txt"]}`,
};
const TRIES = 7;

/** Runs in the page. `timed(type)` settles with the time from the next such event to the end of the next frame. */
function addStopwatches() {
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  window.timed = (type) => {
    window.timing = new Promise((resolve) => {
      const start = () => {
        const began = performance.now();
        requestAnimationFrame(() => resolve(performance.now() - began));
      };
      addEventListener(type, start, { capture: true, once: true });
    });
  };
}

async function time(page, type, act) {
  await page.evaluate((name) => window.timed(name), type);
  await act();
  return page.evaluate(() => window.timing);
}

const longestTask = (page) => page.evaluate(() => Math.max(0, ...window.longTasks.splice(0)));

test("the editor", async ({ arcade, page }) => {
  const editor = new EditorPage(arcade);
  await page.setViewportSize({ width: 900, height: 460 });
  await page.addInitScript(addStopwatches);

  for (const [name, files] of [
    ["400 tiles", LONG_LEVEL(400)],
    ["4,096×128 tiles", LARGEST],
  ]) {
    const isFirst = files !== LARGEST;
    await arcade.openMenu();
    await arcade.frames(isFirst ? 240 : 10);
    await arcade.drop(files);
    await arcade.scene("Gameplay");
    await arcade.press("Escape");
    await arcade.settle();
    await editor.press("Edit level");
    await arcade.scene("Editor");
    await arcade.frames(30);
    await longestTask(page);
    if (isFirst) await editor.press("Got it");

    const times = { moves: [], ends: [], verdicts: [], tries: [] };
    for (let stroke = 0; stroke < TRIES; stroke++) {
      await page.mouse.move(...(await editor.pointOf(4, 15 + stroke / 2)));
      await page.mouse.down({ button: stroke % 2 ? "right" : "left" });
      const to = await editor.pointOf(12 + stroke, 15);
      times.moves.push(await time(page, "pointermove", () => page.mouse.move(...to)));
      times.ends.push(
        await time(page, "pointerup", () => page.mouse.up({ button: stroke % 2 ? "right" : "left" })),
      );
      if (isFirst) times.verdicts.push(await page.evaluate(verdictTime));
    }
    report(`Editor, ${name}: brush move to the end of the next frame`, median(times.moves), "ms", 17);
    report(`Editor, ${name}: the same for the stroke's end`, median(times.ends), "ms");
    if (isFirst) {
      report(`Editor, ${name}: change to verdict`, median(times.verdicts), "ms", 2000);
      report(`Editor, ${name}: longest task over 50 ms meanwhile`, await longestTask(page), "ms", 50);
    }

    for (let turn = 0; turn < TRIES; turn++) {
      times.tries.push(await time(page, "keydown", () => arcade.press("p")));
      await arcade.press("p");
      await arcade.frames(5);
    }
    report(`Editor, ${name}: P to the first frame of play, slowest`, Math.max(...times.tries), "ms", 100);
  }

  await arcade.open("?edit=side-scroll&level=lunar");
  await editor.solved();
  await editor.drag([4, 18]);
  report("Editor, the Moon's 556 tiles: change to verdict", await page.evaluate(verdictTime), "ms");
});

async function verdictTime() {
  const began = performance.now();
  while (document.querySelector(".standing").dataset.state === "testing")
    await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

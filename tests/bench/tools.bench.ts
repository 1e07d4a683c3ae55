import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { ArcadePage } from "../browser/arcade.ts";
import { openWorkshop } from "../browser/dev-server.ts";
import { test } from "./fixtures.ts";
import { LARGEST_GROUND, LONG_LEVEL } from "./inputs.ts";
import { median, report } from "./report.ts";

function timeCommand(runs, ...words) {
  let output = "";
  const times = Array.from({ length: runs }, () => {
    const began = performance.now();
    output = execFileSync(process.execPath, ["dist-cli/farside-arcade.js", ...words], { encoding: "utf8" });
    return performance.now() - began;
  });
  return { ms: median(times), output };
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
test("the command", ({}, info) => {
  report("farside-arcade --version", timeCommand(7, "--version").ms, "ms");
  report("farside-arcade level, every shipped level", timeCommand(5, "level", "assets/levels").ms, "ms");

  writeFileSync(info.outputPath("ground.txt"), LARGEST_GROUND);
  report(
    "farside-arcade level, the largest allowed",
    timeCommand(3, "level", info.outputPath("ground.txt")).ms,
    "ms",
    2000,
  );

  for (const [name, text] of Object.entries(LONG_LEVEL(400))) writeFileSync(info.outputPath(name), text);
  report(
    "farside-arcade level --solve, 400 tiles",
    timeCommand(3, "level", info.outputPath(), "--solve").ms,
    "ms",
    2000,
  );

  for (const mode of ["invaders", "duel", "bullet-hell", "side-scroll"]) {
    const { ms, output } = timeCommand(3, "simulate", "--mode", mode, "--seed", "bench", "--ticks", "18000");
    report(
      `farside-arcade simulate, ${mode}: times real time`,
      (JSON.parse(output).ticks / 60 / ms) * 1000,
      "×",
    );
  }
});

test("hot reload", async ({ page }) => {
  const workshop = await openWorkshop();
  const arcade = new ArcadePage(page, workshop.url);

  for (const tiles of [400, 4000]) {
    const folder = `assets/levels/side-scroll/bench-${tiles}/`;
    const files = LONG_LEVEL(tiles);
    for (const [name, text] of Object.entries(files)) workshop.save(folder + name, text);
    await arcade.open(`?mode=side-scroll&level=bench-${tiles}`);
    await arcade.until(({ tick }) => tick > 60);
    await page.evaluate(() => dispatchEvent(new Event("blur")));

    // Each save raises the ground under the astronaut, who is then lifted out of it.
    const times = [];
    for (let height = 4; height < 13; height++) {
      await arcade.frames(20);
      await page.evaluate(() => {
        const { y } = farside.state().player;
        window.lifted = (async () => {
          while (farside.state().player.y === y) await new Promise(requestAnimationFrame);
          return Date.now();
        })();
      });
      const saved = Date.now();
      workshop.save(`${folder}ground.txt`, `${files["ground.txt"]}\n10 ${height / 2} 0 0`);
      times.push((await page.evaluate(() => window.lifted)) - saved);
    }
    report(`Save to redrawn game, ${tiles} tiles: first`, times[0], "ms", 100);
    report(`Save to redrawn game, ${tiles} tiles: median`, median(times), "ms", 100);
    report(`Save to redrawn game, ${tiles} tiles: slowest`, Math.max(...times), "ms", 100);
  }
  await workshop.close();
});

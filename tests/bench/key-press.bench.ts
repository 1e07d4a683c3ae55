import { test } from "./fixtures.ts";
import { report } from "./report.ts";

test("key press", async ({ arcade, page }) => {
  await arcade.open("?mode=invaders&difficulty=rogue&seed=1");
  const { player } = await arcade.ticks(30);
  const [ticks, moved] = await page.evaluate(async (x) => {
    const { tick } = farside.state();
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" }));
    while (farside.state().tick < tick + 10) await new Promise(requestAnimationFrame);
    const { player: after, tick: middle } = farside.state();
    while (farside.state().tick < middle + 10) await new Promise(requestAnimationFrame);
    const speed = (farside.state().player.x - after.x) / (farside.state().tick - middle);
    return [middle - tick, Math.round((after.x - x) / speed)];
  }, player.x);
  report("Key press to a moved cannon", ticks - moved + 1, "ticks", 1);
});

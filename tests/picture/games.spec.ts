// Takes the README's picture from the built game: `npm run picture`.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { test } from "../browser/arcade.ts";

const MOMENTS = [
  ["mode=invaders&level=wave-3&difficulty=classic", 330],
  ["mode=duel&players=2&difficulty=master", 2400],
  ["mode=bullet-hell&level=bloom&difficulty=master", 620],
  ["mode=side-scroll&level=mars", 900],
];

test("the four games", async ({ arcade, page }) => {
  // The page's clock stops at the wanted tick, so that the picture is the same each time.
  await page.addInitScript(() => {
    const nextFrame = requestAnimationFrame.bind(window);
    let time = 0;
    window.requestAnimationFrame = (callback) =>
      nextFrame(() => {
        const left =
          Number(new URLSearchParams(location.search).get("until")) - (window.farside?.state().tick ?? 0);
        time += Math.max(0, Math.min(left, 5)) * (1000 / 60);
        callback(time);
      });
  });

  const picture = new PNG({ width: 1280, height: 720 });
  for (const [place, [link, tick]] of MOMENTS.entries()) {
    await arcade.open(`?${link}&seed=1&autopilot&until=${tick}`);
    await arcade.until((state, wanted) => state.tick >= wanted, tick);
    const shot = PNG.sync.read(
      await page.locator("#stage canvas").screenshot({ style: "#screens { opacity: 0 }" }),
    );
    PNG.bitblt(shot, picture, 0, 0, 640, 360, (place % 2) * 640, Math.floor(place / 2) * 360);
  }
  writeFileSync(
    "docs/games.png",
    PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 }),
  );
});

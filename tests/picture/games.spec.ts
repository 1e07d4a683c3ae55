// Takes the README's picture from the built game: `npm run picture`.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { test } from "../browser/arcade.ts";
import { pictureAt, useStoppedClock } from "../browser/stage-picture.ts";

const MOMENTS = [
  ["mode=invaders&level=wave-3&difficulty=classic", 330],
  ["mode=duel&players=2&difficulty=master", 2400],
  ["mode=bullet-hell&level=bloom&difficulty=master", 620],
  ["mode=side-scroll&level=mars", 900],
];

test("the four games", async ({ arcade, page }) => {
  await useStoppedClock(page);

  const picture = new PNG({ width: 1280, height: 720 });
  for (const [place, [link, tick]] of MOMENTS.entries()) {
    const shot = await pictureAt(arcade, link, tick);
    PNG.bitblt(shot, picture, 0, 0, 640, 360, (place % 2) * 640, Math.floor(place / 2) * 360);
  }
  writeFileSync(
    "docs/games.png",
    PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 }),
  );
});

// Compares each game with its reference picture. After a change on purpose: `npm run test:browser -- pictures -u`.

import { PNG } from "pngjs";
import { expect, test } from "./arcade.ts";
import { pictureAt, refuseWebGl, useStoppedClock } from "./stage-picture.ts";

const SCENES = {
  invaders: ["mode=invaders&level=wave-3&difficulty=classic", 100],
  duel: ["mode=duel&players=2&difficulty=master", 260],
  sector: ["mode=bullet-hell&difficulty=master&stress=300", 60],
  boss: ["mode=bullet-hell&level=bloom&difficulty=master", 400],
  "side-scroll": ["mode=side-scroll&level=mars", 150],
};

/** Of the stage's 230,400 pixels. A turned sprite's edge falls a little differently when it moves in the atlas. */
const maxDiffPixels = 600;

// This turns shake and flashes off.
test.use({ reducedMotion: "reduce" });

for (const renderer of ["WebGL", "Canvas"]) {
  for (const [name, [link, tick]] of Object.entries(SCENES)) {
    test(`${name} looks as pinned on ${renderer}`, async ({ arcade, page }) => {
      if (renderer === "Canvas") await refuseWebGl(page);
      await useStoppedClock(page);

      const picture = PNG.sync.write(await pictureAt(arcade, link, tick), {
        colorType: 2,
        filterType: 0,
        deflateStrategy: 0,
      });
      expect(picture).toMatchSnapshot(`${name}-${renderer.toLowerCase()}.png`, {
        maxDiffPixels,
        threshold: 0.03,
      });
    });
  }
}

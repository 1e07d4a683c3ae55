// Takes the README's picture from the built game: `npm run picture`.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { ArcadePage, test } from "../browser/arcade.ts";
import { EditorPage } from "../browser/editor.ts";
import { pictureAt, useStoppedClock } from "../browser/stage-picture.ts";

const MOMENTS = [
  ["mode=invaders&level=wave-3&difficulty=classic", 330],
  ["mode=duel&players=2&difficulty=master", 2400],
  ["mode=bullet-hell&level=bloom&difficulty=master", 620],
  ["mode=side-scroll&level=mars", 900],
];
const EDITOR = { width: 960, height: 720 };

test("the four games and the editor", async ({ arcade, page, context }) => {
  const picture = new PNG({ width: 1280 + EDITOR.width, height: 720 });
  await useStoppedClock(page);
  for (const [place, [link, tick]] of MOMENTS.entries()) {
    const shot = await pictureAt(arcade, link, tick);
    PNG.bitblt(shot, picture, 0, 0, 640, 360, (place % 2) * 640, Math.floor(place / 2) * 360);
  }

  const desk = new ArcadePage(await context.newPage(), arcade.url);
  await desk.page.setViewportSize(EDITOR);
  await desk.open("?edit=side-scroll&level=lunar-2");
  const editor = new EditorPage(desk);
  await editor.press("Got it");
  await editor.press("Zoom out");
  await editor.solved();
  PNG.bitblt(
    PNG.sync.read(await desk.page.screenshot()),
    picture,
    0,
    0,
    EDITOR.width,
    EDITOR.height,
    1280,
    0,
  );

  writeFileSync(
    "docs/games.png",
    PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 }),
  );
});

import { expect, test } from "vitest";
import { loadSprites } from "#content/sprites";
import { STAGE_WIDTH } from "#engine/model/units";
import { attackFiles } from "#games/bullet-hell/attack-files";
import { bossPortrait } from "#games/bullet-hell/model/sprites/boss";

test("every attack begins with the whole width of its boss in view", () => {
  const { sheets } = loadSprites();
  const cropped = attackFiles.value.filter(({ boss, post }) =>
    bossPortrait(boss).some(
      ({ sheet, x }) =>
        Math.abs(post.x + x - STAGE_WIDTH / 2) + sheets.get(sheet).width / 2 > STAGE_WIDTH / 2,
    ),
  );
  expect(cropped.map(({ id }) => id)).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "#engine/model/setup";
import { attackFiles } from "#games/bullet-hell/attack-files";
import { bulletHell } from "#games/bullet-hell/game";
import { isInView } from "#games/bullet-hell/model/camera";
import { autopilotGame, INVULNERABLE, run } from "../../../play";
import { fightAt } from "./runs";
import { havens } from "./still-spots";

/** In pixels between spots: where one run serves them all, and where each needs its own. */
const FINE = 4;
const COARSE = Number(process.env.SPOTS_APART ?? 48);

/** The most bullets on the screen at once, in so many seconds of the attack. */
function densest(id, difficulty, seconds = 14) {
  const model = fightAt(id, { difficulty, options: { build: "bare" } });
  const { bullets, fight } = model.state;
  const counts = Array.from({ length: seconds * 4 - 1 }, () => {
    run(model, 15, [INVULNERABLE]);
    expect(bullets.count).toBeLessThan(bullets.capacity);
    return bullets.x
      .subarray(0, bullets.count)
      .filter((x, row) => isInView(model.state, { x, y: bullets.y[row] })).length;
  });
  expect(fight).toMatchObject({ phase: "attack", barrage: { error: null } });
  return Math.max(...counts);
}

describe.each(attackFiles.value)("$id", ({ id, timeLimit }) => {
  test("grows denser with each difficulty, and runs to its time limit without a fault", () => {
    const peaks = DIFFICULTIES.map((difficulty) => densest(id, difficulty, timeLimit));
    for (const harder of [1, 2, 3]) expect(peaks[harder]).toBeGreaterThan(peaks[harder - 1]);
  });

  test.each(DIFFICULTIES)("cannot be sat out from any spot on %s", (difficulty) => {
    expect(havens({ level: id, difficulty, seed: difficulty }, FINE, COARSE)).toEqual([]);
  });

  test("is the same after seeking back into it", () => {
    const model = autopilotGame(bulletHell, { level: id, difficulty: "rogue" });
    run(model, 600);
    const hash = model.hash();
    run(model, 60);
    expect(model.seek(600).hash()).toBe(hash);
  });
});

test.each(["lamplight", "air-pocket", "far-side"])(
  "%s has thousands of bullets on the screen on Classic",
  (id) => {
    expect(densest(id, "classic")).toBeGreaterThan(1800);
  },
);

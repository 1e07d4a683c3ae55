import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "#engine/model/setup";
import { pointAlong } from "#engine/physics/trig";
import { attackFiles } from "#games/bullet-hell/attack-files";
import { isInView } from "#games/bullet-hell/model/camera";
import { INVULNERABLE, run } from "../../../play";
import { fightAt, hitsIn, stick } from "./runs";

const ids = attackFiles.value.map(({ id }) => id);

/** The most bullets on the screen at once, in the attack's first twelve seconds. */
function densest(id, difficulty) {
  const model = fightAt(id, { difficulty });
  const { bullets } = model.state;
  const counts = Array.from({ length: 24 }, () => {
    run(model, 30, [INVULNERABLE]);
    return bullets.x
      .subarray(0, bullets.count)
      .filter((x, row) => isInView(model.state, { x, y: bullets.y[row] })).length;
  });
  expect(model.state.fight.barrage.error).toBeNull();
  return Math.max(...counts);
}

function isEverHit(model, actions) {
  for (let tick = 0; model.state.fight.phase === "attack"; tick++) {
    if (hitsIn(model.step(actions(tick))) > 0) return true;
  }
  return false;
}

describe.each(ids)("%s", (id) => {
  test("grows denser with each difficulty, up to about a thousand bullets", () => {
    const peaks = DIFFICULTIES.map((difficulty) => densest(id, difficulty));
    for (const harder of [1, 2, 3]) expect(peaks[harder]).toBeGreaterThan(peaks[harder - 1]);
    expect(peaks[3]).toBeLessThan(1200);
  });

  test("runs to its time limit without a fault", () => {
    const model = fightAt(id, { difficulty: "rogue" });
    run(model, model.state.fight.timer - 1, [INVULNERABLE]);
    expect(model.state.fight).toMatchObject({ phase: "attack", barrage: { error: null } });
  });

  test("cannot be sat out in a corner, or tight against the boss", () => {
    const { post } = attackFiles.value.find((attack) => attack.id === id);
    const corners = [0, 640].flatMap((x) => [0, 360].map((y) => ({ x, y })));
    const hugs = [0, 1, 2, 3, 4, 5].map((angle) => pointAlong(post, angle, 60));

    const havens = [...corners, ...hugs].filter(
      (spot) =>
        !isEverHit(fightAt(id, { difficulty: "master" }), (tick) =>
          tick ? [] : [{ type: "place", ...spot }],
        ),
    );
    expect(havens).toEqual([]);
  });
});

test("the last attack fills the screen with about a thousand bullets on InHuman", () => {
  expect(densest("golden-ratio", "inhuman")).toBeGreaterThan(900);
});

test.each(["eclipse", "snare"])("even on Rogue, no straight flight gets through the ring of %s", (id) => {
  for (let bearing = 0; bearing < 6; bearing += 0.25) {
    const model = fightAt(id, { difficulty: "rogue" });
    const way = pointAlong({ x: 0, y: 0 }, bearing, 1);
    const dash = stick("move", Math.round(way.x * 32) / 32, Math.round(way.y * 32) / 32);
    run(model, 60, [{ type: "place", x: 320, y: 240 }]);
    expect(hitsIn(run(model, id === "snare" ? 50 : 420, [dash]))).toBeGreaterThan(0);
  }
});

import { expect, test } from "vitest";
import { pointAlong } from "#engine/physics/trig";
import { attackFiles } from "#games/bullet-hell/attack-files";
import { ARENA_START } from "#games/bullet-hell/model/arena";
import { BOSS_NAMES } from "#games/bullet-hell/model/bosses";
import { countOf, INVULNERABLE, press, run, tap } from "../../../play";
import { fightAt, hitsIn, pointAt, stick } from "./runs";
import { isEverHit } from "./still-spots";

const BARE = { options: { build: "bare" } };

const teleportTo = (model, spot) => model.step([pointAt(model, spot), ...tap("teleport")]);
const propsOf = ({ state }, look) => state.fight.props.filter((prop) => prop.look === look);

/** How many of the bullets that can hurt have a colour. */
function realOf({ state: { bullets } }, colour) {
  const kinds = Array.from({ length: bullets.count }, (_, row) => bullets.kindOf(row));
  return kinds.filter(({ sheet }) => sheet.includes(`/${colour}-`)).length;
}

test("every boss has six attacks or more, and no two attacks share a name", () => {
  const attacks = attackFiles.value;
  for (const name of BOSS_NAMES)
    expect(attacks.filter(({ boss }) => boss === name).length).toBeGreaterThanOrEqual(6);
  expect(new Set(attacks.map(({ id }) => id)).size).toBe(attacks.length);
});

test.each(attackFiles.value.map(({ id }) => id))(
  "on Rogue, %s hits a ship that is left at its start",
  (level) => {
    expect(isEverHit({ level, difficulty: "rogue" }, ARENA_START)).toBe(true);
  },
);

test.each(["eclipse", "snare"])("even on Rogue, no straight flight gets through the ring of %s", (id) => {
  for (let bearing = 0; bearing < 6; bearing += 0.25) {
    const model = fightAt(id, { difficulty: "rogue" });
    const way = pointAlong({ x: 0, y: 0 }, bearing, 1);
    const dash = stick("move", Math.round(way.x * 32) / 32, Math.round(way.y * 32) / 32);
    run(model, 60, [{ type: "place", x: 320, y: 240 }]);
    expect(hitsIn(run(model, id === "snare" ? 50 : 420, [dash]))).toBeGreaterThan(0);
  }
});

test("landing on a keg kicks it at the Foundry, and takes its fence away", () => {
  const model = fightAt("powder-keg", { ...BARE, difficulty: "rogue" });
  run(model, 70, [INVULNERABLE]);
  const { health } = model.state.fight.boss;
  expect(realOf(model, "amber")).toBeGreaterThan(0);

  teleportTo(model, propsOf(model, "keg")[0]);
  run(model, 30);
  expect(model.state.fight.boss.health).toBeLessThan(health);
  expect(realOf(model, "amber")).toBe(0);
});

test("the blast door stops every shot until the ship teleports behind it", () => {
  const model = fightAt("blast-door", BARE);
  const { boss } = model.state.fight;
  const shoot = () =>
    countOf(run(model, 90, [INVULNERABLE, pointAt(model, boss), press("fire")]), "boss-hit");
  run(model, 2);

  expect(shoot()).toBe(0);
  teleportTo(model, { x: boss.x, y: boss.y - 130 });
  expect(shoot()).toBeGreaterThan(5);
});

test("no moth comes back from beyond the screen's edge", () => {
  const model = fightAt("candle", BARE);
  const { bullets } = model.state;
  run(model, 1, [INVULNERABLE, { type: "place", x: 460, y: 9 }]);
  const highest = Array.from({ length: 40 }, () => {
    run(model, 10);
    return Math.min(
      ...bullets.y.subarray(0, bullets.count).filter((_, row) => bullets.kindOf(row).sheet.endsWith("wing")),
    );
  });
  expect(Math.min(...highest)).toBeGreaterThan(-5);
  expect(Math.min(...highest)).toBeLessThan(5);
});

test("moths burn in the flame that a teleport leaves", () => {
  const mothsLeft = (act) => {
    const model = fightAt("candle", BARE);
    // Near enough for the moths to reach the flame before many would have left the screen.
    run(model, 100, [INVULNERABLE, { type: "place", x: 386, y: 140 }]);
    act(model);
    run(model, 100);
    return realOf(model, "amber");
  };
  const spot = { x: 60, y: 300 };
  const flown = mothsLeft((model) => model.step([{ type: "place", ...spot }]));
  expect(mothsLeft((model) => teleportTo(model, spot))).toBeLessThan(flown * 0.8);
});

test("each teleport swaps the two worlds", () => {
  const model = fightAt("two-worlds", BARE);
  const real = () => ["rose", "green"].filter((colour) => realOf(model, colour) > 0);
  run(model, 150, [INVULNERABLE]);

  expect(real()).toEqual(["rose"]);
  teleportTo(model, { x: 100, y: 100 });
  run(model, 100);
  expect(real()).toEqual(["green"]);
  teleportTo(model, { x: 500, y: 100 });
  run(model, 2);
  expect(real()).toEqual(["rose"]);
});

test("the open eyes shoot only at a ship that moves", () => {
  const needles = (actions) => {
    const model = fightAt("eyespots", BARE);
    run(model, 300, [INVULNERABLE]);
    run(model, 30, actions);
    const { bullets } = model.state;
    return bullets.kind
      .subarray(0, bullets.count)
      .filter((kind) => bullets.kinds[kind].sheet.endsWith("rose-needle")).length;
  };
  expect(needles([])).toBe(0);
  expect(needles([stick("move", 1, 0)])).toBeGreaterThan(0);
});

test.each(["rogue", "inhuman"])(
  "on %s, no drop of the flood comes into the middle of a bubble",
  (difficulty) => {
    const model = fightAt("air-pocket", { ...BARE, difficulty });
    const { bullets } = model.state;
    run(model, 90, [INVULNERABLE]);
    let nearest = Number.POSITIVE_INFINITY;

    for (let look = 0; look < 40; look++) {
      run(model, 10);
      for (const { x, y, radius } of propsOf(model, "bubble").filter((bubble) => bubble.radius > 30)) {
        for (let row = 0; row < bullets.count; row++)
          if (bullets.kindOf(row).radius < 2)
            nearest = Math.min(nearest, Math.hypot(bullets.x[row] - x, bullets.y[row] - y) / radius);
      }
    }
    expect(nearest).toBeGreaterThan(0.8);
    expect(nearest).toBeLessThan(1.3);
  },
);

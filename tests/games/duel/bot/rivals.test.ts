import { expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { duel } from "#games/duel/game";
import { SHIP_BLAST_SPEED, SHIP_BLASTS } from "#games/duel/model/blast-kinds";
import { CENTRE } from "#games/duel/model/field";
import { RIVALS } from "#games/duel/model/ladder";
import { newGame, run, runUntil } from "../../../play";
import { QUIET, standardWith } from "../model/match";

/** A rival on a quiet standard grid, against a player who stands at `x` and cannot be hurt. */
function meet(rival, x = 440, lives = [3, 3]) {
  const model = newGame(duel, { options: { variant: "ladder", rival } }, standardWith(QUIET));
  model.state.aids.invulnerable = true;
  for (const ship of model.state.ships) ship.lives = lives[ship.seat];
  runUntil(model, "fight");
  model.state.ships[0].x = x;
  return model;
}

/** The rival's ship in each tick, once it has had three seconds to settle. */
function watch(model, duration = 9) {
  run(model, seconds(3));
  return Array.from({ length: seconds(duration) }, () => {
    model.step();
    const { x, vx, blast } = model.state.ships[1];
    return { x, vx, hasBlast: blast.count > 0 };
  });
}

const farthest = (path, from) => Math.max(...path.map(({ x }) => Math.abs(x - from)));

test.each(RIVALS)("%s presses only the top seat's three keys", (rival) => {
  const model = meet(rival);
  watch(model, 4);
  const used = [...model.recording.values()].flat().map(({ seat, control }) => `${seat} ${control}`);
  expect(used).toContain("1 fire");
  expect(used.filter((press) => !["1 left", "1 right", "1 fire"].includes(press))).toEqual([]);
});

test("Pip stands still while a blast of Pip's is in flight", () => {
  const path = watch(meet("pip"), 20);
  const admiring = path.filter(({ hasBlast }, tick) => hasBlast && path[tick - 1]?.hasBlast);
  expect(new Set(admiring.map(({ vx }) => vx))).toEqual(new Set([0]));
});

test("Moth stays over the player", () => expect(farthest(watch(meet("moth")), 440)).toBeLessThan(25));

test("Barnacle keeps to the left half", () => {
  expect(Math.max(...watch(meet("barnacle"), 20).map(({ x }) => x))).toBeLessThan(CENTRE.x + 10);
});

test("Tock swings from side to side", () => {
  const places = watch(meet("tock")).map(({ x }) => x - CENTRE.x);
  expect([Math.min(...places) < -100, Math.max(...places) > 100]).toEqual([true, true]);
});

/** A blast of the player's that starts from their deck, so many pixels to the right of the rival. */
function shootAt({ state: { ships } }, offset) {
  ships[0].blast.fire(SHIP_BLASTS[0], ships[1].x + offset, ships[0].y, 0, -SHIP_BLAST_SPEED);
}

test.each([
  [0, 2],
  [9999, 3],
])("with a capsule %i ticks away, a blast leaves Magpie %i lives", (wait, lives) => {
  const model = meet("magpie");
  model.state.capsule = { x: 130, y: CENTRE.y, vx: 0, prize: "lance", wait };
  // She has no blast to take it with, and no hostile to flip.
  const [pilot] = model.pilots;
  model.pilots[0] = (state) => pilot(state).filter(({ control }) => control !== "fire");
  for (const enemy of model.state.grid.enemies) enemy.faces = 0;
  run(model, seconds(3));

  model.state.capsule.y = -100;
  model.state.grid.enemies.splice(1);
  shootAt(model, 0);
  run(model, 70);
  expect(model.state.ships[1].lives).toBe(lives);
});

test("Scuttle dodges to the left, even a blast that is on that side", () => {
  const model = meet("scuttle");
  model.state.grid.enemies.splice(1);
  run(model, seconds(1));
  const { x } = model.state.ships[1];
  shootAt(model, -3);
  run(model, 55);
  expect(model.state.ships[1].x).toBeLessThan(x - 10);
});

test("Cinder charges when she is behind, and Queen Nox takes the centre when she is ahead", () => {
  expect(farthest(watch(meet("cinder", 440, [3, 2])), 440)).toBeLessThan(25);
  expect(farthest(watch(meet("nox", 440, [2, 3]), 5), CENTRE.x)).toBeLessThan(35);
});

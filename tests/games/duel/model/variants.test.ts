import { describe, expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { ENEMY_BLAST, ENEMY_BLAST_SPEED } from "#games/duel/model/blast-kinds";
import { CENTRE, FIELD } from "#games/duel/model/field";
import { xAfter } from "#games/duel/model/variants/ricochets";
import { countOf, press, run, runUntil, tap } from "../../../play";
import { alliesOf, doom, fight, livesOf, QUIET } from "./match";

const fightWith = (options, level = QUIET) => fight(level, "1", options);

describe("capsules", () => {
  /** A capsule hangs beside the grid, in the lane of the seats that then fire. */
  function shootCapsule(prize, seats) {
    const model = fightWith({ capsules: "on" });
    model.state.capsule = { x: 120, y: CENTRE.y, vx: 0, prize, wait: 0 };
    for (const seat of seats) model.state.ships[seat].x = 120;
    run(
      model,
      32,
      seats.flatMap((seat) => tap("fire", seat)),
    );
    for (const ship of model.state.ships) ship.x = model.state.grid.x;
    return model;
  }

  test("one comes within three seconds, and another after it has crossed the field", () => {
    const model = fightWith({ capsules: "on" });
    expect([seconds(3), seconds(18)].map((ticks) => countOf(run(model, ticks), "capsule"))).toEqual([1, 1]);
  });

  test.each([[[0]], [[1]], [[0, 1]]])("seats %j shoot it first, and have the prize", (seats) => {
    const { ships } = shootCapsule("shield", seats).state;
    expect(ships.filter(({ hasShield }) => hasShield).map(({ seat }) => seat)).toEqual(seats);
  });

  test("a shield takes one blast, and not a second", () => {
    const model = shootCapsule("shield", [0]);
    const lives = [1, 2].map(() => {
      doom(model, 0);
      run(model, 10);
      return livesOf(model)[0];
    });
    expect(lives).toEqual([3, 2]);
  });

  test.each([
    ["lance", 3],
    ["burst", 4],
  ])("a %s flips %i with one blast, for seven seconds", (prize, flips) => {
    const model = shootCapsule(prize, [0]);
    model.state.ships[1].x = 120;
    run(model, 45, tap("fire", 0));
    expect(alliesOf(model)[0]).toBe(39 + flips);

    run(model, seconds(7));
    expect(model.state.ships[0].weapon).toBeUndefined();
  });
});

describe("ricochets", () => {
  test("a blast slants the way that its ship was moving, and flies straight from one at rest", () => {
    const model = fightWith({ ricochets: "on" });
    model.step([press("left", 0)]);
    model.step([...tap("fire", 0), ...tap("fire", 1)]);
    expect(model.state.ships.map(({ blast }) => Math.sign(blast.vx[0]))).toEqual([-1, 0]);
  });

  test.each([-1, 1])("a blast bounces off rail %i, and lands where its mark said", (side) => {
    const model = fightWith({ ricochets: "on" });
    const { enemyBlasts } = model.state;
    const x = CENTRE.x + side * 190;
    enemyBlasts.fire(ENEMY_BLAST, x, CENTRE.y, 2 * side, ENEMY_BLAST_SPEED);

    expect(countOf(run(model, 55), "ricochet")).toBe(1);
    expect(Math.abs(enemyBlasts.x[0] - xAfter(x, 2 * side, 55))).toBeLessThanOrEqual(4);
  });
});

describe("moving walls", () => {
  test("a brick stops one blast, and grows back", () => {
    const model = fightWith({ walls: "on" });
    const [brick] = model.state.bricks;
    model.state.ships[0].x = brick.x;
    const events = run(model, 45, tap("fire", 0));

    expect([countOf(events, "brick"), countOf(events, "flip"), brick.brokenTimer > 0]).toEqual([1, 0, true]);
    run(model, seconds(4));
    expect(brick.brokenTimer).toBe(0);
  });

  test("both seats have the same walls at all times, inside the field", () => {
    const model = fightWith({ walls: "on" });
    for (let second = 0; second < 12; second++) {
      run(model, seconds(1));
      const [near, far] = [1, -1].map((side) =>
        model.state.bricks.filter(({ y }) => Math.sign(y - CENTRE.y) === side).map(({ x }) => x),
      );
      expect(near).toEqual(far);
      expect(Math.min(...near)).toBeGreaterThan(FIELD.x + 6);
    }
  });
});

test("sudden death gives one life each, and after 15 seconds drives the ships together", () => {
  const model = fightWith({ sudden: "on" });
  run(model, seconds(14), [press("left", 0), press("right", 1)]);
  const gap = () => model.state.ships[1].x - model.state.ships[0].x;
  expect([livesOf(model), gap()]).toEqual([[1, 1], 426]);

  run(model, seconds(31));
  expect(gap()).toBe(28);
});

test.each([
  [{ handicap: "cyan-1" }, [4, 3], []],
  [{ handicap: "amber-2", capsules: "on" }, [3, 4], [1]],
  [{ handicap: "cyan-2", sudden: "on" }, [2, 1], [0]],
])("%j gives lives %j, and in every round a shield to seats %j", (options, lives, shielded) => {
  const model = fightWith(options);
  expect(livesOf(model)).toEqual(lives);

  const seat = lives.indexOf(Math.max(...lives));
  doom(model, seat);
  doom(model, seat);
  runUntil(model, "fight");
  expect(model.state.ships.filter(({ hasShield }) => hasShield).map((ship) => ship.seat)).toEqual(shielded);
});

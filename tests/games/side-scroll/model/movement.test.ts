import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tilt } from "#engine/bot/bot-input";
import { cellsTouching } from "#engine/physics/cell-grid";
import { placedCircles } from "#engine/physics/collider";
import { SPRINT_SPEED } from "#games/side-scroll/model/astronaut/movement";
import { press, release, run, tap, typesOf } from "../../../play";
import { feetOf, gameOn, placeAt, runTill } from "./course";

/** The tiles that the feet rise, with the given actions at the given ticks. */
function peakOf(model, script) {
  const start = feetOf(model).y;
  const heights = Array.from({ length: 150 }, (_, tick) => model.step(script[tick] ?? []) && feetOf(model).y);
  return Math.max(...heights) - start;
}

function distanceIn(model, ticks, actions) {
  const start = model.state.astronaut.x;
  run(model, ticks, actions);
  return model.state.astronaut.x - start;
}

describe("running", () => {
  test("a press moves the astronaut in the very next tick, and top speed is 120 px a second", () => {
    const model = gameOn();
    expect(distanceIn(model, 1, [press("right")])).toBeGreaterThan(0);
    run(model, 6);
    expect(distanceIn(model, 60)).toBeCloseTo(120);
    expect(distanceIn(model, 60, [release("right")])).toBeLessThan(6);
  });

  test("half a tilt of the stick is a full run", () => {
    const model = gameOn();
    run(model, 10, [{ type: "move", seat: 0, x: 16, y: 0 }]);
    expect(distanceIn(model, 60)).toBeCloseTo(120);
  });

  test("the seams of a floor, and of a wall, catch nothing", () => {
    const tiles = Array.from({ length: 60 }, (_, x) => `0.5 2 ${x} 0`).join("\n");
    const model = gameOn({ ground: `${tiles}\n1 10 30 0` });
    run(model, 10, [press("right")]);
    for (let tick = 0; tick < 150; tick++)
      expect([distanceIn(model, 1), feetOf(model).y]).toEqual([expect.closeTo(2), 4]);

    run(model, 60);
    expect(model.state.astronaut.x).toBe(30 * 16 - 6);
    expect(peakOf(model, { 0: [press("jump")] })).toBeCloseTo(peakOf(gameOn(), { 0: [press("jump")] }));
  });

  test("sprinting is faster until stamina runs out, and stamina comes back", () => {
    const model = gameOn();
    run(model, 15, [press("right"), press("sprint")]);
    expect(distanceIn(model, 60)).toBeCloseTo(186);

    expect(typesOf(run(model, 95))).toContain("winded");
    expect(distanceIn(model, 30)).toBeCloseTo(60);
    run(model, 180, [release("sprint")]);
    expect(model.state.astronaut.stamina).toBe(1);
  });

  test("boots slide farther on Europa, and farther still on glaze", () => {
    const [rock, europa, glaze] = ["", "theme europa", "ice 0 3 40"].map((level) => {
      const model = gameOn({ level });
      run(model, 60, [press("right")]);
      return distanceIn(model, 120, [release("right")]);
    });
    expect(europa).toBeGreaterThan(1.8 * rock);
    expect(glaze).toBeGreaterThan(3 * europa);
  });
});

describe("jumping", () => {
  test("height follows the hold: a tap clears one tile, a full jump three, a double jump five", () => {
    expect(Math.floor(peakOf(gameOn(), { 0: tap("jump") }))).toBe(1);
    expect(Math.floor(peakOf(gameOn(), { 0: [press("jump")] }))).toBe(3);
    expect(Math.floor(peakOf(gameOn(), { 0: [press("jump")], 22: [release("jump"), press("jump")] }))).toBe(
      5,
    );
  });

  test("there is no third jump", () => {
    const model = gameOn();
    const jumps = [0, 1, 2].flatMap(() => typesOf(run(model, 10, [release("jump"), press("jump")])));
    expect(jumps).toEqual(["jump", "double-jump"]);
  });

  test("low gravity lifts a jump higher", () => {
    expect(peakOf(gameOn({ level: "gravity 0.7" }), { 0: [press("jump")] })).toBeGreaterThan(4.5);
  });

  test.each([
    [5, "jump"],
    [6, "double-jump"],
  ])("%i ticks after the first tick off a ledge, a press is a %s", (ticks, type) => {
    const model = gameOn({ ground: "5 2 0 0\n5 2 40 0" });
    runTill(model, () => !model.state.astronaut.isGrounded, [press("right")]);
    run(model, ticks);
    expect(typesOf(model.step([press("jump")]))).toContain(type);
  });

  test("a press just before landing jumps from the ground, and keeps the air jump", () => {
    const model = gameOn();
    runTill(model, () => model.state.astronaut.vy > 0 && feetOf(model).y < 4.7, [press("jump")]);
    expect(typesOf(run(model, 6, [release("jump"), press("jump")]))).toEqual(["land", "jump"]);
  });

  test("a head that clips a corner by 4 px goes round it; one that hits squarely bumps", () => {
    const [clipped, bumped] = [4, 10].map((overlap) => {
      const model = gameOn({ float: "2 0.5 10 7" });
      run(model, 2, [{ ...placeAt(model, 0, 4), x: 10 * 16 - 6 + overlap }]);
      return peakOf(model, { 0: [press("jump")] });
    });
    expect(clipped).toBeGreaterThan(3);
    expect(bumped).toBeLessThan(2);
  });
});

describe("what is stood on", () => {
  test("a ledge is jumped through from below and stood on from above", () => {
    const model = gameOn({ level: "ledge 4 6 3" });
    run(model, 90, [press("jump")]);
    expect(feetOf(model).y).toBe(7);
  });

  test("a platform carries its rider, up and down too, with feet always on it", () => {
    const model = gameOn({ level: "platform 20 6 3 8 6 4" });
    run(model, 1, [placeAt(model, 20, 4)]);
    const platform = () => model.state.actors[0];
    run(model, 10, [{ type: "place", x: platform().x, y: platform().y - 3 }]);

    const offset = model.state.astronaut.x - platform().x;
    for (let tick = 0; tick < 240; tick++) {
      model.step();
      expect(model.state.astronaut).toMatchObject({
        x: expect.closeTo(platform().x + offset),
        y: platform().y,
        isGrounded: true,
      });
    }
  });

  test("crumbling rock holds for half a second, falls, and comes back", () => {
    const model = gameOn({ level: "crumble 5 8 1|start 5 9" });
    run(model, 28);
    expect(feetOf(model).y).toBe(9);
    expect(typesOf(run(model, 60))).toContain("collapse");
    expect(feetOf(model).y).toBe(4);

    run(model, 130);
    expect(model.state.actors[0].isActive).toBe(true);
  });

  test("a geyser throws the astronaut to about its height", () => {
    const model = gameOn({ level: "geyser 5 4 12" });
    const heights = Array.from({ length: 300 }, () => model.step() && feetOf(model).y - 4);
    expect(Math.abs(Math.max(...heights) - 12)).toBeLessThan(1.5);
  });
});

test("no input puts the astronaut inside a tile or through a floor", () => {
  const between = (min, max) => fc.integer({ min, max });
  const block = fc.tuple(between(1, 8), between(1, 4), between(0, 28), between(1, 16));
  const thing = fc.tuple(
    fc.constantFrom(
      "platform X Y 3 9 0 2",
      "platform X Y 4 -5 9 2",
      "platform X Y 2 0 -9 2",
      "geyser X Y 40",
      "robot X Y 4",
      "crumble X Y 3",
      "ice X Y 6",
    ),
    between(0, 26),
    between(1, 12),
  );
  const control = fc.constantFrom("left", "right", "jump", "jump", "sprint", "roll");
  const input = fc.tuple(fc.constantFrom(press, press, release), control, between(1, 20));

  fc.assert(
    fc.property(
      fc.array(block, { maxLength: 25, size: "max" }),
      fc.array(thing),
      fc.array(input, { minLength: 40 }),
      between(5, 15),
      (blocks, things, inputs, gravity) => {
        const lines = things.map(([line, x, y]) => line.replace("X Y", `${x} ${y}`));
        const model = gameOn({
          ground: "20 0.5 0 0",
          float: blocks.map(([w, h, x, y]) => `${w / 2} ${h / 2} ${x} ${y}`).join("\n"),
          level: ["size 200 30", "portal 199 29", "start 9 1", `gravity ${gravity / 10}`, ...lines].join("|"),
        });
        const { astronaut, level } = model.state;
        const rockOn = (x, y) => cellsTouching(level.rock, { x, y, radius: 0.5 });

        for (const [action, name, ticks] of inputs) {
          for (let tick = 0; tick < ticks && model.state.phase === "play" && feetOf(model).x < 38; tick++) {
            const { x, y } = astronaut;
            model.step(tick === 0 ? [action(name)] : []);

            const inside = placedCircles(astronaut).flatMap((circle) => cellsTouching(level.rock, circle));
            const crossed = rockOn((x + astronaut.x) / 2, (y + astronaut.y) / 2 - 11);
            if (inside.length + crossed.length > 0 || feetOf(model).y < 1) return false;
          }
        }
        return true;
      },
    ),
    { numRuns: 100 },
  );
});

test("a stick keeps a sprint going once the button is let go, so one thumb can sprint and jump", () => {
  const model = gameOn();
  const { astronaut } = model.state;
  run(model, 30, [tilt(0, "move", { x: 1, y: 0 }), ...tap("sprint")]);
  run(model, 10, tap("jump"));
  expect([astronaut.isGrounded, astronaut.vx]).toEqual([false, SPRINT_SPEED]);

  run(model, 2, [tilt(0, "move", { x: 0.3, y: 0 })]);
  run(model, 2, [tilt(0, "move", { x: 1, y: 0 })]);
  expect(astronaut.isSprinting).toBe(false);
});

import { expect, test } from "vitest";
import { ActionQueue } from "#engine/input/action-queue";
import { DragSteering } from "#engine/input/drag-steering";
import { distance, length } from "#engine/physics/vector";
import { controls } from "#games/bullet-hell/controls";
import { bulletHell as game } from "#games/bullet-hell/game";
import { INVULNERABLE, newGame, run } from "../../play.ts";

/** A boss fight in which a thumb drags, with frames of these lengths in ticks. */
function dragging(ship = "kestrel", frames = [1]) {
  const model = newGame(game, { level: "eclipse", options: { ship } });
  run(model, 120, [INVULNERABLE]);
  const steering = new DragSteering();
  const queue = new ActionQueue(1, () => false);
  const speed = controls.touch.dragging.speed(model.state);
  const start = model.getStatus().player;

  /** Drags by so much in each of so many frames, then rests for a second. Returns the greatest speed. */
  const drag = (by, count) => {
    let fastest = 0;
    for (let frame = 0, end = model.state.tick + 60; frame < count || model.state.tick < end; frame++) {
      if (frame < count) {
        steering.drag(by);
        end = model.state.tick + 60;
      }
      queue.tilt("Drag", 0, "move", steering.tilt(model.state.tick, speed));
      for (let tick = 0; tick < frames[frame % frames.length]; tick++) model.step(queue.take());
      fastest = Math.max(fastest, length(model.state.ship.vx, model.state.ship.vy));
    }
    return fastest;
  };
  return { model, ship: model.state.ship, speed, start, drag };
}

test.each([
  ["kestrel", [1]],
  ["shrike", [1]],
  ["condor", [2]],
  ["kestrel", [0, 1]],
  ["kestrel", [0, 0, 1, 0, 1]],
])("the %s goes as far as the thumb, in frames of %j ticks", (name, frames) => {
  const { ship, start, drag } = dragging(name, frames);
  drag({ x: -2, y: 0.5 }, 40);
  expect(distance(ship, { x: start.x - 80, y: start.y + 20 })).toBeLessThan(2);
});

test("a flick is no faster than the ship, and is not followed for long", () => {
  const { ship, start, speed, drag } = dragging();
  expect(drag({ x: 150, y: 0 }, 2)).toBeCloseTo(speed, 2);
  expect(ship.x - start.x).toBeLessThan(speed * 30);
});

test("a drag into the wall leaves nothing to be undone", () => {
  const { ship, drag } = dragging();
  drag({ x: 0, y: 2 }, 100);
  const atWall = ship.y;
  drag({ x: 0, y: -2 }, 10);
  expect(atWall - ship.y).toBeCloseTo(20, -0.5);
});

test("after a drag the nose, and so a teleport, points the way that the ship went", () => {
  const { ship, drag } = dragging("kestrel", [1, 2]);
  drag({ x: 3, y: 0 }, 6);
  expect(Math.abs(ship.heading)).toBeLessThan(0.3);
});

test("a dragged fight replays exactly", () => {
  const { model, drag } = dragging();
  drag({ x: 1.37, y: -0.21 }, 30);
  expect(model.seek(model.state.tick).hash()).toBe(model.hash());
});

test("in open space the stick steers", () => {
  expect(controls.touch.dragging.speed(newGame(game).state)).toBe(0);
});

import { expect, test } from "vitest";
import { bulletHell } from "#games/bullet-hell/game";
import { invaders } from "#games/invaders/game";
import { sideScroll } from "#games/side-scroll/game";
import { autopilotGame, newGame, press, run } from "../play";

const one = (level) => ({ level, difficulty: "rogue", options: { singleLevel: true } });

test.each([
  ["Invaders is lost", () => newGame(invaders, { difficulty: "inhuman" }), "enemy"],
  ["Invaders is won", () => autopilotGame(invaders, one("wave-1")), 0],
  ["Bullet Hell is lost", () => newGame(bulletHell, { level: "monsoon", difficulty: "inhuman" }), "enemy"],
  ["Bullet Hell is won", () => autopilotGame(bulletHell, one("sector-1")), 0],
  ["Space Escape is lost", () => newGame(sideScroll, { level: "mars", difficulty: "inhuman" }), "enemy"],
  ["Space Escape is won", () => autopilotGame(sideScroll, one("tutorial")), 0],
])("%s before its last scene plays, and stays so", (_, start, winner) => {
  const model = start();
  while (model.decidedWinner() === null && model.state.tick < 60_000) model.step();
  const decidedAt = model.state.tick;

  const verdicts = new Set();
  while (model.checkWinner() === null && model.state.tick < decidedAt + 1000) {
    verdicts.add(model.decidedWinner());
    model.step();
  }
  expect([...verdicts, model.checkWinner()]).toEqual([winner, winner]);
  expect(model.state.tick - decidedAt).toBeGreaterThan(45);
});

test("a planet's time and the next planet are earned on the tick that its exit is reached", () => {
  const model = newGame(sideScroll, { level: "lunar" });
  const { state } = model;
  run(model, 1, [press("skip")]);
  Object.assign(state, { bossHealth: 0 });
  model.mode.place(state, state.level.exit);
  run(model, 1);

  expect([state.phase, model.decidedWinner()]).toEqual(["leaving", null]);
  expect(state.milestones.slice(1)).toEqual([{ id: "lunar", ticks: state.clock }, { id: "mars" }]);
});

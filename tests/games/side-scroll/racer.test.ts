import { expect, test } from "vitest";
import { racer } from "#games/side-scroll/bot/racer";
import { runTrial } from "#games/side-scroll/trial/trial-run";
import { levelOf } from "./model/course";

test("a racer that bolts loses no time over springs, so a player who just runs cannot beat it", () => {
  const level = levelOf({
    ground: "8 2 0 0\n2.5 2 20 0\n2.5 2 30 0\n8 2 40 0",
    level: "gravity 0.7|spring 14 4 8|spring 23 4 8|spring 33 4 8|portal 50 4",
  });
  const runner = ({ tick }) => (tick === 0 ? [{ type: "press", seat: 0, control: "right" }] : []);
  const [running, bolting] = [runner, racer({ stamina: null, rolls: false, bolts: true })].map((pilot) =>
    runTrial("own", level, pilot, 1200),
  );

  expect([running.decidedWinner(), bolting.decidedWinner()]).toEqual([0, 0]);
  expect(bolting.state.clock).toBeLessThanOrEqual(running.state.clock);
});

import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { continueRun, RunSaver } from "#engine/model/saved-run";
import { seconds } from "#engine/model/units";
import { atOnce } from "#engine/model/work";
import { bulletHell } from "#games/bullet-hell/game";
import { MINUTE } from "#games/bullet-hell/model/onslaught/onslaught";
import { SHIP_NAMES } from "#games/bullet-hell/model/player/ship-kinds";
import { playOut } from "#games/game";
import { autopilotGame } from "../../../play";
import { onslaughtSetup } from "./fields";

test.each(SHIP_NAMES)("the autopilot wins Onslaught on Rogue in the %s", (ship) => {
  const model = autopilotGame(bulletHell, onslaughtSetup({ difficulty: "rogue", options: { ship } }));
  expect(playOut(model, 20 * MINUTE).checkWinner()).toBe(0);
});

test("a Classic run has 1,000 enemies and 3,000 shots at once, saves small, and ends in overtime", () => {
  const model = autopilotGame(bulletHell, onslaughtSetup());
  const { onslaught, shots } = model.state;
  let crowded = 0;

  while (model.checkWinner() === null) {
    model.step();
    if (onslaught.horde.count >= 1000 && onslaught.motes.count + shots.count >= 3000) crowded++;
  }
  expect(model.checkWinner()).toBe(0);
  expect(crowded).toBeGreaterThan(seconds(10));

  const saved = JSON.stringify(new RunSaver(bulletHell, model).save());
  expect(saved.length).toBeLessThan(1_500_000);
  expect(atOnce(continueRun(bulletHell, levelsOf(bulletHell), JSON.parse(saved))).model.hash()).toBe(
    model.hash(),
  );

  model.step([{ type: "go-on" }]);
  expect(playOut(model, 40 * MINUTE).checkWinner()).toBe("enemy");
});

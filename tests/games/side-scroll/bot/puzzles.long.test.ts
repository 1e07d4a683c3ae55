import { expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { outcomeOf, playOut } from "#games/game";
import { sideScroll } from "#games/side-scroll/game";
import { autopilotOn, levelOf } from "../model/course";
import { PUZZLES } from "./puzzles";

test.each(PUZZLES)("the newcomer %s within ten lives", (_, texts) => {
  for (const seed of ["1", "2", "3"]) {
    const model = autopilotOn(levelOf(texts), { seed });
    model.pilots[0] = sideScroll.people.newcomer(model.state.setup, 0);
    model.state.lives = 10;
    expect(outcomeOf(playOut(model, seconds(180))), `seed ${seed}`).toBe("won");
  }
});

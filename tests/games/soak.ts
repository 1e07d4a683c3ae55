import { expect } from "vitest";
import { levelsOf } from "#content/levels";
import { loadSprites } from "#content/sprites";
import { DIFFICULTIES } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { loadGames } from "#games/load";
import { presentationOf } from "#games/presentations";
import { autopilotGame, newGame } from "../play";
import { randomInput } from "./random-input";

await loadGames();

const CHECK_EVERY = seconds(2);
/** No choice or story card should hold a player who keeps pressing things for this long. */
const LONGEST_WAIT = seconds(60);

/**
 * Plays game after game for so many ticks in all, by the autopilot and by random input in turn. Calls `sample`
 * every two seconds of game time, after checking that the state and its picture are sound.
 */
export function soak(game, ticks, longestGame, sample = () => {}) {
  const { sheets } = loadSprites();
  const { cues } = presentationOf(game);

  for (let played = 0, round = 0; played < ticks; round++) {
    const setup = { seed: `soak-${round}`, difficulty: DIFFICULTIES[Math.floor(round / 2) % 4] };
    const model = (round % 2 ? newGame : autopilotGame)(game, setup, levelsOf(game));
    const input = round % 2 ? randomInput(game, setup.seed) : () => [];
    let waited = 0;

    while (played < ticks && model.state.tick < longestGame && model.checkWinner() === null) {
      for (const { type, x, y } of model.step(input())) {
        if (!cues[type] || !Number.isFinite(x + y))
          expect.fail(`event "${type}" at ${x}, ${y} (${setup.seed})`);
      }
      waited = model.mode.isWaiting?.(model.state) ? waited + 1 : 0;
      if (++played % CHECK_EVERY !== 0) continue;

      model.hash();
      const { sprites, camera } = model.getSprites();
      expect(sprites.filter(({ sheet, x, y }) => !sheets.has(sheet) || !Number.isFinite(x + y))).toEqual([]);
      expect(Number.isFinite(camera.x + camera.y + model.getStatus().score)).toBe(true);
      expect(waited).toBeLessThan(LONGEST_WAIT);
      sample(model, played);
    }
  }
}

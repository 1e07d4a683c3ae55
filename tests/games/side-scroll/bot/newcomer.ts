import { hold } from "#engine/bot/bot-input";
import { applyAction, createController } from "#engine/model/controller";
import { Random } from "#engine/model/random";
import { seconds } from "#engine/model/units";
import { sideScroll } from "#games/side-scroll/game";
import { isRockAt } from "#games/side-scroll/model/terrain";
import { newGame } from "../../../play";

const REACTION = seconds(0.4);
/** Each press or release comes up to so many ticks after it was meant to. */
const FUMBLE = 4;
/** About this often it stops on firm ground to think, for so long. */
const FAILURE_COST = { every: seconds(6), lasts: seconds(0.8) };

/** A game played by the autopilot with slow eyes, unsure fingers, and pauses for thought. */
export function newcomersGame(changes) {
  const model = newGame(sideScroll, changes);
  const pilot = sideScroll.autopilot(model.state.setup, 0, REACTION);
  const luck = new Random(`newcomer ${changes.seed}`);
  const meant = createController();
  const late = [];
  let thinksUntil = 0;

  model.pilots.push((run) => {
    const { astronaut, level, tick } = run;
    const isAtEase = run.phase === "play" && astronaut.isGrounded && isOnFirmGround(level, astronaut);
    if (isAtEase && luck.below(FAILURE_COST.every) === 0) thinksUntil = tick + FAILURE_COST.lasts;

    const wanted = pilot({ ...run, seats: [meant] });
    const actions = tick < thinksUntil ? hold({ seats: [meant] }, 0, []) : wanted;
    const due = Math.max(late.at(-1)?.due ?? 0, tick + luck.below(FUMBLE + 1));
    for (const action of actions) {
      applyAction(meant, action);
      late.push({ due, action });
    }
    return late.splice(0, late.filter(({ due }) => due <= tick).length).map(({ action }) => action);
  });
  return model;
}

/** With room to slide to a stop. */
function isOnFirmGround(level, { x, y, facing }) {
  return [0, 2, 4].every((tiles) => isRockAt(level, x + facing * tiles * 16, y));
}

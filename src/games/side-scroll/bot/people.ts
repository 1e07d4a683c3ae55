import { hold } from "#engine/bot/bot-input";
import { HUMAN_REACTION, type People } from "#engine/bot/skill";
import type { UserAction } from "#engine/model/actions";
import { applyAction, createController } from "#engine/model/controller";
import type { Pilot } from "#engine/model/gameplay-model";
import { Random } from "#engine/model/random";
import type { GameSetup } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import type { Run } from "../model/run";
import { isRockAt } from "../model/terrain";
import { TILE_SIZE } from "../model/tiles";
import { sideScrollPilot } from "./pilot";

const REACTION: number = seconds(0.4);
/** Each press or release comes up to so many ticks after it was meant to. */
const FUMBLE = 4;
/** About this often it stops on firm ground to think, for so long. */
const PAUSE = { every: seconds(6), lasts: seconds(0.8) } as const;

export const sideScrollPeople: People<Run> = {
  newcomer,
  regular: (): Pilot<Run> => sideScrollPilot(HUMAN_REACTION),
};

/** Slow eyes, unsure fingers, and pauses for thought. */
function newcomer({ seed }: GameSetup): Pilot<Run> {
  const pilot = sideScrollPilot(REACTION);
  const luck = new Random(`newcomer ${seed}`);
  const meant = createController();
  const late: { due: number; action: UserAction }[] = [];
  let thinksUntil = 0;

  return (run: Run): UserAction[] => {
    const { astronaut, tick } = run;
    const isAtEase = run.phase === "play" && astronaut.isGrounded && isOnFirmGround(run);
    if (isAtEase && luck.below(PAUSE.every) === 0) thinksUntil = tick + PAUSE.lasts;

    const asMeant: Run = { ...run, seats: [meant, run.seats[1]] };
    const wanted = pilot(asMeant);
    const actions = tick < thinksUntil ? hold(asMeant, 0, []) : wanted;
    const due = Math.max(late.at(-1)?.due ?? 0, tick + luck.below(FUMBLE + 1));
    for (const action of actions) {
      if ("seat" in action) applyAction(meant, action);
      late.push({ due, action });
    }
    return late.splice(0, late.filter(({ due }) => due <= tick).length).map(({ action }) => action);
  };
}

/** With room to slide to a stop. */
function isOnFirmGround({ level, astronaut: { x, y, facing } }: Run): boolean {
  return [0, 2, 4].every((tiles) => isRockAt(level, x + facing * tiles * TILE_SIZE, y));
}

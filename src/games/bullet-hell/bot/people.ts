import { HUMAN_REACTION, type People } from "#engine/bot/skill";
import type { UserAction } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import { Random } from "#engine/model/random";
import type { GameSetup } from "#engine/model/setup";
import type { Run } from "../model/run";
import { bulletHellPilot } from "./pilot";

/** In ticks: 0.4 s to react, and hands that freeze for half a second of every two. */
const REACTION = 24;
const LAPSE = { every: 120, lasts: 30 } as const;
/** In pixels. */
const WOBBLE = 18;
const TELEPORTS_REMEMBERED = 0.1;

export const bulletHellPeople: People<Run> = {
  newcomer,
  regular: (): Pilot<Run> => bulletHellPilot(HUMAN_REACTION),
};

/** Slow, distracted and a poor shot, who seldom teleports and never bombs. */
function newcomer({ seed }: GameSetup): Pilot<Run> {
  const pilot = bulletHellPilot(REACTION);
  const random = new Random(`newcomer ${seed}`);
  const wobble = (): number => Math.round(random.between(-WOBBLE, WOBBLE));
  const isForgotten = (action: UserAction): boolean =>
    action.type === "press" &&
    (action.control === "bomb" || (action.control === "teleport" && !random.chance(TELEPORTS_REMEMBERED)));

  return (run: Run): UserAction[] => {
    const actions = pilot(run);
    if (!run.choice && run.tick % LAPSE.every < LAPSE.lasts) return [];
    return actions
      .filter((action) => !isForgotten(action))
      .map((action) =>
        action.type === "point" ? { ...action, x: action.x + wobble(), y: action.y + wobble() } : action,
      );
  };
}

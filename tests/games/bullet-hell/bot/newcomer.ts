import { Random } from "#engine/model/random";
import { bulletHellPilot } from "#games/bullet-hell/bot/pilot";

/** In ticks: 0.4 s to react, and hands that freeze for half a second of every two. */
const REACTION = 24;
const LAPSE = { every: 120, lasts: 30 };
/** In pixels. */
const WOBBLE = 18;
const TELEPORTS_REMEMBERED = 0.1;

/** The autopilot as a first-time player: slow, distracted and a poor shot, who seldom teleports and never bombs. */
export function newcomer(seed) {
  const pilot = bulletHellPilot(REACTION);
  const random = new Random(`newcomer ${seed}`);
  const wobble = () => Math.round(random.between(-WOBBLE, WOBBLE));
  const isForgotten = ({ type, control }) =>
    type === "press" &&
    (control === "bomb" || (control === "teleport" && !random.chance(TELEPORTS_REMEMBERED)));

  return (run) => {
    const actions = pilot(run);
    if (!run.choice && run.tick % LAPSE.every < LAPSE.lasts) return [];
    return actions
      .filter((action) => !isForgotten(action))
      .map((action) =>
        action.type === "point" ? { ...action, x: action.x + wobble(), y: action.y + wobble() } : action,
      );
  };
}

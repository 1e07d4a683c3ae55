import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { ARENA_START } from "../arena";
import { breakOff } from "../boss-fight";
import type { Run } from "../run";
import { arrive } from "./arrival";
import { FIRST_BOMBS, FULL_HULL } from "./ship";

/** The option that makes a hit start a practised attack again. */
export const RESTART = { option: "restart", onHit: "hit" } as const;

/** The player has read the attack's hint by now, so its warning is cut to this. */
const SHORT_WARNING: number = seconds(0.7);

export function restartOnHit(run: Run): void {
  const { ship, fight, practice, options, record } = run;
  if (!practice || !fight || options[RESTART.option] !== RESTART.onHit) return;

  if (fight.phase === "warning" && ship.restarts > 0) fight.timer = Math.min(fight.timer, SHORT_WARNING);
  if (fight.phase !== "attack" || fight.isFlawless) return;

  ship.restarts++;
  Object.assign(ship, {
    hull: FULL_HULL,
    bombs: FIRST_BOMBS,
    bombCharge: 0,
    wantsBomb: false,
    safeTimer: 0,
    teleportTimer: 0,
  });
  Object.assign(run, { score: 0, grazes: 0, ending: null });
  record.hullLost = 0;
  breakOff(run, fight, 0);
  arrive(run, ARENA_START);
  emit(run, "practice-restarted", ship, { amount: ship.restarts + 1 });
}

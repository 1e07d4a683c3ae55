import { hold, point, tilt } from "#engine/bot/bot-input";
import { delayed } from "#engine/bot/reaction";
import type { UserAction } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { isWithin } from "#engine/physics/collider";
import { clamp, distance, nearestFirst, type Vector } from "#engine/physics/vector";
import { leadOf } from "../model/player/aim";
import type { Run } from "../model/run";
import { isInLineOfFire } from "../model/sector/space";
import { pickCard } from "./cards";
import { extrapolate } from "./danger";
import { withFocus } from "./focus";
import { goalOf } from "./goal";
import { fromShelter, lureOf } from "./lures";
import { withHordeSeen } from "./onslaught/horde-sight";
import { type Perception, perceive } from "./perception";
import { pickSector } from "./route";
import { bestManoeuvre, isSafeToLand, safestSpot } from "./steering";

const TICKS_PER_DECISION = 3;
/** With a hit this near whichever way it flies, the pilot teleports; failing that, at the last, it bombs. */
const TELEPORT_TICKS = 10;
const BOMB_TICKS = 3;
/**
 * It also teleports when rocks have kept it within so many pixels of where it was, far from its goal or cut
 * off.
 */
const STALLED = { decisions: 30, moved: 45, fromGoal: 90 } as const;

/** Flies with the left stick and aims with the pointer, on what the screen showed `reactionTicks` ago. */
export function bulletHellPilot(reactionTicks = 0): Pilot<Run> {
  const delay = delayed<Perception>(Math.round(reactionTicks / TICKS_PER_DECISION));
  const trail = delayed<Vector>(STALLED.decisions);

  return (run: Run): UserAction[] => {
    if (run.choice) return hold(run, 0, pickCard(run, run.choice));
    if (run.route.fork) return hold(run, 0, pickSector(run, run.route.fork));
    if (run.tick % TICKS_PER_DECISION !== 0) return [];

    const perception = delay(withHordeSeen(perceive(run), run));
    const before = trail({ x: run.ship.x, y: run.ship.y });
    const isStuck = before !== undefined && isWithin(before, run.ship, STALLED.moved);
    return perception ? decide(run, extrapolate(perception, run.tick), isStuck) : [];
  };
}

function decide(run: Run, seen: Perception, isStuck: boolean): UserAction[] {
  const { ship } = run;
  const lure = lureOf(run);
  const goal = lure ?? goalOf(run);
  const isThere = lure !== undefined && isWithin(ship, lure, lure.radius);
  const atLure = lure?.isShelter ? fromShelter(seen) : seen;
  const perception = isThere ? atLure : seen;
  const { tilt: steering, ticksToHit } = bestManoeuvre(run, perception, goal);
  const isCornered = (ticks: number): boolean => ticksToHit <= ticks && ticksToHit >= ship.safeTimer;
  const isBarred = (): boolean =>
    distance(ship, goal) > STALLED.fromGoal || !isInLineOfFire(run.space, ship, goal);
  const jumpTo = (spot: Vector): UserAction[] => [pointAt(run, spot), ...hold(run, 0, ["teleport"])];
  const isStalled = !run.fight && isStuck && isBarred();

  if (ship.teleportTimer === 0) {
    if (lure && !isThere && isSafeToLand(run, atLure, lure)) return jumpTo(lure);
    if (isCornered(TELEPORT_TICKS) || isStalled) return jumpTo(safestSpot(run, perception, goal));
  }

  const mark = leadTarget(run, perception);
  const { lean, held } = withFocus(ship, steering);
  if (ship.bombs > 0 && isCornered(BOMB_TICKS)) held.push("bomb");
  return [
    tilt(0, "move", lean),
    pointAt(run, mark ?? goal),
    ...hold(run, 0, mark ? ["fire", ...held] : held),
  ];
}

/** Where a shot would meet the nearest enemy, one in the open before one behind a rock. */
function leadTarget(run: Run, { targets }: Perception): Vector | undefined {
  const { ship } = run;
  const byDistance = [...targets].sort(nearestFirst(ship));
  const target = byDistance.find((candidate) => isInLineOfFire(run.space, ship, candidate)) ?? byDistance[0];
  return target && leadOf(ship, target);
}

function pointAt({ camera }: Run, { x, y }: Vector): UserAction {
  return point(0, { x: clamp(x - camera.x, 0, STAGE_WIDTH), y: clamp(y - camera.y, 0, STAGE_HEIGHT) });
}

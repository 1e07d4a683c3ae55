import { isDown, wasPressed } from "#engine/model/controller";
import { nearestTo } from "#engine/model/least-by";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { approach, clamp, type Vector } from "#engine/physics/vector";
import { isCovered } from "../fleet/habits/bearer";
import { weakSpotsOf } from "../mothership/guards";
import { rowsOf, SHOTS, type ShotName, shotSpeed } from "../projectiles";
import type { Invaders } from "../state";
import { type Cannon, isWorking, MUZZLE_Y } from "./cannon";

/** Those that come in capsules. */
export const WEAPONS = ["rapid", "spread", "lance", "seeker"] as const;

export type Weapon = (typeof WEAPONS)[number];
export type GunName = Weapon | "plain" | "overdrive";

interface Gun {
  readonly shot: ShotName;
  /** For each shot of a salvo, how far it flies sideways for each pixel up. */
  readonly slopes: readonly number[];
  readonly cadence: number;
}

const GUNS: Readonly<Record<GunName, Gun>> = {
  plain: { shot: "bolt", slopes: [0], cadence: seconds(0.2) },
  rapid: { shot: "dart", slopes: [0], cadence: seconds(0.15) },
  spread: { shot: "spark", slopes: [0, -0.17, 0.17], cadence: seconds(0.45) },
  lance: { shot: "lance", slopes: [0], cadence: seconds(0.6) },
  seeker: { shot: "seeker", slopes: [0], cadence: seconds(0.3) },
  overdrive: { shot: "flare", slopes: [0, -0.13, 0.13], cadence: seconds(0.12) },
};

/** A press that comes this much too early still fires. */
const TRIGGER_BUFFER_TICKS: number = seconds(0.12);
/** A seeker's sideways speed, and how much that can change in a tick. */
const SEEKER = { topSpeed: 8, agility: 1.2 } as const;

export function gunOf({ gauge, bonus }: Invaders, { weapon }: Cannon): GunName {
  if (gauge.isOverdrive) return "overdrive";
  // A lance is too slow for fireflies, and is kept for the next wave.
  if (bonus && (weapon === null || weapon.kind === "lance")) return "rapid";
  return weapon?.kind ?? "plain";
}

export function fireCannons(game: Invaders): void {
  for (const cannon of game.cannons) {
    const seat = game.seats[cannon.seat];
    cannon.triggerTimer = wasPressed(seat, "fire")
      ? TRIGGER_BUFFER_TICKS
      : Math.max(0, cannon.triggerTimer - 1);

    const isPulled = cannon.triggerTimer > 0 || isDown(seat, "fire") || game.gauge.isOverdrive;
    if (isPulled && isLoaded(game, cannon)) fire(game, cannon);
  }
}

export function isLoaded(game: Invaders, cannon: Cannon): boolean {
  const { shots, rules, tick } = game;
  const gun = gunOf(game, cannon);
  if (!isWorking(cannon) || (cannon.firedAt !== null && tick - cannon.firedAt < GUNS[gun].cadence))
    return false;
  if (gun !== "plain" || rules.shotsInFlight === null) return true;

  const isOwnBolt = (row: number): boolean =>
    shots.kindOf(row) === SHOTS.bolt && shots.extra.seat[row] === cannon.seat;
  return rowsOf(shots).filter(isOwnBolt).length < rules.shotsInFlight;
}

/** Each seeker bends towards the nearest thing ahead that it can hurt. */
export function steerSeekers(game: Invaders): void {
  const { shots } = game;
  for (let row = 0; row < shots.count; row++) {
    if (shots.kindOf(row) !== SHOTS.seeker) continue;

    const { dx, dy } = shots.lastMove(row);
    const at = shots.circleOf(row);
    const prey = preyFrom(game, at);
    const wish = prey ? ((prey.x - at.x) * dy) / (prey.y - at.y) : 0;
    shots.steer(row, approach(dx, clamp(wish, -SEEKER.topSpeed, SEEKER.topSpeed), SEEKER.agility), dy);
  }
}

function preyFrom(game: Invaders, at: Vector): Vector | undefined {
  const prey = [...game.aliens.filter((alien) => !isCovered(game, alien)), ...weakSpotsOf(game)];
  return nearestTo(
    at,
    prey.filter(({ y }) => y < at.y),
  );
}

function fire(game: Invaders, cannon: Cannon): void {
  const { shots } = game;
  const { x, seat } = cannon;
  const gun = gunOf(game, cannon);
  const speed = shotSpeed(game);

  for (const slope of GUNS[gun].slopes) {
    const row = shots.fire(SHOTS[GUNS[gun].shot], x, MUZZLE_Y, slope * speed, -speed);
    if (row >= 0) shots.extra.seat[row] = seat;
  }

  if (gun === "plain") game.report.shots++;
  cannon.firedAt = game.tick;
  cannon.triggerTimer = 0;
  emit(game, "shot", { x, y: MUZZLE_Y }, { text: gun === "plain" ? undefined : gun, seat });
}

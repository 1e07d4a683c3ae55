import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { compound } from "#engine/physics/collider";
import { angleTo, degrees, polar } from "#engine/physics/trig";
import { clamp, length } from "#engine/physics/vector";
import { middleOf } from "../astronaut/astronaut";
import { hurt } from "../astronaut/health";
import { bounce, isStomping } from "../astronaut/stomp";
import type { EnemyName } from "../level";
import type { Run } from "../run";
import { payOnce } from "../score";
import { BOLT, burnBelow, fireFan, GOB, type Laser, lob } from "../shots";
import { type Actor, beatOf, emitInSight, isInSight, patrol, type ThingKind } from "./actor";
import { hurtsBy } from "./obstacles";

// Speeds are in pixels a tick.
const ROBOT_SPEED = 0.7;
const UFO = { speed: 2.3, thrust: 0.045, notices: 200, stamina: seconds(7) } as const;
/** Each winds up in plain view from `warns` until it fires at `period`. */
export const BUG = { warns: seconds(1.2), period: seconds(1.9), flight: seconds(1.1), range: 190 } as const;
export const SOLDIER = {
  warns: seconds(1.3),
  period: seconds(2),
  count: 3,
  gap: degrees(19),
  speed: 1.8,
} as const;
const SQUID = { speed: 0.5, height: 20, warns: seconds(1.3), burns: seconds(2), period: seconds(3) } as const;
/** So that the first attack comes soon after an enemy is seen. */
const FIRST_WAIT: number = seconds(0.3);
const BUMP_DAMAGE = 15;

export const ENEMIES: Readonly<Record<EnemyName, ThingKind>> = {
  robot: {
    shape: compound([0, -9, 8]),
    act: (robot: Actor, run: Run): void => patrol(robot, run, ROBOT_SPEED),
    touch: stompable("side-scroll/robot", 9, 50),
  },

  ufo: {
    shape: compound([-6, -7, 6], [6, -7, 6], [0, -10, 6]),
    act: chase,
    touch: stompable("side-scroll/ufo", 7, 150),
  },

  bug: {
    shape: compound([-9, -12, 12], [9, -12, 11]),
    act(bug: Actor, run: Run): void {
      if (!windUp(bug, run, BUG)) return;
      const target = middleOf(run.astronaut);
      target.x = clamp(target.x, bug.x - BUG.range, bug.x + BUG.range);
      lob(run, GOB, { x: bug.x + bug.facing * 20, y: bug.y - 18 }, target, BUG);
    },
    touch: hurtsBy(20),
  },

  soldier: {
    shape: compound([0, -7, 6], [0, -17, 6]),
    act(soldier: Actor, run: Run): void {
      if (!windUp(soldier, run, SOLDIER)) return;
      const muzzle = { x: soldier.x + soldier.facing * 12, y: soldier.y - 12 };
      fireFan(run, BOLT, muzzle, { ...SOLDIER, angle: angleTo(muzzle, middleOf(run.astronaut)) });
    },
    touch: stompable("side-scroll/soldier", 14, 100),
  },

  squid: {
    shape: compound([0, -12, 9]),
    act(squid: Actor, run: Run): void {
      patrol(squid, run, SQUID.speed);
      squid.timer = beatOf(squid, run, SQUID.period);

      // No attack comes from above the stage, and one that was broken off there is not taken up again.
      if (squid.timer < SQUID.warns) squid.mode = "resting";
      else if (squid.y - SQUID.height < run.camera.y) squid.mode = "spent";
      if (squid.mode === "spent") return;

      if (squid.timer === SQUID.warns) emitInSight(run, "charge", squid);
      if (squid.timer === SQUID.burns) emitInSight(run, "laser", squid);
      if (laserOf(squid) === "burning") burnBelow(run, squid);
    },
    touch: stompable("side-scroll/squid", 11, 100),
  },
};

export function laserOf({ thing, timer, mode }: Actor): Laser {
  if (thing.name !== "squid" || timer < SQUID.warns || mode === "spent") return "off";
  return timer < SQUID.burns ? "warning" : "burning";
}

/** Landing on it from above its `shoulder` beats it, and so does any touch with a shield up. */
function stompable(sheet: string, shoulder: number, worth: number): (actor: Actor, run: Run) => void {
  return (enemy: Actor, run: Run): void => {
    const stomps = isStomping(run.astronaut, enemy, shoulder);
    if (!stomps && run.astronaut.effects.shield === 0) {
      hurt(run, BUMP_DAMAGE, enemy);
      return;
    }

    if (stomps) bounce(run);
    defeat(enemy, run, { sheet, middle: shoulder, worth });
  };
}

/** `middle` is the height at which it bursts, in pixels. */
export function defeat(
  enemy: Actor,
  run: Run,
  { sheet, middle, worth }: { sheet: string; middle: number; worth: number },
): void {
  enemy.isGone = true;
  emit(
    run,
    "stomp",
    { x: enemy.x, y: enemy.y - middle },
    { sheet, points: payOnce(run, enemy.thing.id, worth) },
  );
}

/** Faces the astronaut and counts towards an attack. Returns true on the tick to make it. */
export function windUp(
  enemy: Actor,
  run: Run,
  { warns, period }: { warns: number; period: number },
): boolean {
  enemy.facing = Math.sign(run.astronaut.x - enemy.x) || enemy.facing;
  enemy.timer = isInSight(enemy, run) ? enemy.timer + 1 : warns - FIRST_WAIT;
  if (enemy.timer === warns) emit(run, "charge", enemy);
  if (enemy.timer < period) return false;

  enemy.timer = 0;
  return true;
}

/** It turns too wide to follow a jump, and gives up after a while. */
function chase(ufo: Actor, run: Run): void {
  const across = run.astronaut.x - ufo.x;
  const gap = run.level.course === "right" ? Math.abs(across) : length(across, run.astronaut.y - ufo.y);
  if (ufo.timer === 0 && gap > UFO.notices) return;
  if (ufo.timer++ === 0) emit(run, "ufo", ufo);

  const isTired = ufo.timer > UFO.stamina;
  const thrust = polar(isTired ? degrees(-90) : angleTo(ufo, run.astronaut), UFO.thrust);
  const drag = Math.min(1, UFO.speed / length(ufo.vx + thrust.x, ufo.vy + thrust.y));
  ufo.vx = (ufo.vx + thrust.x) * drag;
  ufo.vy = (ufo.vy + thrust.y) * drag;
  ufo.x += ufo.vx;
  ufo.y += ufo.vy;
  ufo.isGone = isTired && ufo.timer > 2 * UFO.stamina;
}

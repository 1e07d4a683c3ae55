import { perSecond, TICKS_PER_SECOND } from "#engine/model/units";
import { isWithin } from "#engine/physics/collider";
import { polar, TURN, wrapAngle } from "#engine/physics/trig";
import { clamp, fromMiddle, type Vector } from "#engine/physics/vector";
import type { BulletStyle } from "../bullet-styles";
import type { Run } from "../run";
import { kindNamed, setFaint } from "./bullet-pool";

/** In pixels a tick. */
export const FASTEST_BULLET: number = perSecond(600);
/** A bullet is drawn along its velocity, so one at rest keeps this trace of it. */
export const SLOWEST_BULLET = 0.001;
/** In pixels. No bullet is created this near the ship. A boss's own bullets are exempt, and faint ones. */
export const BREATHING_ROOM = 18;

/** One hostile bullet. Speeds are in pixels a second, angles in radians. */
export interface Shot {
  readonly look: BulletStyle;
  readonly from: Vector;
  readonly angle: number;
  readonly speed: number;
  /** It starts this many pixels out from `from`, along its angle. */
  readonly offset?: number;
  /** It curves by this angle in all, most sharply at first. */
  readonly bend?: number;
  /** It eases to this speed. */
  readonly toSpeed?: number;
  /** It weaves this far to each side of its angle. */
  readonly sway?: number;
  /** It falls, by this many pixels a second, per second. */
  readonly fall?: number;
  /** The four above begin after this many ticks. */
  readonly delay?: number;
  /** For this many ticks it is only an outline, and cannot hurt. */
  readonly faint?: number;
  /** Marks it, for a fuse or a guide to find. */
  readonly volley?: number;
}

export interface Fan extends Shot {
  readonly count: number;
  /** The angle between neighbours. */
  readonly step: number;
}

export interface Ring extends Shot {
  readonly count: number;
  /** The width of an opening, centred on the ring's angle. */
  readonly gap?: number;
}

export function fireShot(run: Run, shot: Shot, angle: number = shot.angle): void {
  const { bullets, ship, fight } = run;
  const { from, offset = 0, bend = 0, toSpeed, sway = 0, fall = 0, delay = 0, faint = 0, volley = 0 } = shot;
  const way = polar(angle, 1);
  const at = { x: from.x + way.x * offset, y: from.y + way.y * offset };
  if (faint <= 0 && from !== fight?.boss && isWithin(at, ship, BREATHING_ROOM)) return;

  const speed = perTick(shot.speed);
  const row = bullets.fire(kindNamed(shot.look), at.x, at.y, way.x * speed, way.y * speed);
  if (row < 0) return;

  const { extra } = bullets;
  extra.isSteered[row] = Number(bend !== 0 || toSpeed !== undefined || sway !== 0 || fall !== 0 || faint > 0);
  if (extra.isSteered[row]) run.isAnySteered = true;
  extra.age[row] = -delay;
  extra.bend[row] = bend;
  extra.toSpeed[row] = toSpeed === undefined ? 0 : perTick(toSpeed);
  extra.sway[row] = sway;
  extra.fall[row] = perSecond(fall) / TICKS_PER_SECOND;
  extra.volley[row] = volley;
  extra.look[row] = bullets.kind[row] as number;
  setFaint(bullets, row, Math.max(0, Math.ceil(faint)));
}

export function fireFan(run: Run, fan: Fan): void {
  for (let index = 0; index < fan.count; index++) {
    fireShot(run, fan, fan.angle + fromMiddle(index, fan.count) * fan.step);
  }
}

export function fireRing(run: Run, ring: Ring): void {
  for (let index = 0; index < ring.count; index++) {
    const turn = (index * TURN) / ring.count;
    if (Math.abs(wrapAngle(turn)) >= (ring.gap ?? 0) / 2) fireShot(run, ring, ring.angle + turn);
  }
}

export function perTick(speed: number): number {
  return clamp(perSecond(speed), SLOWEST_BULLET, FASTEST_BULLET);
}

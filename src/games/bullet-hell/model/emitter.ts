import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { angleTo, atan2, pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Pattern } from "./attack";
import { type Fan, fireFan, fireRing, fireShot, type Ring, type Shot } from "./hostile-fire/volleys";
import type { Run } from "./run";
import type { Barrage } from "./scripts";

/** However dense a pattern is, its gun is heard no more often than this. */
const TICKS_BETWEEN_SOUNDS = 7;
const SHORTEST_WARNING: number = seconds(0.6);

/** A bullet's place and heading when its fuse ends. */
export interface Burst {
  readonly from: Vector;
  readonly angle: number;
}

/** A shot as a script gives it: from the boss and straight down, unless it says otherwise. */
type ScriptShot<Kind extends Shot> = Omit<Kind, "from" | "angle" | "volley"> &
  Partial<Burst> & {
    /** After so many ticks each bullet vanishes, and `burst` may fire others in its place. */
    readonly fuse?: { readonly ticks: number; burst?(bullet: Burst): void };
  };

interface Beam extends Partial<Burst> {
  /** In ticks. A beam that burns for none is only a warning line. */
  readonly warn: number;
  readonly burn: number;
  /** In pixels: its width, and how far out from its pivot it starts. */
  readonly width?: number;
  readonly offset?: number;
  /** In radians a second. */
  readonly spin?: number;
}

/** All that an attack's script can see and do. */
export class Emitter implements Vector {
  private lastSound: number = -TICKS_BETWEEN_SOUNDS;

  constructor(
    private readonly run: Run,
    private readonly barrage: Barrage,
  ) {}

  get x(): number {
    return this.barrage.gunner.x;
  }

  get y(): number {
    return this.barrage.gunner.y;
  }

  /** Where the ship is at this moment. */
  get ship(): Vector {
    return { x: this.run.ship.x, y: this.run.ship.y };
  }

  /** The angle to the ship. */
  aim(from: Vector = this): number {
    return angleTo(from, this.run.ship);
  }

  /** The point so many pixels from the boss, or from another point, along an angle. */
  toward(angle: number, reach: number, from: Vector = this): Vector {
    return pointAlong(from, angle, reach);
  }

  between(min: number, max: number): number {
    return this.run.random.between(min, max);
  }

  shoot(shot: ScriptShot<Shot>): void {
    fireShot(this.run, { ...shot, ...this.prepare(shot) });
  }

  fan(shot: ScriptShot<Fan>): void {
    fireFan(this.run, { ...shot, ...this.prepare(shot) });
  }

  ring(shot: ScriptShot<Ring>): void {
    fireRing(this.run, { ...shot, ...this.prepare(shot) });
  }

  laser({ from = this, angle = QUARTER_TURN, warn, burn, width = 10, offset = 0, spin = 0 }: Beam): void {
    const warnTimer = Math.max(SHORTEST_WARNING, Math.round(warn));
    const burnTimer = Math.round(burn);
    this.run.lasers.push({
      x: from.x,
      y: from.y,
      angle,
      spin: perSecond(spin),
      width,
      offset,
      warnTimer,
      burnTimer,
    });
    emit(this.run, "laser-warning", from);
  }

  glideTo(post: Vector): void {
    this.barrage.gunner.post = post;
  }

  /** Waits, while the boss shows and sounds its charge-up. */
  *charge(ticks: number): Pattern {
    this.barrage.gunner.chargeTimer = ticks;
    emit(this.run, "boss-charge", this);
    yield ticks;
  }

  /** Runs a second pattern beside this one. */
  also(pattern: Pattern): void {
    this.barrage.scripts.push({ pattern, wait: 0 });
  }

  private prepare({
    from = this.barrage.gunner,
    angle = QUARTER_TURN,
    fuse,
  }: ScriptShot<Shot>): Burst & { volley: number } {
    const { run } = this;
    if (run.tick - this.lastSound >= TICKS_BETWEEN_SOUNDS) {
      this.lastSound = run.tick;
      emit(run, "boss-shot", from);
    }

    const volley = fuse ? ++run.lastId : 0;
    if (fuse) this.also(this.burnFuse(volley, fuse.ticks, fuse.burst));
    return { from, angle, volley };
  }

  private *burnFuse(volley: number, ticks: number, burst?: (bullet: Burst) => void): Pattern {
    yield ticks;

    const { bullets } = this.run;
    for (let row = bullets.count - 1; row >= 0; row--) {
      if (bullets.extra.volley[row] !== volley) continue;
      const from = bullets.circleOf(row);
      const angle = atan2(bullets.vy[row] as number, bullets.vx[row] as number);
      bullets.remove(row);
      burst?.({ from, angle });
    }
  }
}

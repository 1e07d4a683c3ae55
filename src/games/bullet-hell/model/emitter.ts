import { perSecond, seconds, TICKS_PER_SECOND } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { angleTo, pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { holdShield } from "./arena";
import type { Pattern } from "./attack";
import type { Fight } from "./boss-fight";
import { type Guide, Guides } from "./hostile-fire/guides";
import { type Fan, fireFan, fireRing, fireShot, type Ring, type Shot } from "./hostile-fire/volleys";
import { hullOf } from "./player/ship";
import { addProp, type Prop, type PropLook, type PropStyle } from "./props";
import type { Run } from "./run";
import type { Barrage } from "./scripts";
import { settle } from "./sector/space";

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
    /** Called for each bullet in every tick, before it moves. */
    readonly guide?: Guide;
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
  private readonly guides: Guides;
  private readonly firstTick: number;

  constructor(
    private readonly run: Run,
    private readonly barrage: Barrage,
  ) {
    this.guides = new Guides(run);
    this.firstTick = run.tick;
  }

  get x(): number {
    return this.barrage.gunner.x;
  }

  get y(): number {
    return this.barrage.gunner.y;
  }

  /** From -1, when it faces left, to 1. */
  get facing(): number {
    return this.fight.boss.facing;
  }

  /** In seconds since the attack began. */
  get time(): number {
    return (this.run.tick - this.firstTick) / TICKS_PER_SECOND;
  }

  /** The angle at which the ship's gun points. */
  get shipAim(): number {
    return this.run.ship.aim;
  }

  /** Where the ship is at this moment. */
  get ship(): Vector {
    return { x: this.run.ship.x, y: this.run.ship.y };
  }

  /** The angle to the ship. */
  aim(from: Vector = this): number {
    return angleTo(from, this.ship);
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

  /** `speed` is the glide's top speed, in pixels a second. */
  glideTo(post: Vector, speed?: number): void {
    this.barrage.gunner.post = post;
    this.barrage.gunner.pace = speed && perSecond(speed);
  }

  /** Shows a thing in the arena. It does nothing by itself: the script moves it, and gives it its meaning. */
  prop(look: PropLook, at: Vector, style: PropStyle = {}): Prop {
    return addProp(this.fight, look, at, style);
  }

  /** Holds so many plates before the boss, towards an angle. Eighteen make a whole ring. */
  shield(angle: number, plates: number): void {
    holdShield(this.run.space, this, angle, plates);
  }

  /** One tick of a current that carries the ship, at so many pixels a second. */
  drag(angle: number, speed: number): void {
    const { space, ship } = this.run;
    const { x, y } = settle(space, hullOf(pointAlong(this.ship, angle, perSecond(speed))), [this.fight.boss]);
    Object.assign(ship, { x, y });
  }

  /** Takes hit points from the boss, as the ship's shots do. */
  hurt(damage: number): void {
    this.fight.boss.health -= damage;
    this.cue("explosion", this);
  }

  /** Shows and sounds something that the script has made happen. */
  cue(what: "explosion" | "thud" | "roar" | "chime", at: Vector = this): void {
    emit(this.run, `attack-${what}`, at);
  }

  /** From now on, calls back with the place that the ship has left by each teleport. */
  onTeleport(react: (from: Vector) => void): void {
    this.also(this.watchTeleports(react));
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

  private get fight(): Fight {
    if (!this.run.fight) throw new Error("Only a boss can do that");
    return this.run.fight;
  }

  private *watchTeleports(react: (from: Vector) => void): Pattern {
    const { ship, record } = this.run;
    for (;;) {
      const from = { x: ship.x, y: ship.y };
      const { teleports } = record;
      yield 1;
      if (record.teleports > teleports) react(from);
    }
  }

  private prepare({
    from = this.barrage.gunner,
    angle = QUARTER_TURN,
    fuse,
    guide,
  }: ScriptShot<Shot>): Burst & { volley: number } {
    const { run } = this;
    if (run.tick - this.lastSound >= TICKS_BETWEEN_SOUNDS) {
      this.lastSound = run.tick;
      emit(run, "boss-shot", from);
    }

    const volley = fuse || guide ? ++run.lastId : 0;
    if (fuse) this.also(this.burnFuse(volley, fuse.ticks, fuse.burst));
    if (guide && this.guides.isIdle) this.also(this.guides.follow());
    if (guide) this.guides.add(volley, guide);
    return { from, angle, volley };
  }

  private *burnFuse(volley: number, ticks: number, burst?: (bullet: Burst) => void): Pattern {
    yield ticks;

    const { bullets } = this.run;
    for (let row = bullets.count - 1; row >= 0; row--) {
      if (bullets.extra.volley[row] !== volley) continue;
      const from = bullets.circleOf(row);
      const angle = bullets.headingOf(row);
      bullets.remove(row);
      burst?.({ from, angle });
    }
  }
}

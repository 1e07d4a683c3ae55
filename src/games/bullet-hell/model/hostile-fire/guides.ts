import { perSecond, TICKS_PER_SECOND } from "#engine/model/units";
import { atan2, cos, sin } from "#engine/physics/trig";
import { length, type Vector } from "#engine/physics/vector";
import type { Pattern } from "../attack";
import type { BulletStyle } from "../bullet-styles";
import type { Run } from "../run";
import { type Bullets, kindNamed, setFaint, WAKING_TICKS } from "./bullet-pool";
import { FASTEST_BULLET, perTick, SLOWEST_BULLET } from "./volleys";

/** In ticks: longer than any attack. */
const UNTIL_TOLD = 1e6;

/** A script's hand on a bullet that it has fired. */
export type Guide = (bullet: Bullet) => void;

/** A guided bullet. One object stands for each in turn, so a guide must not keep it. */
export class Bullet implements Vector {
  row = 0;
  /** In ticks since it was fired. */
  age = 0;
  isGone = false;

  constructor(private readonly bullets: Bullets) {}

  get x(): number {
    return this.bullets.x[this.row] as number;
  }

  get y(): number {
    return this.bullets.y[this.row] as number;
  }

  get angle(): number {
    return atan2(this.vy, this.vx);
  }

  /** In pixels a second. */
  get speed(): number {
    return length(this.vx, this.vy) * TICKS_PER_SECOND;
  }

  fly(angle: number, speed: number): void {
    this.bullets.steer(this.row, cos(angle) * perTick(speed), sin(angle) * perTick(speed));
  }

  /** Flies so as to be at a point after this tick, or as near as the top speed allows. */
  moveTo({ x, y }: Vector): void {
    this.setVelocity(x - this.x, y - this.y);
  }

  /** One tick of a pull towards a point, in pixels a second, per second. */
  pull({ x, y }: Vector, strength: number): void {
    const dx = x - this.x;
    const dy = y - this.y;
    const scale = perSecond(strength) / TICKS_PER_SECOND / Math.max(1, length(dx, dy));
    this.setVelocity(this.vx + dx * scale, this.vy + dy * scale);
  }

  restyle(look: BulletStyle): void {
    const { bullets, row } = this;
    bullets.extra.look[row] = bullets.kinds.indexOf(kindNamed(look));
    setFaint(bullets, row, bullets.extra.faintTimer[row] as number);
    // The pool's reach depends on the bullet's size too.
    bullets.steer(row, this.vx, this.vy);
  }

  /** Takes over from the shot's own `faint`. */
  setFaint(isFaint: boolean): void {
    setFaint(this.bullets, this.row, isFaint ? UNTIL_TOLD : 0);
  }

  /** Makes it faint, but pink, as a bullet is that will soon hurt. */
  warn(): void {
    setFaint(this.bullets, this.row, WAKING_TICKS);
  }

  remove(): void {
    this.isGone = true;
  }

  private get vx(): number {
    return this.bullets.vx[this.row] as number;
  }

  private get vy(): number {
    return this.bullets.vy[this.row] as number;
  }

  /** A bullet that stops keeps its heading. */
  private setVelocity(vx: number, vy: number): void {
    const speed = length(vx, vy);
    if (speed < SLOWEST_BULLET) {
      const trace = SLOWEST_BULLET / length(this.vx, this.vy);
      this.bullets.steer(this.row, this.vx * trace, this.vy * trace);
      return;
    }
    const scale = Math.min(1, FASTEST_BULLET / speed);
    this.bullets.steer(this.row, vx * scale, vy * scale);
  }
}

interface GuidedVolley {
  readonly guide: Guide;
  readonly firedAt: number;
  /** The last tick in which one of its bullets was alive. */
  seenAt: number;
}

/** One emitter's guides. They are functions, so like its scripts they stay out of the state. */
export class Guides {
  private readonly volleys = new Map<number, GuidedVolley>();

  constructor(private readonly run: Run) {}

  get isIdle(): boolean {
    return this.volleys.size === 0;
  }

  add(volley: number, guide: Guide): void {
    this.volleys.set(volley, { guide, firedAt: this.run.tick, seenAt: this.run.tick });
  }

  /** Runs for as long as any guided bullet lives. */
  *follow(): Pattern {
    const bullet = new Bullet(this.run.bullets);
    for (;;) {
      this.guideEach(bullet);
      if (this.run.tick % TICKS_PER_SECOND === 0) this.forgetTheSpent();
      if (this.isIdle) return;
      yield 1;
    }
  }

  private guideEach(bullet: Bullet): void {
    const { bullets, tick } = this.run;

    for (let row = bullets.count - 1; row >= 0; row--) {
      const volley = this.volleys.get(bullets.extra.volley[row] as number);
      if (!volley) continue;
      volley.seenAt = tick;
      bullet.row = row;
      bullet.age = tick - volley.firedAt;
      bullet.isGone = false;
      volley.guide(bullet);
      if (bullet.isGone) bullets.remove(row);
    }
  }

  private forgetTheSpent(): void {
    for (const [id, { seenAt }] of this.volleys) if (seenAt < this.run.tick) this.volleys.delete(id);
  }
}

import { type Ink, WHITE } from "../art/palette";
import { Random } from "../model/random";
import type { GameEvent } from "../model/world";
import { easeOut } from "../physics/easing";
import { TURN } from "../physics/trig";
import type { Vector } from "../physics/vector";
import type { Atlas } from "./atlas";
import type { Painter, SpriteStyle } from "./painter";

export interface Spray {
  readonly count: number;
  readonly inks: readonly Ink[];
  /** The fastest particle's, in pixels a second. */
  readonly speed?: number;
  /** The longest, in seconds. */
  readonly life?: number;
  /** The middle and the width of the cone. Without them, all round. */
  readonly angle?: number;
  readonly spread?: number;
  /** In pixels a second, per second. */
  readonly gravity?: number;
  readonly size?: number;
}

interface Effect {
  age: number;
  readonly life: number;
  /** `progress` runs from 0 to 1 over the effect's life. */
  draw(painter: Painter, progress: number): void;
}

const MOST_EFFECTS = 900;
const SHAKE_SECONDS = 0.2;
const FLASH_SECONDS = 0.18;
/** Keeps whole-screen flashes under three a second. */
const SECONDS_BETWEEN_FLASHES = 0.4;
const BANNER_SECONDS = 2;

/** Passing things that no rule depends on. Their chance is a stream of its own. */
export class Effects {
  private readonly random = new Random("effects");
  private inWorld: Effect[] = [];
  private bannerShown: Effect | undefined;
  private lastFlash: { age: number; ink: Ink; strength: number } = { age: 1, ink: WHITE, strength: 0 };
  private tremor: { age: number; pixels: number } = { age: 1, pixels: 0 };
  private jolt: Vector = { x: 0, y: 0 };

  constructor(private readonly atlas: Atlas) {}

  /** Plays a sheet's frames once. */
  animate(sheet: string, at: Vector, life = 0.35, style?: SpriteStyle): void {
    const { frames } = this.atlas.get(sheet);
    this.custom(life, (painter, progress) =>
      painter.sprite(sheet, at.x, at.y, { ...style, frame: progress * frames }),
    );
  }

  sparks(at: Vector, spray: Spray): void {
    const { count, inks, speed = 120, life = 0.4, angle = 0, spread = TURN, gravity = 0, size = 1 } = spray;

    for (let made = 0; made < count; made++) {
      const heading = angle + this.random.between(-0.5, 0.5) * spread;
      const span = life * this.random.between(0.5, 1);
      const range = (speed * span * this.random.between(0.25, 1)) / 2;
      const ink = this.random.pick(inks);
      const across = Math.cos(heading) * range;
      const down = Math.sin(heading) * range;

      this.custom(span, (painter, progress) => {
        const flown = easeOut(progress);
        const fallen = (gravity * (progress * span) ** 2) / 2;
        const side = Math.ceil(size * (1 - progress));
        painter.rect(
          at.x + across * flown,
          at.y + down * flown + fallen,
          side,
          side,
          ink,
          3 * (1 - progress),
        );
      });
    }
  }

  /** Chips in the colours of the event's `sheet`. */
  debris(event: GameEvent, spray: Partial<Spray> = {}): void {
    const inks = event.sheet ? this.atlas.get(event.sheet).inks() : [WHITE];
    this.sparks(event, { count: 14, inks, speed: 150, life: 0.6, size: 3, ...spray });
  }

  /** A ring that spreads and fades. */
  shockwave(at: Vector, radius: number, ink: Ink, life = 0.35): void {
    this.custom(life, (painter, progress) => {
      painter.ring(at, radius * easeOut(progress), ink, 1.5 * (1 - progress), progress < 0.4 ? 2 : 1);
    });
  }

  float(text: string, at: Vector, ink: Ink = WHITE): void {
    this.custom(0.9, (painter, progress) => {
      const top = at.y - 8 - 16 * easeOut(progress);
      painter.text(text, at.x, top, { ink, align: "centre", alpha: 4 * (1 - progress) });
    });
  }

  /** Floats the event's points, if it has any. */
  points(event: GameEvent): void {
    if (event.points)
      this.float(`${event.points > 0 ? "+" : ""}${event.points}`, event, event.points > 0 ? "h" : "o");
  }

  /** Anything else, drawn in the world for `life` seconds. */
  custom(life: number, draw: Effect["draw"]): void {
    if (this.inWorld.length < MOST_EFFECTS) this.inWorld.push({ age: 0, life, draw });
  }

  shake(pixels: number): void {
    if (pixels >= this.shakeLeft()) this.tremor = { age: 0, pixels };
  }

  flash(ink: Ink = WHITE, strength = 0.35): void {
    if (this.lastFlash.age >= SECONDS_BETWEEN_FLASHES) this.lastFlash = { age: 0, ink, strength };
  }

  /** A headline across the screen, which replaces the one before. */
  banner(title: string, subtitle = "", ink: Ink = "g", top = 96): void {
    this.bannerShown = {
      age: 0,
      life: BANNER_SECONDS,
      draw(painter: Painter, progress: number): void {
        const open = Math.min(1, progress * 10, (1 - progress) * 8);
        const middle = painter.width / 2;
        const slide = (1 - open) ** 2 * (progress < 0.5 ? 120 : -120);
        const height = subtitle ? 40 : 28;

        painter.rect(0, top, painter.width, height, "0", 0.55 * open);
        for (const y of [top, top + height - 1])
          painter.rect(middle * (1 - open), y, 2 * middle * open, 1, ink, 0.7);
        painter.text(title, middle + slide, top + 7, { ink, align: "centre", scale: 2, alpha: open });
        painter.text(subtitle, middle - slide, top + 27, { align: "centre", alpha: open });
      },
    };
  }

  advance(seconds: number): void {
    for (const effect of this.inWorld) effect.age += seconds;
    this.lastFlash.age += seconds;
    this.tremor.age += seconds;
    if (this.bannerShown) this.bannerShown.age += seconds;
    this.inWorld = this.inWorld.filter(({ age, life }) => age < life);

    const reach = this.shakeLeft();
    this.jolt = {
      x: Math.round(this.random.between(-reach, reach)),
      y: Math.round(this.random.between(-reach, reach)),
    };
  }

  /** How far the shake moves the camera now. */
  get offset(): Vector {
    return this.jolt;
  }

  drawInWorld(painter: Painter): void {
    for (const effect of this.inWorld) effect.draw(painter, effect.age / effect.life);
  }

  drawFlash(painter: Painter): void {
    const { age, ink, strength } = this.lastFlash;
    painter.fill(ink, strength * (1 - age / FLASH_SECONDS));
  }

  drawBanner(painter: Painter): void {
    const banner = this.bannerShown;
    if (banner && banner.age < banner.life) banner.draw(painter, banner.age / banner.life);
  }

  private shakeLeft(): number {
    return this.tremor.pixels * Math.max(0, 1 - this.tremor.age / SHAKE_SECONDS);
  }
}

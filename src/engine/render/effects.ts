import Phaser from "phaser";
import { type Hue, hueOf, hueOfSheet } from "../art/glow";
import { mainColours } from "../art/main-colours";
import { type Colour, channelsOf } from "../art/palette";
import { pixelSheet } from "../art/system-sheets";
import type { GameEvent } from "../model/world";
import { easeOut } from "../physics/easing";
import { TURN } from "../physics/trig";
import { clamp, type Vector } from "../physics/vector";
import type { CloseUp } from "./close-up";
import { type Camera, PaintLayer } from "./paint-layer";
import type { Paint, Painter, SpriteStyle } from "./painter";
import { SPRITES } from "./sprite-texture";

type Particle = Phaser.GameObjects.Particles.Particle;

export interface Burst {
  readonly count: number;
  readonly colours: readonly Colour[];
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
  /** Returns true once it is over. */
  update(ms: number): boolean;
  draw: Paint;
}

const MOST_EFFECTS = 900;
const SHAKE_MS = 200;
const FLASH_MS = 180;
/** Keeps whole-screen flashes under three a second. */
const MS_BETWEEN_FLASHES = 400;
/** A banner fades as the player comes from `far` to `near` pixels of it, and keeps the `least` of its strength. */
const BANNER_FADE = { far: 40, near: 22, least: 0.2 } as const;

/**
 * Short-lived things that no rule depends on. Their particles, tweens and camera effects move only in `advance`,
 * not by the scene's clock, so they pause, slow down and hurry with the game.
 */
export class Effects extends PaintLayer {
  /** False when the player has turned flashes off: a burst of light is one. */
  hasFlashes = true;
  private running: Effect[] = [];
  private currentBanner: Effect | undefined;
  /** How far down the stage the player is. */
  private playerY = Infinity;
  private lowestBannerTop = Infinity;
  private msSinceFlash = Infinity;

  /** `worldCamera` is the one to shake and flash. */
  constructor(
    scene: Phaser.Scene,
    private readonly worldCamera?: Camera,
    private readonly cameraWork?: CloseUp,
  ) {
    super(scene);
  }

  /** `realMs` is the same time by the viewer's clock, which spaces the flashes. */
  advance(ms: number, realMs: number = ms): void {
    this.msSinceFlash += realMs;
    if (ms === 0) return;

    this.worldCamera?.shakeEffect.update(0, ms);
    this.worldCamera?.flashEffect.update(0, ms);
    this.cameraWork?.advance(ms);
    this.running = this.running.filter((effect) => !effect.update(ms));
    if (this.currentBanner?.update(ms)) this.currentBanner = undefined;
  }

  clear(): void {
    this.running = [];
    this.currentBanner = undefined;
    this.worldCamera?.resetFX();
    this.cameraWork?.stop();
  }

  /** Plays a sheet's frames once. */
  animate(sheet: string, at: Vector, life = 0.35, style?: SpriteStyle): void {
    const { frames, width, source } = this.sprites.atlas.get(sheet);
    this.glare(at, hueOfSheet(source), 1.4 * width, life);
    this.custom(life, (painter, progress) =>
      painter.sprite(sheet, at.x, at.y, { ...style, frame: progress * frames }),
    );
  }

  sparks({ x, y }: Vector, burst: Burst): void {
    const {
      count,
      colours,
      speed = 120,
      life = 0.4,
      angle = 0,
      spread = TURN,
      gravity = 0,
      size = 1,
    } = burst;
    if (this.running.length >= MOST_EFFECTS) return;

    const emitter = new Phaser.GameObjects.Particles.ParticleEmitter(this.scene, x, y, SPRITES, {
      frame: colours.map(pixelSheet),
      lifespan: { min: life * 500, max: life * 1000 },
      speed: { min: speed / 4, max: speed },
      angle: { min: Phaser.Math.RadToDeg(angle - spread / 2), max: Phaser.Math.RadToDeg(angle + spread / 2) },
      gravityY: gravity,
      scale: {
        onEmit: (): number => size,
        onUpdate: (_: Particle, _key: string, t: number): number => Math.ceil(size * (1 - t)),
      },
      alpha: { start: 1, end: 0, ease: (t: number): number => Math.max(0, 3 * t - 2) },
      // Each particle brakes, so as to stop just as it dies.
      emitCallback(particle: Particle): void {
        particle.accelerationX = (-1000 * particle.velocityX) / particle.life;
        particle.accelerationY = (-1000 * particle.velocityY) / particle.life;
      },
    });
    emitter.explode(count);
    this.running.push({
      update(ms: number): boolean {
        emitter.preUpdate(0, ms);
        return emitter.getAliveParticleCount() === 0;
      },
      draw: ({ origin }: Painter): void =>
        this.drawObject(emitter.setPosition(x - origin.x, y - origin.y), this.fixedCamera),
    });
  }

  /** Chips in the colours of the event's `sheet`. */
  debris(event: GameEvent, burst: Partial<Burst> = {}): void {
    const colours = event.sheet
      ? mainColours(this.sprites.atlas.get(event.sheet).source)
      : (["white"] as const);
    this.sparks(event, { count: 14, colours, speed: 150, life: 0.6, size: 3, ...burst });
  }

  /** A burst of light that dies away. */
  glare({ x, y }: Vector, hue: Hue, radius: number, life = 0.4): void {
    if (this.hasFlashes)
      this.custom(life, (painter, progress) => painter.light({ x, y }, hue, radius, 1 - progress));
  }

  /** Closes the picture in on a point for so many seconds. Only for a moment in which nothing can hurt. */
  closeUp(at: Vector, seconds: number): void {
    this.cameraWork?.start(at, seconds);
  }

  /** A ring that spreads and fades. */
  shockwave(at: Vector, radius: number, colour: Colour, life = 0.35): void {
    this.glare(at, hueOf(colour), Math.min(1.5 * radius, 140), life);
    this.custom(life, (painter, progress) => {
      painter.ring(at, radius * easeOut(progress), colour, 1.5 * (1 - progress), progress < 0.4 ? 2 : 1);
    });
  }

  float(text: string, { x, y }: Vector, colour: Colour = "white"): void {
    const label = { top: y - 8, colour, align: "centre", alpha: 1 } as const;
    const props = {
      top: { value: y - 24, duration: 900, ease: "Quad.out" },
      alpha: { value: 0, delay: 675, duration: 225 },
    };
    this.running.push(
      this.tween({ targets: label, props }, (painter) => painter.text(text, x, label.top, label)),
    );
  }

  /** Floats the event's points, if it has any. */
  points(event: GameEvent): void {
    const { points = 0 } = event;
    if (points !== 0)
      this.float(points > 0 ? `+${points}` : `${points}`, event, points > 0 ? "amberLight" : "pink");
  }

  /** Anything else, drawn in the world for `life` seconds, over which `progress` runs from 0 to 1. */
  custom(life: number, draw: (painter: Painter, progress: number) => void): void {
    let progress = 0;
    const update = (ms: number): boolean => {
      progress += ms / 1000 / life;
      return progress >= 1;
    };
    if (this.running.length < MOST_EFFECTS)
      this.running.push({ update, draw: (painter: Painter): void => draw(painter, progress) });
  }

  /** Dies away, and gives way only to a stronger shake. */
  shake(pixels: number): void {
    if (!this.worldCamera) return;
    const { shakeEffect, width, height } = this.worldCamera;
    if (shakeEffect.isRunning && pixels < shakeEffect.intensity.x * width) return;

    const full = new Phaser.Math.Vector2(pixels / width, pixels / height);
    this.worldCamera.shake(SHAKE_MS, full, true, () =>
      shakeEffect.intensity.copy(full).scale(1 - shakeEffect.progress),
    );
  }

  flash(colour: Colour = "white", strength = 0.35): void {
    if (!this.worldCamera || this.msSinceFlash < MS_BETWEEN_FLASHES) return;
    this.msSinceFlash = 0;
    this.worldCamera.flashEffect.alpha = strength;
    this.worldCamera.flash(FLASH_MS, ...channelsOf(colour), true);
  }

  /** A headline across the screen, which replaces the one before. It slides in from the right and out to the left. */
  banner(title: string, subtitle = "", colour: Colour = "amber", wantedTop = 96): void {
    const state = { open: 0, side: 1 };
    const onYoyo = (): void => void Object.assign(state, { side: -1 });

    this.currentBanner = this.tween(
      { targets: state, open: 1, duration: 220, hold: 1560, yoyo: true, onYoyo },
      (painter) => {
        const { open, side } = state;
        const top = Math.min(wantedTop, this.lowestBannerTop);
        const middle = painter.width / 2;
        const slide = (1 - open) ** 2 * 120 * side;
        const height = subtitle ? 40 : 28;
        const { far, near, least } = BANNER_FADE;
        const gap = Math.max(top - this.playerY, this.playerY - top - height);
        const strength = clamp((gap - near) / (far - near), least, 1);
        const alpha = open * strength;

        painter.rect(0, top, painter.width, height, "black", 0.55 * alpha);
        for (const y of [top, top + height - 1])
          painter.rect(middle * (1 - open), y, 2 * middle * open, 1, colour, 0.7 * strength);
        painter.text(title, middle + slide, top + 7, { colour, align: "centre", scale: 2, alpha });
        painter.text(subtitle, middle - slide, top + 27, { align: "centre", alpha });
      },
    );
  }

  /** The banner belongs to the HUD, so this layer leaves it out. */
  drawBanner(painter: Painter, playerY: number, lowestTop: number = Infinity): void {
    this.lowestBannerTop = lowestTop;
    this.playerY = playerY;
    this.currentBanner?.draw(painter);
  }

  protected override draw(painter: Painter): void {
    for (const effect of this.running) effect.draw(painter);
  }

  private tween(config: Phaser.Types.Tweens.TweenBuilderConfig, draw: Paint): Effect {
    const tween = (this.scene.tweens.create(config) as Phaser.Tweens.Tween).reset();
    // A tween's first update only starts it.
    tween.update(0);
    return { update: (ms: number): boolean => tween.update(ms), draw };
  }
}

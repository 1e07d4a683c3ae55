import Phaser from "phaser";
import { type Hue, hueOf, hueOfSheet } from "../art/glow";
import { mainColours } from "../art/main-colours";
import { type Colour, channelsOf } from "../art/palette";
import type { Sprite } from "../model/sprites";
import type { GameEvent } from "../model/world";
import { easeOut } from "../physics/easing";
import { type Box, ORIGIN, type Vector } from "../physics/vector";
import { type Banner, drawBanner } from "./banner";
import type { CloseUp } from "./close-up";
import { FloatingLabels } from "./floating-labels";
import type { Subject } from "./framing";
import { PaintLayer } from "./paint-layer";
import type { Painter, SpriteStyle } from "./painter";
import type { Camera } from "./renderer-target";
import { type Burst, Sparks } from "./sparks";

interface Effect {
  /** In seconds. */
  readonly life: number;
  progress: number;
  draw(painter: Painter, progress: number): void;
}

const MOST_EFFECTS = 900;
const SHAKE_MS = 200;
const FLASH_MS = 180;
/** Keeps whole-screen flashes under three a second. */
const MS_BETWEEN_FLASHES = 400;

/**
 * Short-lived things that no rule depends on. Their particles, tweens and camera effects move only in `advance`,
 * not by the scene's clock, so they pause, slow down and hurry with the game.
 */
export class Effects extends PaintLayer {
  /** False when the player has turned flashes off: a burst of light is one. */
  hasFlashes = true;
  /** The game's sprites in this frame. Labels and banners keep off those on the player's layer. */
  cast: readonly Sprite[] = [];
  private running: Effect[] = [];
  private readonly particles = new Sparks(this.scene);
  readonly labels: FloatingLabels = new FloatingLabels();
  private headline: { readonly banner: Banner; readonly tween: Phaser.Tweens.Tween } | undefined;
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
    for (const effect of this.running) effect.progress += ms / 1000 / effect.life;
    this.running = this.running.filter(({ progress }) => progress < 1);
    this.particles.preUpdate(0, ms);
    this.labels.advance(ms);
    if (this.headline?.tween.update(ms)) this.headline = undefined;
  }

  clear(): void {
    this.running = [];
    this.particles.killAll();
    this.labels.clear();
    this.headline = undefined;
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

  sparks(at: Vector, burst: Burst): void {
    this.particles.burst(at, burst);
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
  closeUp(at: Subject, seconds: number): void {
    this.cameraWork?.start(at, seconds);
  }

  /** A ring that spreads and fades. */
  shockwave(at: Vector, radius: number, colour: Colour, life = 0.35): void {
    this.glare(at, hueOf(colour), Math.min(1.5 * radius, 140), life);
    this.custom(life, (painter, progress) => {
      painter.ring(at, radius * easeOut(progress), colour, 1.5 * (1 - progress), progress < 0.4 ? 2 : 1);
    });
  }

  float(text: string, at: Vector, colour: Colour = "white"): void {
    this.labels.add(text, at, colour);
  }

  /** Floats the event's points, if it has any. */
  points(event: GameEvent): void {
    if (event.points) this.labels.addPoints(event.points, event);
  }

  /** Anything else, drawn in the world for `life` seconds, over which `progress` runs from 0 to 1. */
  custom(life: number, draw: Effect["draw"]): void {
    if (this.running.length < MOST_EFFECTS) this.running.push({ life, progress: 0, draw });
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

  /** A headline, which replaces the one before, and stays fully open for so many seconds. */
  banner(title: string, subtitle = "", colour: Colour = "amber", top = 96, seconds = 1.56): void {
    const banner: Banner = { title, subtitle, colour, top, open: 0, side: 1 };
    const onYoyo = (): void => void Object.assign(banner, { side: -1 });
    const config = { targets: banner, open: 1, duration: 220, hold: 1000 * seconds, yoyo: true, onYoyo };
    const tween = (this.scene.tweens.create(config) as Phaser.Tweens.Tween).reset();

    // A tween's first update only starts it.
    tween.update(0);
    this.headline = { banner, tween };
  }

  /** The banner belongs to the HUD, so this layer leaves it out. `camera` is the world's point at the HUD's corner. */
  drawBanner(painter: Painter, camera: Vector, lowestTop: number = Infinity): void {
    if (this.headline) drawBanner(painter, this.headline.banner, this.playersFrom(camera), lowestTop);
  }

  protected override draw(painter: Painter): void {
    const { particles, target } = this;
    const { x, y } = painter.origin;

    for (const effect of this.running) effect.draw(painter, effect.progress);
    if (particles.getAliveParticleCount() > 0) target.drawObject(particles.setPosition(-x, -y));
    if (!this.labels.isEmpty) this.labels.draw(painter, this.playersFrom(ORIGIN));
  }

  private playersFrom(corner: Vector): Box[] {
    return this.cast
      .filter(({ layer }) => layer === "player")
      .map(({ sheet, x, y }) => {
        const { width, height } = this.sprites.atlas.get(sheet);
        return { x: x - corner.x - width / 2, y: y - corner.y - height / 2, width, height };
      });
  }
}

import type Phaser from "phaser";
import { pixelSheet } from "#engine/art/system-sheets";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { SPRITES } from "#engine/render/sprite-texture";
import { ResultScene } from "./result-scene";

const EMBERS: Phaser.Types.GameObjects.Particles.ParticleEmitterConfig = {
  frame: [pixelSheet("pinkDark"), pixelSheet("amberDark")],
  x: { min: 0, max: STAGE_WIDTH },
  speedX: { min: -6, max: 6 },
  speedY: { min: -44, max: -14 },
  scale: [1, 1, 2],
  alpha: { start: 1, end: 0 },
  lifespan: 10_000,
  frequency: 160,
  advance: 10_000,
};

/** Game over, under rising embers. */
export class Ending extends ResultScene {
  constructor() {
    super("Ending");
  }

  protected override open(): void {
    super.open();
    const embers = this.add.particles(0, STAGE_HEIGHT, SPRITES, EMBERS).setAlpha(0);
    this.tweens.add({ targets: embers, alpha: 1, duration: 1000 });
  }

  protected emblem(): null {
    return null;
  }

  protected override music(): string {
    return "lose";
  }
}

import Phaser from "phaser";
import type { Colour } from "../art/palette";
import { pixelSheet } from "../art/system-sheets";
import { TURN } from "../physics/trig";
import type { Vector } from "../physics/vector";
import { SPRITES } from "./sprite-texture";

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

type Particle = Phaser.GameObjects.Particles.Particle;

const MOST_SPARKS = 3000;

class Spark extends Phaser.GameObjects.Particles.Particle {
  /** In pixels, as it starts. */
  size = 1;
}

/** One emitter for every burst, since making an emitter costs more than all its particles do. */
export class Sparks extends Phaser.GameObjects.Particles.ParticleEmitter {
  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, SPRITES, {
      frame: pixelSheet("white"),
      emitting: false,
      maxAliveParticles: MOST_SPARKS,
      particleClass: Spark,
      scale: {
        onEmit: (): number => 1,
        onUpdate: (spark: Particle, _key: string, t: number): number =>
          Math.ceil((spark as Spark).size * (1 - t)),
      },
      alpha: { start: 1, end: 0, ease: (t: number): number => Math.max(0, 3 * t - 2) },
    });
  }

  /** At a point of the world. */
  burst({ x, y }: Vector, burst: Burst): void {
    const { speed = 120, life = 0.4, angle = 0, spread = TURN, gravity = 0, size = 1 } = burst;
    const { FloatBetween } = Phaser.Math;
    this.setEmitterFrame(burst.colours.map(pixelSheet));

    for (let made = 0; made < burst.count && !this.atLimit(); made++) {
      const spark = this.emitParticle(1, x, y) as Spark;
      const heading = angle + spread * FloatBetween(-0.5, 0.5);
      const pace = FloatBetween(speed / 4, speed);
      const seconds = FloatBetween(life / 2, life);

      spark.size = spark.scaleX = spark.scaleY = size;
      spark.life = spark.lifeCurrent = 1000 * seconds;
      spark.velocityX = pace * Math.cos(heading);
      spark.velocityY = pace * Math.sin(heading);
      // It brakes, so as to stop just as it dies.
      spark.accelerationX = -spark.velocityX / seconds;
      spark.accelerationY = -spark.velocityY / seconds + gravity;
    }
  }
}

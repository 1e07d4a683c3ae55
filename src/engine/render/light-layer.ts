import Phaser from "phaser";
import { HALO_RADII, HUES, type Hue, haloSheet, hueOfSheet } from "../art/glow";
import type { Sheet } from "../art/sheet";
import type { BulletColumns, BulletKind } from "../model/bullet-pool";
import { clamp } from "../physics/vector";
import { BulletLayer } from "./bullet-layer";
import type { LightLevel } from "./light-budget";
import { PaintLayer } from "./paint-layer";
import type { Light, Painter } from "./painter";
import type { Renderer } from "./renderer-target";

const MOST_LIGHTS = 200;
/** How much of a halo shows as haze in empty space, and how much as light on what lies under it. */
const HAZE = 0.3;
const LIGHTING = 0.9;
/** Each of a few bullets is a light. A crowd has only a faint haze, and a throng none, which would blur its gaps. */
const BULLETS = { few: 50, crowd: 150, throng: 1500 } as const;
const CROWD_HAZE = 0.22;
/** The halos' area at which all begin to dim, in pixels, so that a heap of explosions never whites the stage out. */
const BRIGHTEST_AREA = 120_000;

const HALOS: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  HUES.map((hue) => [hue, HALO_RADII.map((radius) => haloSheet(hue, radius))]),
);

const lightingModes: WeakMap<Renderer, number> = new WeakMap();

/** The game object that draws the lights which the layers under it gave off in this frame. */
export class LightLayer extends PaintLayer {
  readonly lights: Light[] = [];
  level: LightLevel = "full";
  pools: readonly BulletColumns[] = [];
  lag = 0;
  private readonly crowdHaze = new BulletHalos(this.scene);

  protected override draw(painter: Painter): void {
    if (this.level !== "none") this.drawLight(painter);
    this.lights.length = 0;
  }

  private drawLight(painter: Painter): void {
    const { lights, level, pools, lag, crowdHaze, renderer } = this;
    const bullets = pools.reduce((sum, { count }) => sum + count, 0);
    const crowding = clamp((bullets - BULLETS.few) / (BULLETS.crowd - BULLETS.few), 0, 1);
    const haze = level === "full" ? CROWD_HAZE * crowding * (1 - bullets / BULLETS.throng) : 0;
    if (crowding < 1) this.lightBullets(painter, 1 - crowding);

    lights.length = Math.min(lights.length, MOST_LIGHTS);
    const area = lights.reduce((sum, { radius, strength }) => sum + 4 * radius * radius * strength, 0);
    const dimming = Math.min(1, Math.sqrt(BRIGHTEST_AREA / area));

    // Canvas has no blend mode that lights without burning out.
    if (level === "full" && "pipelines" in renderer)
      this.drawHalos(painter, lightingMode(renderer), LIGHTING * dimming);
    this.drawHalos(painter, Phaser.BlendModes.ADD, HAZE * dimming);
    if (haze > 0 && "pipelines" in renderer) {
      this.target.blend(Phaser.BlendModes.ADD);
      Object.assign(crowdHaze, { pools, lag, alpha: haze }).inWorld(this.fixedCamera);
      this.target.drawObject(crowdHaze, this.camera);
    }
    this.target.blend(Phaser.BlendModes.NORMAL);
  }

  private lightBullets(painter: Painter, strength: number): void {
    const { lag, pools, sprites } = this;

    for (const { count, x, y, vx, vy, kind, kinds } of pools) {
      for (let row = 0; row < count; row++) {
        const { sheet, isHarmless } = kinds[kind[row] as number] as BulletKind;
        if (isHarmless) continue;
        const { source } = sprites.atlas.get(sheet);
        const at = {
          x: (x[row] as number) - (vx[row] as number) * lag,
          y: (y[row] as number) - (vy[row] as number) * lag,
        };
        painter.light(at, hueOfSheet(source), bulletGlow(source), strength);
      }
    }
  }

  private drawHalos(painter: Painter, mode: number, alpha: number): void {
    if (this.lights.length > 0) this.target.blend(mode);
    for (const { x, y, hue, radius, strength } of this.lights) {
      const [sheet, scale] = haloFor(hue, radius);
      painter.sprite(sheet, x, y, { alpha: alpha * strength, scaleX: scale, scaleY: scale });
    }
  }
}

/** Draws each bullet's halo in place of the bullet. */
class BulletHalos extends BulletLayer {
  protected override sheetOf({ sheet, isHarmless }: BulletKind): string {
    if (isHarmless) return sheet;
    const { source } = this.sprites.atlas.get(sheet);
    return haloFor(hueOfSheet(source), Math.min(0.8 * bulletGlow(source), 32))[0];
  }
}

function bulletGlow({ glow, width, height }: Sheet): number {
  return glow?.radius ?? 8 + Math.max(width, height);
}

/** The nearest size. One beyond the largest is enlarged by a whole number, which keeps its pixels square. */
function haloFor(hue: Hue, radius: number): [sheet: string, scale: number] {
  const scale = Math.ceil(radius / (1.25 * (HALO_RADII.at(-1) as number)));
  const size = HALO_RADII.findLastIndex((each) => each <= (1.2 * radius) / scale);
  return [HALOS[hue]?.[Math.max(0, size)] as string, scale];
}

/** Brightens what is there in proportion to its own colour, so rock and hulls catch the light and space stays black. */
function lightingMode(renderer: Phaser.Renderer.WebGL.WebGLRenderer): number {
  const { gl } = renderer;
  const mode = lightingModes.get(renderer) ?? renderer.addBlendMode([gl.DST_COLOR, gl.ONE], gl.FUNC_ADD);
  lightingModes.set(renderer, mode);
  return mode;
}

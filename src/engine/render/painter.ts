import { type Ink, OUTLINE, WHITE } from "../art/palette";
import type { BulletColumns } from "../model/bullet-pool";
import { TURN } from "../physics/trig";
import { clamp, distance, type Vector, wrap } from "../physics/vector";
import type { Atlas, Region } from "./atlas";
import { FONT, GLYPH_ADVANCE, glyphsOf } from "./font";
import type { Quad, Surface } from "./surface";

export interface SpriteStyle {
  /** Rounded down, and taken modulo the sheet's frame count. */
  readonly frame?: number;
  readonly rotation?: number;
  /** -1 mirrors. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly alpha?: number;
  /** Draws the sprite as a silhouette in this colour. */
  readonly ink?: Ink;
}

export interface TextStyle {
  readonly ink?: Ink;
  readonly align?: "left" | "centre" | "right";
  /** A whole number. A letter is 6 by 7 pixels at scale 1, its spacing included. */
  readonly scale?: number;
  readonly alpha?: number;
}

/** What a steady part may depend on. None of these can change behind its back. */
type Fact = string | number | boolean | null | undefined;

const PLAIN: SpriteStyle = {};
/** Fewer bullets than this cost less as quads than the dozen WebGL calls that draw a crowd. */
const CROWD = 150;
const ALIGNMENT = { left: 0, centre: 0.5, right: 1 } as const;

/** Draws sprites, shapes and text on whole pixels. Whatever lies off the surface costs no drawing. */
export class Painter {
  /** The point that is drawn at the surface's top-left corner. */
  origin: Vector = { x: 0, y: 0 };
  private readonly quad: Quad;

  constructor(
    private readonly surface: Surface,
    private readonly atlas: Atlas,
    readonly width: number,
    readonly height: number,
  ) {
    const region = atlas.solid;
    this.quad = { region, frame: 0, x: 0, y: 0, width, height, rotation: 0, alpha: 1, ink: undefined };
  }

  sizeOf(sheet: string): Pick<Region, "width" | "height" | "frames"> {
    return this.atlas.get(sheet);
  }

  /**
   * Calls `draw` with the facts, or repeats what it drew in the last frame if they are the same. So `draw` must read
   * nothing else that changes. This is for parts of a HUD, which take many calls and seldom change.
   */
  steady<Facts extends Fact[]>(draw: (painter: Painter, ...facts: Facts) => void, ...facts: Facts): void {
    this.unlessKept([draw, ...facts], () => draw(this, ...facts));
  }

  /** For a part that changes too slowly to need every frame. It may be repeated until `subject` or `beat` changes. */
  slow(subject: object, beat: number, draw: () => void): void {
    this.unlessKept([subject, beat], draw);
  }

  /** Centred on (x, y). */
  sprite(sheet: string, x: number, y: number, style?: SpriteStyle): void {
    this.show(sheet, this.atlas.get(sheet), x, y, style);
  }

  /** With its top-left corner at (left, top). */
  tile(sheet: string, left: number, top: number, style?: SpriteStyle): void {
    const region = this.atlas.get(sheet);
    this.show(sheet, region, Math.round(left) + region.width / 2, Math.round(top) + region.height / 2, style);
  }

  /** Repeats a sheet across the surface, moved left by `scroll`. */
  strip(sheet: string, scroll: number, top: number, style?: SpriteStyle): void {
    const { width } = this.atlas.get(sheet);
    for (let left = -wrap(Math.round(scroll), width); left < this.width; left += width) {
      this.tile(sheet, this.origin.x + left, top, style);
    }
  }

  /** Repeats a sheet over the whole surface, moved left and up by the scroll. */
  wallpaper(sheet: string, scrollX: number, scrollY: number, style?: SpriteStyle): void {
    const { height } = this.atlas.get(sheet);
    for (let top = -wrap(Math.round(scrollY), height); top < this.height; top += height) {
      this.strip(sheet, scrollX, this.origin.y + top, style);
    }
  }

  fill(ink: Ink, alpha = 1): void {
    this.rect(this.origin.x, this.origin.y, this.width, this.height, ink, alpha);
  }

  rect(left: number, top: number, width: number, height: number, ink: Ink, alpha = 1): void {
    const across = Math.round(width);
    const down = Math.round(height);
    if (across <= 0 || down <= 0) return;
    this.dip(this.atlas.solid, 0, ink, alpha);
    this.stamp(left + across / 2, top + down / 2, across, down, 0);
  }

  /** The one-pixel edge of a rectangle. */
  border(left: number, top: number, width: number, height: number, ink: Ink, alpha = 1): void {
    this.rect(left, top, width, 1, ink, alpha);
    this.rect(left, top + height - 1, width, 1, ink, alpha);
    this.rect(left, top + 1, 1, height - 2, ink, alpha);
    this.rect(left + width - 1, top + 1, 1, height - 2, ink, alpha);
  }

  /** A dark plate with cut corners and a coloured edge, to put text on. */
  panel(left: number, top: number, width: number, height: number, edge: Ink = "4", alpha = 1): void {
    this.rect(left + 1, top + 1, width - 2, height - 2, "1", alpha * 0.88);
    this.rect(left + 1, top, width - 2, 1, edge, alpha);
    this.rect(left + 1, top + height - 1, width - 2, 1, edge, alpha);
    this.rect(left, top + 1, 1, height - 2, edge, alpha);
    this.rect(left + width - 1, top + 1, 1, height - 2, edge, alpha);
  }

  /** A gauge filled to `fraction`, shaded with three inks from dark to light. */
  bar(
    left: number,
    top: number,
    width: number,
    height: number,
    fraction: number,
    inks: readonly [Ink, Ink, Ink],
  ): void {
    const filled = Math.ceil(clamp(fraction, 0, 1) * width);
    this.rect(left - 1, top - 1, width + 2, height + 2, OUTLINE);
    this.rect(left, top, width, height, "2");
    this.rect(left, top, filled, height, inks[0]);
    this.rect(left, top, filled, height - 1, inks[1]);
    this.rect(left, top, filled, 1, inks[2]);
  }

  line(from: Vector, to: Vector, ink: Ink, alpha = 1, thickness = 1): void {
    const x = (from.x + to.x) / 2;
    const y = (from.y + to.y) / 2;
    const heading = Math.atan2(to.y - from.y, to.x - from.x);

    this.dip(this.atlas.solid, 0, ink, alpha);
    this.stampExactly(x, y, distance(from, to), thickness, heading);
  }

  /** A circle's edge, or the share of it that runs clockwise from the top. */
  ring(centre: Vector, radius: number, ink: Ink, alpha = 1, thickness = 1, fraction = 1): void {
    const sides = Math.ceil((6 + 3 * Math.sqrt(Math.max(0, radius))) * fraction);
    if (alpha <= 0 || this.isOff(centre.x, centre.y, radius + thickness)) return;

    // Each side is a chord, all of one length and at one distance from the centre.
    const step = (fraction * TURN) / sides;
    const chord = 2 * radius * Math.sin(step / 2);
    const reach = radius * Math.cos(step / 2);
    this.dip(this.atlas.solid, 0, ink, alpha);
    for (let side = 0; side < sides; side++) {
      const angle = (side + 0.5) * step;
      const x = centre.x + Math.sin(angle) * reach;
      this.stampExactly(x, centre.y - Math.cos(angle) * reach, chord, thickness, angle);
    }
  }

  /** One line in capitals, with a shadow. `top` is the top of the letters. */
  text(text: string, x: number, top: number, style: TextStyle = {}): void {
    const { ink = WHITE, align = "left", scale = 1, alpha = 1 } = style;
    const font = this.atlas.get(FONT);
    const glyphs = glyphsOf(text);
    const width = font.width * scale;
    const height = font.height * scale;
    const start = Math.round(x - (glyphs.length * GLYPH_ADVANCE - 1) * scale * ALIGNMENT[align]) + width / 2;

    for (let index = 0; index < glyphs.length; index++) {
      const frame = glyphs[index];
      if (!frame) continue;
      const centreX = start + index * GLYPH_ADVANCE * scale;
      this.dip(font, frame, OUTLINE, alpha);
      this.stamp(centreX + scale, top + height / 2 + scale, width, height, 0);
      this.dip(font, frame, ink, alpha);
      this.stamp(centreX, top + height / 2, width, height, 0);
    }
  }

  bullets(columns: BulletColumns, lag: number, alpha: number, highContrast: boolean): void {
    const { count, x, y, vx, vy, kind, kinds } = columns;
    if (count === 0) return;

    const regions = this.atlas.regionsOf(kinds, highContrast);
    if (count >= CROWD && this.surface.drawCrowd) {
      this.surface.drawCrowd(columns, { camera: this.origin, lag, alpha, regions });
      return;
    }

    for (let row = 0; row < count; row++) {
      const region = regions[kind[row] as number] as Region;
      const dx = vx[row] as number;
      const dy = vy[row] as number;
      const drawnX = (x[row] as number) - dx * lag;
      const drawnY = (y[row] as number) - dy * lag;
      this.dip(region, 0, undefined, alpha);
      this.stamp(drawnX, drawnY, region.width, region.height, Math.atan2(dy, dx));
    }
  }

  private unlessKept(key: unknown[], draw: () => void): void {
    const { surface, origin } = this;
    key.push(origin.x, origin.y);
    if (surface.drawSteady) surface.drawSteady(key, draw);
    else draw();
  }

  private show(sheet: string, region: Region, x: number, y: number, style: SpriteStyle = PLAIN): void {
    const width = Math.round(region.width * (style.scaleX ?? 1));
    const height = Math.round(region.height * (style.scaleY ?? 1));
    const frame = wrap(Math.floor(style.frame ?? 0), region.frames);

    this.dip(region, frame, style.ink, style.alpha ?? 1);
    this.stamp(x, y, width, height, style.rotation ?? 0);
    if (this.atlas.isMissing(region) && sheet !== FONT)
      this.text(sheet, x, y + 10, { align: "centre", ink: "o" });
  }

  /** Chooses what the next stamps show. */
  private dip(region: Region, frame: number, ink: Ink | undefined, alpha: number): void {
    const { quad } = this;
    quad.region = region;
    quad.frame = frame;
    quad.ink = ink;
    quad.alpha = Math.min(alpha, 1);
  }

  /** With its edges on whole pixels. */
  private stamp(x: number, y: number, width: number, height: number, rotation: number): void {
    const centreX = Math.round(x - width / 2) + width / 2;
    const centreY = Math.round(y - height / 2) + height / 2;
    this.stampExactly(centreX, centreY, width, height, rotation);
  }

  private stampExactly(x: number, y: number, width: number, height: number, rotation: number): void {
    const { quad, origin } = this;
    if (quad.alpha <= 0 || this.isOff(x, y, (Math.abs(width) + Math.abs(height)) / 2)) return;

    quad.x = x - origin.x;
    quad.y = y - origin.y;
    quad.width = width;
    quad.height = height;
    quad.rotation = rotation;
    this.surface.draw(quad);
  }

  private isOff(x: number, y: number, reach: number): boolean {
    const across = x - this.origin.x;
    const down = y - this.origin.y;
    return across < -reach || down < -reach || across > this.width + reach || down > this.height + reach;
  }
}

import type { Hue } from "../art/glow";
import type { Colour, Shades } from "../art/palette";
import { MISSING, pixelSheet } from "../art/system-sheets";
import { TURN } from "../physics/trig";
import { type Box, clamp, distance, ORIGIN, type Vector, wrap } from "../physics/vector";
import type { Atlas, Region } from "./atlas";

export type Paint = (painter: Painter) => void;

export interface SpriteStyle {
  /** Rounded down, and taken modulo the sheet's frame count. */
  readonly frame?: number;
  readonly rotation?: number;
  /** -1 mirrors. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly alpha?: number;
  /** Draws the sprite as a silhouette in this colour. */
  readonly colour?: Colour;
}

export interface TextStyle {
  readonly colour?: Colour;
  readonly align?: "left" | "centre" | "right";
  /** A whole number. A letter is 6 by 7 pixels at scale 1, its spacing included. -1 turns the line round. */
  readonly scale?: number;
  readonly alpha?: number;
}

/** One frame of a sheet, stretched to a size and turned about its centre (x, y). A negative size mirrors. */
export interface Quad extends Box {
  region: Region;
  frame: number;
  rotation: number;
  alpha: number;
  colour: Colour | undefined;
  /** It is a plain rectangle. */
  isSolid: boolean;
}

export type TextLine = Required<TextStyle> & {
  readonly text: string;
  readonly x: number;
  readonly top: number;
};

/** At a point of the world. */
export interface Light extends Vector {
  readonly hue: Hue;
  readonly radius: number;
  /** From 0 to 1. */
  readonly strength: number;
}

/** Takes a painter's output, measured from the top-left corner of the view. */
export interface PaintTarget {
  /** The painter writes the next quad over this one, so that a frame makes no garbage. */
  drawQuad(quad: Readonly<Quad>): void;
  drawText(line: TextLine): void;
  /** Collects the lights, where any are drawn. */
  readonly lights?: Light[];
}

const PIXEL: string = pixelSheet("white");

/** Draws sprites, shapes and text on whole pixels, and skips what is out of view. */
export class Painter {
  /** The point of the world at the view's top-left corner. */
  origin: Vector = ORIGIN;
  /** Multiplies the alpha of every sprite, shape and text. */
  opacity = 1;
  private readonly quad = {} as Quad;

  constructor(
    private readonly target: PaintTarget,
    private readonly atlas: Atlas,
    public width: number,
    public height: number,
  ) {}

  sizeOf(sheet: string): Pick<Region, "width" | "height" | "frames"> {
    return this.atlas.get(sheet);
  }

  /** Centred on (x, y). */
  sprite(sheet: string, x: number, y: number, style?: SpriteStyle): void {
    this.drawSprite(sheet, this.atlas.get(sheet), x, y, style);
  }

  /** With its top-left corner at (left, top). */
  tile(sheet: string, left: number, top: number, style?: SpriteStyle): void {
    const region = this.atlas.get(sheet);
    this.drawSprite(
      sheet,
      region,
      Math.round(left) + region.width / 2,
      Math.round(top) + region.height / 2,
      style,
    );
  }

  /** Repeats a sheet across the view, moved left by `scroll`. */
  strip(sheet: string, scroll: number, top: number, style?: SpriteStyle): void {
    const { width } = this.atlas.get(sheet);
    for (let left = -wrap(Math.round(scroll), width); left < this.width; left += width) {
      this.tile(sheet, this.origin.x + left, top, style);
    }
  }

  /** Repeats a sheet over the whole view, moved left and up by the scroll. */
  wallpaper(sheet: string, scrollX: number, scrollY: number, style?: SpriteStyle): void {
    const { height } = this.atlas.get(sheet);
    for (let top = -wrap(Math.round(scrollY), height); top < this.height; top += height) {
      this.strip(sheet, scrollX, this.origin.y + top, style);
    }
  }

  fill(colour: Colour, alpha = 1): void {
    this.rect(this.origin.x, this.origin.y, this.width, this.height, colour, alpha);
  }

  rect(left: number, top: number, width: number, height: number, colour: Colour, alpha = 1): void {
    const across = Math.round(width);
    const down = Math.round(height);
    if (across <= 0 || down <= 0) return;
    this.setFrame(undefined, 0, colour, alpha);
    this.drawSnapped(left + across / 2, top + down / 2, across, down, 0);
  }

  /** The one-pixel edge of a rectangle. */
  border(left: number, top: number, width: number, height: number, colour: Colour, alpha = 1): void {
    this.rect(left, top, width, 1, colour, alpha);
    this.rect(left, top + height - 1, width, 1, colour, alpha);
    this.rect(left, top + 1, 1, height - 2, colour, alpha);
    this.rect(left + width - 1, top + 1, 1, height - 2, colour, alpha);
  }

  /** A dark plate with cut corners and a coloured edge, to put text on. */
  panel(
    left: number,
    top: number,
    width: number,
    height: number,
    edge: Colour = "steelDark",
    alpha = 1,
  ): void {
    this.rect(left + 1, top + 1, width - 2, height - 2, "spaceDark", alpha * 0.88);
    this.rect(left + 1, top, width - 2, 1, edge, alpha);
    this.rect(left + 1, top + height - 1, width - 2, 1, edge, alpha);
    this.rect(left, top + 1, 1, height - 2, edge, alpha);
    this.rect(left + width - 1, top + 1, 1, height - 2, edge, alpha);
  }

  /** A gauge filled to `fraction`, in three shades. */
  bar(left: number, top: number, width: number, height: number, fraction: number, colours: Shades): void {
    const filled = Math.ceil(clamp(fraction, 0, 1) * width);
    this.rect(left - 1, top - 1, width + 2, height + 2, "black");
    this.rect(left, top, width, height, "space");
    this.rect(left, top, filled, height, colours[0]);
    this.rect(left, top, filled, height - 1, colours[1]);
    this.rect(left, top, filled, 1, colours[2]);
  }

  line(from: Vector, to: Vector, colour: Colour, alpha = 1, thickness = 1): void {
    const x = (from.x + to.x) / 2;
    const y = (from.y + to.y) / 2;
    const heading = Math.atan2(to.y - from.y, to.x - from.x);

    this.setFrame(undefined, 0, colour, alpha);
    this.drawQuad(x, y, distance(from, to), thickness, heading);
  }

  /** A circle's edge, or the fraction of it that runs clockwise from the top. */
  ring(centre: Vector, radius: number, colour: Colour, alpha = 1, thickness = 1, fraction = 1): void {
    const sides = Math.ceil((6 + 3 * Math.sqrt(Math.max(0, radius))) * fraction);
    if (alpha <= 0 || this.isOff(centre.x, centre.y, radius + thickness)) return;

    // Each side is a chord, all of one length and at one distance from the centre.
    const step = (fraction * TURN) / sides;
    const chord = 2 * radius * Math.sin(step / 2);
    const reach = radius * Math.cos(step / 2);
    this.setFrame(undefined, 0, colour, alpha);
    for (let side = 0; side < sides; side++) {
      const angle = (side + 0.5) * step;
      const x = centre.x + Math.sin(angle) * reach;
      this.drawQuad(x, centre.y - Math.cos(angle) * reach, chord, thickness, angle);
    }
  }

  /** Gives off light, which falls on all but the bullets, the hitbox and the HUD. */
  light({ x, y }: Vector, hue: Hue, radius: number, strength = 1): void {
    if (strength > 0 && !this.isOff(x, y, radius))
      this.target.lights?.push({ x, y, hue, radius, strength: Math.min(strength, 1) });
  }

  /** The same all along a line, such as a laser. */
  lightLine(from: Vector, to: Vector, hue: Hue, radius: number, strength = 1): void {
    const steps = Math.ceil(distance(from, to) / (0.6 * radius)) || 1;
    for (let step = 0; step <= steps; step++) {
      const along = step / steps;
      const at = { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
      this.light(at, hue, radius, 0.6 * strength);
    }
  }

  /** One line in capitals, with a shadow. `top` is the top of the letters. */
  text(text: string, x: number, top: number, style: TextStyle = {}): void {
    const { colour = "white", align = "left", scale = 1, alpha = 1 } = style;
    if (text === "" || alpha <= 0) return;

    const { origin } = this;
    this.target.drawText({
      text,
      x: x - origin.x,
      top: Math.round(top - origin.y),
      colour,
      align,
      scale,
      alpha: alpha * this.opacity,
    });
  }

  private drawSprite(sheet: string, region: Region, x: number, y: number, style: SpriteStyle = {}): void {
    const width = Math.round(region.width * (style.scaleX ?? 1));
    const height = Math.round(region.height * (style.scaleY ?? 1));
    const frame = wrap(Math.floor(style.frame ?? 0), region.frames);

    this.setFrame(region, frame, style.colour, style.alpha ?? 1);
    this.drawSnapped(x, y, width, height, style.rotation ?? 0);
    const { glow } = region.source;
    if (glow && !style.colour) this.light({ x, y }, glow.hue, glow.radius, style.alpha);
    if (region.name === MISSING) this.text(sheet, x, y + 10, { align: "centre", colour: "pink" });
  }

  /** Chooses what the next quads show. With no region, they are solid. */
  private setFrame(
    region: Region | undefined,
    frame: number,
    colour: Colour | undefined,
    alpha: number,
  ): void {
    const { quad } = this;
    quad.region = region ?? this.atlas.get(PIXEL);
    quad.isSolid = !region;
    quad.frame = frame;
    quad.colour = colour;
    quad.alpha = Math.min(alpha, 1) * this.opacity;
  }

  /** Draws a quad with its edges on whole pixels. */
  private drawSnapped(x: number, y: number, width: number, height: number, rotation: number): void {
    const centreX = Math.round(x - width / 2) + width / 2;
    const centreY = Math.round(y - height / 2) + height / 2;
    this.drawQuad(centreX, centreY, width, height, rotation);
  }

  private drawQuad(x: number, y: number, width: number, height: number, rotation: number): void {
    const { quad, origin } = this;
    if (quad.alpha <= 0 || this.isOff(x, y, (Math.abs(width) + Math.abs(height)) / 2)) return;

    quad.x = x - origin.x;
    quad.y = y - origin.y;
    quad.width = width;
    quad.height = height;
    quad.rotation = rotation;
    this.target.drawQuad(quad);
  }

  private isOff(x: number, y: number, reach: number): boolean {
    const across = x - this.origin.x;
    const down = y - this.origin.y;
    return across < -reach || down < -reach || across > this.width + reach || down > this.height + reach;
  }
}

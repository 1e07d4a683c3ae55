import type { Colour } from "#engine/art/palette";
import { pointAlong, QUARTER_TURN, TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Painter, SpriteStyle } from "#engine/render/painter";
import { drawBeam, drawBolt } from "../weapon-effects";
import { drawHull } from "./ship-status";

interface StreamOptions {
  readonly sheet?: string;
  readonly count?: number;
  readonly bend?: number;
  readonly y?: number;
}

/** Draws in a card's picture, about 120 by 70, with (0, 0) in its middle. */
export class DemoStage {
  /** Runs from 0 to 1, once a second. */
  readonly beat: number;

  constructor(
    readonly painter: Painter,
    private readonly middle: Vector,
    readonly time: number,
    private readonly shipSheet: string,
  ) {
    this.beat = time % 1;
  }

  at(x: number, y = 0): Vector {
    return { x: this.middle.x + x, y: this.middle.y + y };
  }

  put(sheet: string, x: number, y: number, style?: SpriteStyle): void {
    this.painter.sprite(sheet, this.middle.x + x, this.middle.y + y, style);
  }

  ship(x: number, alpha = 1): void {
    this.put(this.shipSheet, x, 0, { frame: 1, rotation: QUARTER_TURN, alpha });
  }

  enemy(x: number, y = 0, isHit = false): void {
    this.put("bullet-hell/dart", x, y, { rotation: -QUARTER_TURN, colour: isHit ? "white" : undefined });
  }

  ring(x: number, radius: number, alpha: number, colour: Colour = "cyan", fraction = 1): void {
    this.painter.ring(this.at(x), radius, colour, alpha, 1, fraction);
  }

  hull(x: number, points: number): void {
    drawHull(this.painter, this.middle.x + x, this.middle.y - 3, points);
  }

  beam(rim: Colour, width: number): void {
    drawBeam(this.painter, this.at(-32), this.at(60), rim, width);
  }

  bolt(x: number, y: number, toX: number, toY: number): void {
    const angle = Math.atan2(toY - y, toX - x);
    drawBolt(this.painter, this.at(x, y), angle, Math.hypot(toX - x, toY - y), this.time * 12);
  }

  /** Shots that fly from (x, y) along an angle, curving by `bend` on the way. */
  stream(x: number, angle: number, reach: number, options: StreamOptions = {}): void {
    const { sheet = "bullet-hell/shot-bolt", count = 3, bend = 0, y = 0 } = options;
    for (let shot = 0; shot < count; shot++) {
      const flown = (this.beat + shot / count) % 1;
      const bearing = angle + bend * flown;
      const spot = pointAlong({ x, y }, bearing, reach * flown);
      this.put(sheet, spot.x, spot.y, { rotation: bearing + bend * flown });
    }
  }

  /** So many of a sprite, evenly round a point. */
  circle(sheet: string, centre: Vector, radius: number, count: number, turned = 0): void {
    for (let index = 0; index < count; index++) {
      const rotation = turned + (index * TURN) / count;
      const { x, y } = pointAlong(centre, rotation, radius);
      this.put(sheet, x, y, { rotation });
    }
  }
}

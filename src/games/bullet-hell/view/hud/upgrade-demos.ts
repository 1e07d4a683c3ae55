import { QUARTER_TURN, TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Painter, SpriteStyle } from "#engine/render/painter";
import type { UpgradeName } from "../../model/player/upgrades";
import { drawHull } from "./ship-status";

interface StreamOptions {
  readonly sheet?: string;
  readonly count?: number;
  readonly bend?: number;
}

/** Draws in a card's picture, about 120 by 70, with (0, 0) in its middle. */
interface Demo {
  /** Runs from 0 to 1, over and over. */
  readonly beat: number;
  put(sheet: string, x: number, y: number, style?: SpriteStyle): void;
  ring(x: number, radius: number, alpha: number): void;
  ship(x: number): void;
  hull(x: number, points: number): void;
  /** Shots that fly from (x, 0) along an angle, curving by `bend` on the way. */
  stream(x: number, angle: number, reach: number, options?: StreamOptions): void;
}

const DEMOS: Readonly<Record<UpgradeName, (stage: Demo) => void>> = {
  spread({ ship, stream }: Demo): void {
    for (const angle of [-0.3, 0.3]) stream(-44, angle, 96, { sheet: "bullet-hell/shot-spark" });
    stream(-44, 0, 98);
    ship(-44);
  },
  pierce({ ship, stream, put }: Demo): void {
    for (const x of [2, 32]) put("bullet-hell/dart", x, 0, { rotation: -QUARTER_TURN });
    stream(-44, 0, 98);
    ship(-44);
  },
  homing({ ship, stream, put }: Demo): void {
    stream(-44, 0.2, 88, { bend: -0.45 });
    put("bullet-hell/dart", 44, -22, { rotation: -QUARTER_TURN });
    ship(-44);
  },
  overclock({ ship, stream }: Demo): void {
    stream(-44, 0, 98, { count: 6 });
    ship(-44);
  },
  lance({ ship, stream, ring }: Demo): void {
    stream(-42, 0, 94, { sheet: "bullet-hell/shot-lance" });
    ring(-42, 15, 0.8);
    ship(-42);
  },
  "tail-gun"({ ship, stream }: Demo): void {
    for (const angle of [0, TURN / 2]) stream(0, angle, 54, { count: 2 });
    ship(0);
  },
  flak({ ship, stream, put, beat }: Demo): void {
    for (let shard = 0.5; shard < 4; shard++) stream(22, shard * QUARTER_TURN, 38, { count: 1 });
    put("common/explosion", 22, 0, { frame: beat * 8 });
    ship(-44);
  },
  ricochet({ ship, stream, put }: Demo): void {
    stream(-44, 0, 62, { count: 2 });
    stream(18, -1.9, 22, { sheet: "bullet-hell/shot-lance", count: 1 });
    put("bullet-hell/asteroid-pebble", 34, 9);
    ship(-44);
  },
  wingman({ ship, stream, put }: Demo): void {
    stream(-14, -0.35, 56, { count: 1 });
    put("bullet-hell/wingman", -14, 0, { rotation: QUARTER_TURN });
    put("bullet-hell/dart", 44, -22, { rotation: -QUARTER_TURN });
    ship(-44);
  },
  shockwave({ ship, ring, beat }: Demo): void {
    ring(0, 14 + 20 * beat, 1.4 * (1 - beat));
    ring(0, 8 + 20 * beat, 1 - beat);
    ship(0);
  },
  capacitor({ ship, ring, beat }: Demo): void {
    const x = beat < 0.5 ? -34 : 34;
    ring(-x, 20 * (1 - ((beat * 2) % 1)), 0.8);
    ship(x);
  },
  satellite({ ship, put, beat }: Demo): void {
    put("bullet-hell/satellite", 27 * Math.cos(beat * TURN), 27 * Math.sin(beat * TURN));
    put("bullet-hell/rose-pellet", 58 - 26 * beat, 0);
    ship(0);
  },
  scoop({ ship, put, ring, beat }: Demo): void {
    ring(0, 24, 0.7);
    put("bullet-hell/rose-pellet", 56 - 112 * beat, -21);
    put("bullet-hell/pip-bomb", 46, 22, { frame: Number(beat < 0.5) });
    ship(0);
  },
  repair({ ship, hull, beat }: Demo): void {
    hull(2, 1 + Math.floor(beat * 3));
    ship(-24);
  },
};

/** Shows what an upgrade does, in a loop of one second. */
export function drawDemo(painter: Painter, name: UpgradeName, middle: Vector, time: number): void {
  const beat = time % 1;
  const put = (sheet: string, x: number, y: number, style?: SpriteStyle): void =>
    painter.sprite(sheet, middle.x + x, middle.y + y, style);

  DEMOS[name]({
    beat,
    put,
    ring: (x: number, radius: number, alpha: number): void =>
      painter.ring({ x: middle.x + x, y: middle.y }, radius, "cyan", alpha),
    ship: (x: number): void => put("bullet-hell/ship", x, 0, { frame: 1, rotation: QUARTER_TURN }),
    hull: (x: number, points: number): void => drawHull(painter, middle.x + x, middle.y - 3, points),
    stream(
      x: number,
      angle: number,
      reach: number,
      { sheet = "bullet-hell/shot-bolt", count = 3, bend = 0 }: StreamOptions = {},
    ): void {
      for (let shot = 0; shot < count; shot++) {
        const flown = (beat + shot / count) % 1;
        const bearing = angle + bend * flown;
        put(sheet, x + Math.cos(bearing) * reach * flown, Math.sin(bearing) * reach * flown, {
          rotation: bearing + bend * flown,
        });
      }
    },
  });
}

import { hash } from "../../art/noise";
import type { Colour } from "../../art/palette";
import { type Vector, wrap } from "../../physics/vector";
import type { Painter } from "../painter";
import { drawNearStars } from "../starfield";

/** Vertical parallax, as a fraction of horizontal. It is weaker, so that a jump keeps the horizon in view. */
const CLIMB_FRACTION = 0.6;
const SECONDS_PER_SHOOTING_STAR = 6;

/** Draws one depth of a backdrop. */
export type BackdropLayer = (painter: Painter, camera: Vector, time: number) => void;

interface Motion {
  /** The fraction of the camera's movement that the layer follows: 0 is infinitely far. */
  readonly parallax?: number;
  /** Pixels a second, leftwards. */
  readonly drift?: number;
  readonly alpha?: number;
}

interface Presence {
  readonly framesPerSecond?: number;
  /** How far it is dimmed, from 0 to 1, so that play can pass in front of it. */
  readonly haze?: number;
}

export function twinkles({ parallax = 0, drift = 0 }: Motion): BackdropLayer {
  return (painter: Painter, camera: Vector, time: number): void =>
    drawNearStars(painter, { x: camera.x * parallax + time * drift, y: camera.y * parallax }, time);
}

export function shootingStar(painter: Painter, _camera: Vector, time: number): void {
  const turn = Math.floor(time / SECONDS_PER_SHOOTING_STAR);
  const age = time - turn * SECONDS_PER_SHOOTING_STAR - 1;
  if (age < 0 || age > 1) return;

  const x = 240 + hash(turn, 0) * 400 - age * 240;
  const y = hash(turn, 1) * 50 + age * 80;
  for (let step = 0; step < 12; step++) {
    painter.rect(
      Math.round(x) + step * 3,
      Math.round(y) - step,
      3,
      1,
      "cyanLight",
      (1 - step / 12) ** 2 * Math.sin(age * Math.PI),
    );
  }
}

/** Repeats over the whole stage. */
export function field(sheet: string, motion: Motion): BackdropLayer {
  const { parallax = 0, drift = 0, alpha = 1 } = motion;
  return (painter: Painter, camera: Vector, time: number): void => {
    painter.wallpaper(sheet, camera.x * parallax + time * drift, camera.y * parallax, { alpha });
  };
}

/** Repeats sideways. `ground` goes on from its foot to the bottom of the stage. */
export function band(sheet: string, top: number, motion: Motion & { ground?: Colour } = {}): BackdropLayer {
  const { parallax = 0, drift = 0, alpha = 1, ground } = motion;
  return (painter: Painter, camera: Vector, time: number): void => {
    const y = Math.round(top - camera.y * parallax * CLIMB_FRACTION);
    const foot = y + painter.sizeOf(sheet).height;

    painter.strip(sheet, camera.x * parallax + time * drift, y, { alpha });
    if (ground) painter.rect(0, foot, painter.width, painter.height - foot, ground);
  };
}

/** One thing, centred on (x, y). As soon as it has left by one edge, it comes back by the other. */
export function landmark(
  sheet: string,
  x: number,
  y: number,
  motion: Omit<Motion, "alpha"> & Presence = {},
): BackdropLayer {
  const { parallax = 0, drift = 0, framesPerSecond = 0, haze = 0 } = motion;
  return (painter: Painter, camera: Vector, time: number): void => {
    const { width, height } = painter.sizeOf(sheet);
    const right = wrap(x + width / 2 - camera.x * parallax - time * drift, painter.width + width);
    const bottom = wrap(y + height / 2 - camera.y * parallax, painter.height + height);
    painter.tile(sheet, right - width, bottom - height, { frame: time * framesPerSecond });
    painter.tile(sheet, right - width, bottom - height, { colour: "spaceDark", alpha: haze });
  };
}

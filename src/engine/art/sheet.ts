import { Bitmap } from "./bitmap";
import type { Glow } from "./glow";

/** A sprite's frames, all of one size. They are painted when first needed, not when the sheet is declared. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  readonly glow?: Glow;
  paint(bitmap: Bitmap, frame: number): void;
}

/** A `.ts` file in `assets/sprites/` exports one of these as `sheets`. */
export type Sheets = Readonly<Record<string, Sheet>>;

export function sheet(width: number, height: number, frames: number, paint: Sheet["paint"]): Sheet {
  return { width, height, frames, paint };
}

export function paintFrame(source: Sheet, frame: number): Bitmap {
  const bitmap = new Bitmap(source.width, source.height);
  source.paint(bitmap, frame);
  return bitmap;
}

import { loadSprites } from "#content/sprites";
import type { Bitmap } from "#engine/art/bitmap";
import { paintFrame, type Sheet } from "#engine/art/sheet";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { Atlas } from "#engine/render/atlas";
import { Painter, type PaintTarget } from "#engine/render/painter";

export const { sheets } = loadSprites();

const atlas = new Atlas(sheets, (name) => {
  throw new Error(`no sprite is named ${name}`);
});
const painted = new Map<Sheet, Bitmap[]>();

export function frameOf(sheet: Sheet, frame: number): Bitmap {
  const frames = painted.get(sheet) ?? [];
  painted.set(sheet, frames);
  frames[frame] ??= paintFrame(sheet, frame);
  return frames[frame];
}

/** Which pixels of the stage a drawing hides, and how many screens of pixels it costs. Ignores rotation. */
export function measure(draw: (painter: Painter) => void) {
  const hidden = new Uint8Array(STAGE_WIDTH * STAGE_HEIGHT);
  let touched = 0;

  const drawQuad: PaintTarget["drawQuad"] = ({
    region,
    frame,
    x: centreX,
    y: centreY,
    width,
    height,
    alpha,
  }) => {
    const { codes } = frameOf(region.source, frame);
    const left = centreX - width / 2;
    const top = centreY - height / 2;

    for (let y = Math.max(0, top); y < Math.min(STAGE_HEIGHT, top + height); y++) {
      const row = Math.floor(((y - top) * region.height) / height) * region.width;
      for (let x = Math.max(0, left); x < Math.min(STAGE_WIDTH, left + width); x++) {
        touched++;
        if (alpha === 1 && codes[row + Math.floor(((x - left) * region.width) / width)])
          hidden[y * STAGE_WIDTH + x] = 1;
      }
    }
  };
  draw(new Painter({ drawQuad, drawText() {} }, atlas, STAGE_WIDTH, STAGE_HEIGHT));

  return {
    screens: touched / hidden.length,
    fillsStage: !hidden.includes(0),
    hides: (x: number, y: number) => hidden[y * STAGE_WIDTH + x] === 1,
  };
}

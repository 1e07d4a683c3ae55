import { dither } from "#engine/art/bitmap";
import { LETTER } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";

const FRAMES = 6;

/** A cut pane of glass, across which a glint runs. */
function pane(width: number, height: number): Sheet {
  return sheet(width, height, FRAMES, (bitmap, frame) => {
    bitmap.fill((x, y) => {
      const across = Math.abs(x + 0.5 - width / 2) / (width / 2 - 1);
      const down = Math.abs(y + 0.5 - height / 2) / (height / 2 - 1);
      const reach = Math.max(across, down, (across + down) / 1.45);
      if (reach > 1) return undefined;
      if (reach > 0.8) return x / width + y / height < 1 ? LETTER.white : LETTER.steel;

      const fromGlint = (x + y + 100 - (frame * (width + height)) / FRAMES) % ((width + height) / 2);
      return fromGlint < 3 || (fromGlint >= 5 && fromGlint < 6)
        ? LETTER.white
        : dither("456d", 1.1 - y / height, x, y, 0.5);
    });
    bitmap.outline();
  });
}

/** Round an alien that a shield bearer covers. */
const bubble: Sheet = sheet(30, 24, FRAMES, (bitmap, frame) => {
  bitmap.ellipse(15, 12, 15, 12, (x, y, u, v) => {
    const reach = Math.hypot(u, v);
    const shimmer = Math.cos(2 * Math.atan2(v, u) - (frame / FRAMES) * 2 * Math.PI);
    if (reach > 0.88) return dither("bcd7", 0.5 + shimmer / 2, x, y, 0);
    return (x + y) % 2 === 0 ? LETTER.cyanDeep : undefined;
  });
});

export const sheets: Sheets = { glass: pane(26, 20), facet: pane(26, 24), bubble };

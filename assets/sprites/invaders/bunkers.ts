import { type Bitmap, dither } from "#engine/art/bitmap";
import { hash, noise } from "#engine/art/noise";
import { LETTER } from "#engine/art/palette";
import { type Sheet, type Sheets, sheet } from "#engine/art/sheet";
import { BLUEPRINTS, type Blueprint } from "#games/invaders/model/defence/bunker-layouts";
import { WEAR_FRACTIONS } from "#games/invaders/model/defence/bunkers";

const { cells, columns, cellSize, pieces }: Blueprint = BLUEPRINTS.slices;
const WEAR_FRAMES: number = WEAR_FRACTIONS.length + 1;
const CRUMBLE_FRAMES = 6;
/** Room round a slice for its rubble to fall in. */
const WIDTH = 32;
const HEIGHT = 40;
const CHUNK = 4;

/** A brick is lit along its top and left, and its other two sides are mortar. */
function brick(light: string, face: string, shade: string): Sheet {
  return sheet(6, 6, 1, (bitmap) => {
    bitmap.fill((x, y) => {
      if (x === 5 || y === 5) return LETTER.black;
      if (x === 4 || y === 4) return shade;
      return x === 0 || y === 0 ? light : face;
    });
  });
}

/** The number of the slice at a pixel of the whole arch, or 0. */
function ownerAt(x: number, y: number): number {
  if (x < 0 || x >= columns * cellSize) return 0;
  return cells[Math.floor(y / cellSize) * columns + Math.floor(x / cellSize)] ?? 0;
}

/** A pixel of the arch: bevelled, riveted plate, which wear first cracks, then scorches, then holes. */
function plateAt(x: number, y: number, owner: number, wear: number): string | undefined {
  if (ownerAt(x, y) !== owner) return undefined;
  const isEdge = (dx: number, dy: number): boolean => ownerAt(x + dx, y + dy) !== owner;

  const pitting = noise(x / 3.2, y / 3.2, 5);
  const holes = [0, 0, 0.17, 0.27][wear] ?? 0;
  if (pitting < holes) return undefined;
  if (wear > 0 && (pitting < holes + 0.09 || Math.abs(noise(x / 6, y / 6, 9) - 0.5) < 0.022 * wear))
    return LETTER.black;

  if (isEdge(1, 0) || isEdge(0, 1)) return LETTER.black;
  if (isEdge(0, -1) || isEdge(-1, 0)) return "lkkj".charAt(wear + (y > 20 && wear < 3 ? 1 : 0));
  if (isEdge(2, 0) || isEdge(0, 2)) return LETTER.greenDeep;
  // Rivets.
  if (y % 12 === 6 && x % 8 === 3) return wear < 2 ? LETTER.greenLight : LETTER.green;
  if (y % 12 === 7 && x % 8 === 3) return LETTER.greenDeep;
  return dither("ijk", 0.95 - y / 75 - x / 500 - wear * 0.06, x, y, 0.5);
}

/** A frame for each stage of wear, and then those in which it breaks into chunks and falls. */
function slice(owner: number, left: number, top: number): Sheet {
  return sheet(WIDTH, HEIGHT, WEAR_FRAMES + CRUMBLE_FRAMES, (bitmap: Bitmap, frame: number) => {
    const wear = Math.min(frame, WEAR_FRAMES - 1);
    const fall = (frame - wear) / CRUMBLE_FRAMES;

    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) {
        const letter = plateAt(left + x, top + y, owner, wear);
        if (letter === undefined) continue;

        const luck = hash(Math.floor(x / CHUNK), Math.floor(y / CHUNK), owner);
        if (luck < fall * fall * 0.8) continue;
        const drift = Math.round((Math.floor(x / CHUNK) - 3.5) * fall * 1.5);
        const drop = Math.round(fall * fall * 14 * luck + fall * 2);
        bitmap.set(x + drift, y + drop, letter);
      }
    }
  });
}

export const sheets: Sheets = {
  "brick-top": brick(LETTER.greenLight, LETTER.greenLight, LETTER.green),
  "brick-upper": brick(LETTER.greenLight, LETTER.green, LETTER.greenDark),
  "brick-lower": brick(LETTER.green, LETTER.greenDark, LETTER.greenDark),
  "brick-bottom": brick(LETTER.greenDark, LETTER.greenDark, LETTER.greenDeep),
  ...Object.fromEntries(
    pieces.map(({ sheet: name, x, y }, index) => [
      name.slice(name.indexOf("/") + 1),
      slice(index + 1, x - WIDTH / 2, y - HEIGHT / 2),
    ]),
  ),
};

import potpack from "potpack";
import type { Bitmap } from "../art/bitmap";
import { type Ink, isInk, PALETTE } from "../art/palette";
import { paintFrame, type Sheet, sheet } from "../art/sheet";
import type { BulletKind } from "../model/bullet-pool";

/** Clear pixels between frames, so that a turned sprite never picks up its neighbour. */
const GAP = 1;
const WIDEST_ROW = 1024;
const DEBRIS_COLOURS = 4;

const MISSING = "missing";

/** High-contrast bullets by their width: white, rimmed in yellow and black. */
const STARK_SIZES: readonly number[] = [6, 8, 10, 12, 16, 20, 24, 32];

/** The high-contrast picture that just covers a bullet of this radius. */
function starkSheet(radius: number): string {
  return `stark-${STARK_SIZES.find((size) => size >= radius * 2 + 4) ?? STARK_SIZES.at(-1)}`;
}

/** Each letter's colour as the four bytes of a pixel, by character code. */
export const PIXEL_OF_CODE: Uint32Array = new Uint32Array(128);
for (const [letter, colour] of Object.entries(PALETTE)) {
  new DataView(PIXEL_OF_CODE.buffer).setUint32(letter.charCodeAt(0) * 4, colour * 256 + 255);
}

/** A sheet's place in the atlas, and its pixels once they have been asked for. */
export class Region {
  x = 0;
  y = 0;
  readonly w: number;
  readonly h: number;
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  private readonly columns: number;
  /** The texture that holds these pixels. */
  uploadedTo: object | undefined;
  private image: ImageData | undefined;
  private framesPainted = 0;
  private commonInks: Ink[] | undefined;

  constructor(readonly source: Sheet) {
    this.width = source.width;
    this.height = source.height;
    this.frames = source.frames;
    this.columns = Math.max(1, Math.min(source.frames, Math.floor(WIDEST_ROW / (source.width + GAP))));
    this.w = this.columns * (source.width + GAP);
    this.h = Math.ceil(source.frames / this.columns) * (source.height + GAP);
  }

  frameX(frame: number): number {
    return (frame % this.columns) * (this.width + GAP);
  }

  frameY(frame: number): number {
    return Math.floor(frame / this.columns) * (this.height + GAP);
  }

  get isPainted(): boolean {
    return this.framesPainted === this.frames;
  }

  pixels(): ImageData {
    while (!this.isPainted) this.paintNextFrame();
    return this.image as ImageData;
  }

  paintNextFrame(): void {
    this.image ??= new ImageData(this.w, this.h);
    const pixels = new Uint32Array(this.image.data.buffer);
    const frame = this.framesPainted;
    const { codes, width, height } = paintFrame(this.source, frame);

    for (let y = 0; y < height; y++) {
      const row = (this.frameY(frame) + y) * this.w + this.frameX(frame);
      for (let x = 0; x < width; x++)
        pixels[row + x] = PIXEL_OF_CODE[codes[y * width + x] as number] as number;
    }
    this.framesPainted++;
  }

  /** The sheet's most used colours, its outline aside. */
  inks(): readonly Ink[] {
    this.commonInks ??= commonInks(paintFrame(this.source, 0));
    return this.commonInks;
  }
}

/** Every sheet's place in one texture. Places are settled at once; pixels are painted when first needed. */
export class Atlas {
  width = 0;
  height = 0;
  /** Rises whenever the sheets are replaced, and with them every place. */
  edition = 0;
  /** Painting ahead has been through every sheet. Those that replace them later are painted when first drawn. */
  isPainted = false;
  /** One pixel, which stretches into every rectangle and line. */
  readonly solid: Region = new Region(sheet(1, 1, 1, (bitmap) => bitmap.fill("7")));
  /** Every sprite drawn is looked up here. A bare object compares names by identity, and a `Map` by their letters. */
  private regions: Record<string, Region> = Object.create(null);
  private bulletRegions = { plain: new WeakMap<object, Region[]>(), stark: new WeakMap<object, Region[]>() };

  constructor(
    sheets: ReadonlyMap<string, Sheet>,
    private readonly reportMissing: (name: string) => void,
  ) {
    this.replace(sheets);
  }

  replace(sheets: ReadonlyMap<string, Sheet>): void {
    const kept = new Map(Object.values(this.regions).map((region) => [region.source, region]));
    this.regions = Object.create(null);
    for (const [name, source] of [...sheets, ...BUILT_IN])
      this.regions[name] = kept.get(source) ?? new Region(source);

    const { w, h } = potpack([this.solid, ...new Set(Object.values(this.regions))]);
    this.width = w;
    this.height = h;
    this.bulletRegions = { plain: new WeakMap(), stark: new WeakMap() };
    this.edition++;
  }

  /** An unknown name gives the marked box, and is reported once. */
  get(name: string): Region {
    const region = this.regions[name];
    if (region) return region;

    const box = this.get(MISSING);
    this.regions[name] = box;
    this.reportMissing(name);
    return box;
  }

  /** The picture of each kind of bullet: the same list until the sheets are replaced. */
  regionsOf(kinds: readonly BulletKind[], highContrast: boolean): readonly Region[] {
    const known = this.bulletRegions[highContrast ? "stark" : "plain"];
    const regions =
      known.get(kinds) ??
      kinds.map(({ sheet, radius }) => this.get(highContrast ? starkSheet(radius) : sheet));
    known.set(kinds, regions);
    return regions;
  }

  isMissing(region: Region): boolean {
    return region.source === MISSING_BOX;
  }

  /** Paints ahead of need for about so long, beginning with these folders. */
  paintAhead(folders: readonly string[], ms: number): void {
    const end = performance.now() + ms;
    const named = Object.entries(this.regions);

    for (const folder of [...folders, ""]) {
      for (const [name, region] of named) {
        while (!region.isPainted && name.startsWith(folder)) {
          region.paintNextFrame();
          if (performance.now() > end) return;
        }
      }
    }
    this.isPainted = true;
  }
}

const MISSING_BOX: Sheet = sheet(16, 16, 1, (bitmap) => {
  bitmap.fill("o");
  bitmap.rect(1, 1, 14, 14, (x, y) => (x === y || x + y === 15 ? "o" : "m"));
});

const BUILT_IN: ReadonlyMap<string, Sheet> = new Map([
  [MISSING, MISSING_BOX],
  ...STARK_SIZES.map((size): [string, Sheet] => [
    `stark-${size}`,
    sheet(size, size, 1, (bitmap) => {
      for (const [inset, ink] of ["0", "g", "7"].entries()) {
        bitmap.ellipse(size / 2, size / 2, size / 2 - inset, size / 2 - inset, ink);
      }
    }),
  ]),
]);

function commonInks(bitmap: Bitmap): Ink[] {
  const counts = new Map<Ink, number>();
  for (const code of bitmap.codes) {
    const letter = String.fromCharCode(code);
    if (isInk(letter) && letter > "2") counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([ink]) => ink);
  return ranked.length > 0 ? ranked.slice(0, DEBRIS_COLOURS) : ["7"];
}

import potpack from "potpack";
import { type Colour, LETTER, RGB } from "../art/palette";
import { paintFrame, type Sheet } from "../art/sheet";
import { MISSING, systemSheets } from "../art/system-sheets";

/** Clear pixels between frames, so that a turned sprite never picks up its neighbour. */
const GAP = 1;
const WIDEST_ROW = 1024;

/** Each letter's colour as the four bytes of a pixel, by character code. */
const PIXEL_OF_CODE: Uint32Array = new Uint32Array(128);
for (const [colour, rgb] of Object.entries(RGB)) {
  new DataView(PIXEL_OF_CODE.buffer).setUint32(LETTER[colour as Colour].charCodeAt(0) * 4, rgb * 256 + 255);
}

/** A sheet's place in the atlas, and its pixels once they have been asked for. */
export class Region {
  /** The box round all its frames, under the names that potpack uses. */
  x = 0;
  y = 0;
  readonly w: number;
  readonly h: number;
  /** Of one frame. */
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  private readonly columns: number;
  private image: ImageData | undefined;
  private framesPainted = 0;

  constructor(
    readonly name: string,
    readonly source: Sheet,
  ) {
    this.width = source.width;
    this.height = source.height;
    this.frames = source.frames;
    this.columns = Math.max(1, Math.min(source.frames, Math.floor(WIDEST_ROW / (source.width + GAP))));
    this.w = this.columns * (source.width + GAP);
    this.h = Math.ceil(source.frames / this.columns) * (source.height + GAP);
  }

  /** A frame's top-left corner within the box. */
  cornerOf(frame: number): [left: number, top: number] {
    return [
      (frame % this.columns) * (this.width + GAP),
      Math.floor(frame / this.columns) * (this.height + GAP),
    ];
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
    const { codes, width, height } = paintFrame(this.source, this.framesPainted);
    const [left, top] = this.cornerOf(this.framesPainted++);

    for (let y = 0; y < height; y++) {
      const row = (top + y) * this.w + left;
      for (let x = 0; x < width; x++)
        pixels[row + x] = PIXEL_OF_CODE[codes[y * width + x] as number] as number;
    }
  }
}

/** Every sheet's place in one texture. Places are settled at once; pixels are painted when first needed. */
export class Atlas {
  width = 0;
  height = 0;
  regions: ReadonlyMap<string, Region> = new Map();
  onReplace: (() => void) | undefined;
  private readonly reported = new Set<string>();

  constructor(
    sheets: ReadonlyMap<string, Sheet>,
    private readonly reportMissing: (name: string) => void,
  ) {
    this.replace(sheets);
  }

  /** Sheets that have not changed keep their pixels, but any may move. */
  replace(sheets: ReadonlyMap<string, Sheet>): void {
    const regions = [...sheets, ...systemSheets(sheets)].map(([name, source]) => {
      const old = this.regions.get(name);
      return old?.source === source ? old : new Region(name, source);
    });
    ({ w: this.width, h: this.height } = potpack(regions));
    this.regions = new Map(regions.map((region) => [region.name, region]));
    this.onReplace?.();
  }

  /** An unknown name gives a crossed box, and is reported once. */
  get(name: string): Region {
    const region = this.regions.get(name);
    if (region) return region;

    if (!this.reported.has(name)) this.reportMissing(name);
    this.reported.add(name);
    return this.get(MISSING);
  }

  isPainted(folders: readonly string[]): boolean {
    return this.unpaintedIn(folders).length === 0;
  }

  /** Paints the sheets of these folders ahead of need, for about so long. */
  paintAhead(folders: readonly string[], ms: number): void {
    const end = performance.now() + ms;

    for (const region of this.unpaintedIn(folders)) {
      while (!region.isPainted) {
        region.paintNextFrame();
        if (performance.now() > end) return;
      }
    }
  }

  private unpaintedIn(folders: readonly string[]): Region[] {
    const unpainted = [...this.regions.values()].filter((region) => !region.isPainted);
    return folders.flatMap((folder) => unpainted.filter(({ name }) => name.startsWith(`${folder}/`)));
  }
}

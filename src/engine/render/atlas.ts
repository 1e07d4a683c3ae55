import potpack from "potpack";
import { type Colour, LETTER, RGB } from "../art/palette";
import { paintFrame, type Sheet } from "../art/sheet";
import { FONT, MISSING, systemSheets } from "../art/system-sheets";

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
  image: ImageData | undefined;
  private readonly columns: number;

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

  pixels(): ImageData {
    this.image ??= this.paint();
    return this.image;
  }

  paint(): ImageData {
    const image = new ImageData(this.w, this.h);
    const pixels = new Uint32Array(image.data.buffer);

    for (let frame = 0; frame < this.frames; frame++) {
      const { codes, width, height } = paintFrame(this.source, frame);
      const [left, top] = this.cornerOf(frame);
      for (let y = 0; y < height; y++) {
        const row = (top + y) * this.w + left;
        for (let x = 0; x < width; x++)
          pixels[row + x] = PIXEL_OF_CODE[codes[y * width + x] as number] as number;
      }
    }
    return image;
  }
}

/** Every sheet's place in one texture. Places are settled at once; pixels are painted when first needed. */
export class Atlas {
  width = 0;
  height = 0;
  regions: ReadonlyMap<string, Region> = new Map();
  onReplace: ((haveMoved: boolean) => void) | undefined;
  /** The regions whose sheets are still those that the page loaded with, which another thread has too. */
  readonly asLoaded = new Set<Region>();
  private readonly reported = new Set<string>();
  /** The sheets' names and sizes, which alone decide their places. */
  private layout = "";
  private system: ReadonlyMap<string, Sheet> | undefined;

  constructor(
    sheets: ReadonlyMap<string, Sheet>,
    private readonly reportMissing: (name: string) => void,
  ) {
    this.replace(sheets);
    for (const region of this.regions.values()) this.asLoaded.add(region);
  }

  /** Sheets that have not changed keep their pixels, but any may move. */
  replace(sheets: ReadonlyMap<string, Sheet>): void {
    if (!this.system || sheets.get(FONT) !== this.regions.get(FONT)?.source)
      this.system = systemSheets(sheets);

    const regions = [...sheets, ...this.system].map(([name, source]) => {
      const old = this.regions.get(name);
      return old?.source === source ? old : new Region(name, source);
    });
    ({ w: this.width, h: this.height } = potpack(regions));
    this.regions = new Map(regions.map((region) => [region.name, region]));
    for (const old of this.asLoaded) if (this.regions.get(old.name) !== old) this.asLoaded.delete(old);

    const before = this.layout;
    this.layout = regions.map(({ name, width, height, frames }) => [name, width, height, frames]).join();
    this.onReplace?.(this.layout !== before);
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
    return this.awaitedIn(folders).length === 0;
  }

  /** The sheets of these folders that another thread could still paint ahead of need, in the folders' order. */
  awaitedIn(folders: readonly string[]): Region[] {
    const unpainted = [...this.asLoaded].filter(({ image }) => !image);
    return folders.flatMap((folder) => unpainted.filter(({ name }) => name.startsWith(`${folder}/`)));
  }
}

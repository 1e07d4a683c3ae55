// Run by the build through Vite, so that it sees the game's content just as the game does.

import { PNG } from "pngjs";
import { auditContent } from "#content/audit";
import { textFiles } from "#content/live";
import { loadSprites } from "#content/sprites";
import { colourOf, RGB } from "#engine/art/palette";
import { paintFrame, type Sheet } from "#engine/art/sheet";
import { GAMES } from "#games/registry";

export function contentErrors(): string[] {
  const sources = import.meta.glob<string>("/src/**/*.ts", { query: "?raw", import: "default", eager: true });
  return auditContent(GAMES, textFiles(sources));
}

/** The app's icon as a PNG file, enlarged from its sprite. */
export function iconPng(size: number): Uint8Array {
  const icon = paintFrame(loadSprites().sheets.get("common/icon") as Sheet, 0);
  const png = new PNG({ width: size, height: size });

  for (let pixel = 0; pixel < size * size; pixel++) {
    const letter = icon.get(
      ((pixel % size) * icon.width) / size,
      (Math.floor(pixel / size) * icon.height) / size,
    );
    png.data.writeUInt32BE(RGB[colourOf(letter) ?? "black"] * 256 + 255, pixel * 4);
  }
  return PNG.sync.write(png, { colorType: 2, filterType: 2, deflateStrategy: 0 });
}

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fileError, ParseError, type TextFile } from "#engine/formats/errors";
import { PACK_LIMITS } from "#engine/formats/level-pack";
import { isZip, unzipTexts } from "#engine/formats/zip";
import { UsageError } from "./usage-error";

/** The command is bundled into a folder directly under this one. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL(/* @vite-ignore */ "..", import.meta.url));

const TOO_LARGE = "the file is larger than the limit of 1 MB, or 8 MB for a pack or a zip";

/** The file at a path, or the `.txt` files in and below a folder or in a zip. */
export function readTextFiles(path: string): TextFile[] {
  try {
    return read(path);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new UsageError(error.code === "ENOENT" ? `there is no file or folder "${path}"` : error.message);
  }
}

function read(path: string): TextFile[] {
  const stats = statSync(path);
  if (stats.isDirectory()) {
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !entry.name.startsWith(".") && (entry.isDirectory() || /\.txt$/i.test(entry.name)))
      .flatMap((entry) => read(join(path, entry.name)));
  }

  if (stats.size > PACK_LIMITS.bytes) throw new ParseError([fileError({ path }, TOO_LARGE)]);
  const bytes = readFileSync(path);
  return isZip(bytes) ? unzipTexts(path, bytes) : [{ path, text: bytes.toString() }];
}

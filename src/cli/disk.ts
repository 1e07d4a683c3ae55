import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fileError, ParseError, type TextFile } from "#engine/formats/errors";
import { MAX_FILE_BYTES, TOO_LARGE } from "#engine/formats/tokenizer";
import { UsageError } from "./usage-error";

/** The command is bundled into a folder directly under this one. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL(/* @vite-ignore */ "..", import.meta.url));

/** The file at a path, or the `.txt` files in and below a folder. */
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

  if (stats.size > MAX_FILE_BYTES) throw new ParseError([fileError({ path }, TOO_LARGE)]);
  return [{ path, text: readFileSync(path, "utf8") }];
}

import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { fileError, ParseError, type TextFile } from "./errors";
import { isPlainTextPath, PACK_LIMITS, PACK_TOO_LARGE, TOO_MANY_FILES } from "./level-pack";

/** Inflating a slice gives at most a thousand times its size, so a zip that lies about its sizes is soon caught. */
const SLICE_BYTES = 4096;
const DAMAGED = "this zip cannot be unpacked: it is damaged, cut short or locked with a password";

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** The `.txt` files of a zip, as if it were a folder. Throws a `ParseError` if it is damaged or past the limits. */
export function unzipTexts(path: string, bytes: Uint8Array): TextFile[] {
  const refuse = (cause: string): never => {
    throw new ParseError([fileError({ path }, cause)]);
  };

  try {
    const sizes = listTexts(bytes, refuse);
    const texts = inflateAll(bytes, sizes, refuse);
    if (texts.size !== sizes.size) refuse(DAMAGED);
    return [...texts].map(([name, text]) => ({ path: `${path}/${name.replaceAll("\\", "/")}`, text }));
  } catch (error) {
    if (error instanceof ParseError) throw error;
    return refuse(DAMAGED);
  }
}

/** The size that the zip's directory gives for each. */
function listTexts(bytes: Uint8Array, refuse: (cause: string) => never): Map<string, number> {
  const sizes = new Map<string, number>();
  let entries = 0;
  let total = 0;

  unzipSync(bytes, {
    filter({ name, originalSize }: { name: string; originalSize: number }): boolean {
      if (++entries > PACK_LIMITS.files) refuse(TOO_MANY_FILES);
      if (!isPlainTextPath(name)) return false;

      total += originalSize;
      if (total > PACK_LIMITS.bytes) refuse(PACK_TOO_LARGE);
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

function inflateAll(
  bytes: Uint8Array,
  sizes: ReadonlyMap<string, number>,
  refuse: (cause: string) => never,
): Map<string, string> {
  const texts = new Map<string, string>();

  const unzip = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined || texts.has(entry.name)) return;

    const whole = new Uint8Array(size);
    let filled = 0;
    entry.ondata = (error: Error | null, chunk: Uint8Array, isLast: boolean): void => {
      if (error || filled + chunk.length > size) refuse(DAMAGED);
      whole.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size) texts.set(entry.name, strFromU8(whole));
    };
    entry.start();
  });
  unzip.register(UnzipInflate);

  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    unzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  return texts;
}

export function zipTexts(files: readonly TextFile[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])));
}

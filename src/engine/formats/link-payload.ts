// What travels after a link's "#", which browsers send to no server: `<name>=<version>.<checksum>.<deflated bytes>`.

import { base64urlnopad } from "@scure/base";
import { deflateSync, Inflate } from "fflate";
import { checksum } from "../model/checksum";
import { BadLink } from "./bad-link";

/** Inflating a slice gives at most a thousand times its size, so a payload is refused soon after its limit. */
const SLICE_BYTES = 256;

export interface PayloadFormat {
  /** Stands before the "=", and in messages. */
  readonly name: string;
  /** The newest that this release writes and reads. */
  readonly version: number;
  /** Unpacked. */
  readonly mostBytes: number;
}

/** With its "#". */
export function packPayload({ name, version }: PayloadFormat, bytes: Uint8Array): string {
  const text = base64urlnopad.encode(deflateSync(bytes, { level: 9 }));
  return `#${name}=${version}.${checksum(text).toString(36)}.${text}`;
}

/** Null if the fragment is not of this format. Throws a `BadLink` if it is, but cannot be read. */
export function unpackPayload(
  format: PayloadFormat,
  fragment: string,
): { version: number; bytes: Uint8Array } | null {
  const { name, mostBytes } = format;
  if (!fragment.startsWith(`#${name}=`)) return null;

  const tooLarge = new BadLink(
    `The link's ${name} is too large: the limit is ${Math.round(mostBytes / 1000)} kB.`,
  );
  const damaged = new BadLink(`The link's ${name} is cut short or damaged. Ask for the whole link again.`);
  if (fragment.length > 2 * mostBytes) throw tooLarge;

  // Mail wraps a long link, and a sentence may leave its full stop or bracket on the end.
  const unwrapped = fragment.slice(name.length + 2).replace(/\s|%(20|0A|0D)/gi, "");
  const [, version = "", sum, text = ""] = /^(\d+)\.(?:(\w+)\.([\w-]+))?/.exec(unwrapped) ?? [];
  if (Number(version) > format.version)
    throw new BadLink(`The link's ${name} is from a newer version of the game. Update, and open it again.`);
  if (sum !== checksum(text).toString(36)) throw damaged;

  const bytes = new Uint8Array(mostBytes);
  let size = 0;
  const inflate = new Inflate((chunk) => {
    if (size + chunk.length > mostBytes) throw tooLarge;
    bytes.set(chunk, size);
    size += chunk.length;
  });

  try {
    const packed = base64urlnopad.decode(text);
    for (let at = 0; at < packed.length; at += SLICE_BYTES)
      inflate.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  } catch (error) {
    throw error === tooLarge ? tooLarge : damaged;
  }
  return { version: Number(version), bytes: bytes.slice(0, size) };
}

/**
 * 32-bit FNV-1a over UTF-16 units. The library behind `hash()` works in BigInts, too slowly for a frame.
 * `before` is the checksum of any text that this one follows.
 */
export function checksum(text: string, before = 0x811c9dc5): number {
  let sum = before | 0;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}

/** JSON that shows what is in typed arrays, maps and sets. Throws if any number is NaN. */
export function jsonOf(data: unknown): string {
  return JSON.stringify(data, (key, value: unknown) => {
    if (Number.isNaN(value)) throw new RangeError(`"${key}" is NaN`);
    if (ArrayBuffer.isView(value)) return String(value);
    return value instanceof Map || value instanceof Set ? [...value] : value;
  });
}

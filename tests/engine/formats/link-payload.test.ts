import fc from "fast-check";
import { expect, test } from "vitest";
import { packPayload, unpackPayload } from "#engine/formats/link-payload";

const FORMAT = { name: "level", version: 2, mostBytes: 100_000 };
const BYTES = Uint8Array.from({ length: 300 }, (_, at) => (at * at) % 251);
const LINK = packPayload(FORMAT, BYTES);

test("any bytes come back from a link as the browser keeps it", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 2000, size: "max" }), (bytes) => {
      const { hash } = new URL(packPayload(FORMAT, bytes), "https://example.com");
      expect(unpackPayload(FORMAT, hash)).toEqual({ version: 2, bytes });
    }),
  );
});

test("a link that was wrapped, or ends a sentence, still opens", () => {
  const wrapped = `${LINK.slice(0, 70)}%0D%0A${LINK.slice(70)}).`;
  expect(unpackPayload(FORMAT, wrapped).bytes).toEqual(BYTES);
});

test("a link that is cut anywhere says so", () => {
  for (let length = "#level=".length; length < LINK.length; length++)
    expect(() => unpackPayload(FORMAT, LINK.slice(0, length))).toThrow("cut short");
});

test("a link from a newer release, or one that unpacks past the limit, says so", () => {
  expect(() => unpackPayload({ ...FORMAT, version: 1 }, LINK)).toThrow("newer version");
  expect(() => unpackPayload(FORMAT, packPayload(FORMAT, new Uint8Array(5_000_000)))).toThrow(
    "the limit is 100 kB",
  );
});

test("another kind of fragment is left alone", () => {
  expect(unpackPayload(FORMAT, "#top")).toBeNull();
});

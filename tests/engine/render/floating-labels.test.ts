import fc from "fast-check";
import { expect, test } from "vitest";
import { type Box, gapBetween, ORIGIN } from "#engine/physics/vector";
import { FloatingLabels } from "#engine/render/floating-labels";
import { GLYPH_ADVANCE } from "#engine/render/font";

function drawn(labels: FloatingLabels, players: Box[] = []): (Box & { text: string })[] {
  const lines: (Box & { text: string })[] = [];
  const text = (words: string, x: number, y: number): void =>
    void lines.push({ text: words, x, y, width: words.length * GLYPH_ADVANCE, height: 7 });

  labels.draw({ origin: ORIGIN, width: 640, text }, players);
  return lines;
}

test("points that come close together are one sum, apart from losses and from those far off", () => {
  const labels = new FloatingLabels();
  for (const x of [100, 120, 140]) {
    labels.addPoints(30, { x, y: 100 });
    labels.advance(100);
  }
  labels.addPoints(-20, { x: 140, y: 100 });
  labels.addPoints(30, { x: 300, y: 100 });

  expect(drawn(labels).map(({ text }) => text)).toEqual(["+30", "-20", "+90"]);
  labels.advance(1000);
  expect(drawn(labels)).toEqual([]);
});

test("a label starts above the player, or below one who is just under the gauges", () => {
  const topOver = (y: number): number | undefined => {
    const labels = new FloatingLabels();
    labels.add("Spread", { x: 112, y: y + 20 }, "white");
    return drawn(labels, [{ x: 100, y, width: 24, height: 24 }])[0]?.y;
  };

  expect(topOver(200)).toBe(182);
  expect(topOver(30)).toBe(57);
});

test("however the player moves, no label lies over them, over another or past the stage's side", () => {
  const point = fc.record({ x: fc.integer({ min: 0, max: 90 }), y: fc.integer({ min: 20, max: 120 }) });
  const frames = fc.array(fc.record({ player: point, event: point }), { minLength: 1, maxLength: 20 });

  fc.assert(
    fc.property(frames, (all) => {
      const labels = new FloatingLabels();
      for (const { player, event } of all) {
        labels.add("Rapid fire", event, "white");
        labels.advance(70);
        const body = { ...player, width: 24, height: 28 };
        const boxes = [body, ...drawn(labels, [body])];
        expect(
          boxes.every((a, at) => a.x >= 0 && boxes.slice(0, at).every((b) => gapBetween(a, b) > 0)),
        ).toBe(true);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a label in the far half is turned round within the room that it would have had", () => {
  const lines = [-Infinity, 180].map((farHalf) => {
    const labels = Object.assign(new FloatingLabels(), { farHalf });
    const written = [];
    for (const y of [100, 300]) labels.add("+20", { x: 200, y }, "white");
    labels.draw(
      { origin: ORIGIN, width: 640, text: (_, x, y, { scale = 1 }) => written.push([x, y, scale]) },
      [],
    );
    return written;
  });

  expect(lines).toEqual([
    [
      [191, 292, 1],
      [191, 92, 1],
    ],
    [
      [191, 292, 1],
      [209, 99, -1],
    ],
  ]);
});

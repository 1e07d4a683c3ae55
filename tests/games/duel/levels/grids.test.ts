import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { duel } from "#games/duel/game";

test("there are ten grids", () => expect(levelsOf(duel).size).toBe(10));

test.each([...levelsOf(duel)])(
  "%s is the same from both seats, mirrored or turned half round",
  (_, { rows }) => {
    const mirrored = rows.toReversed().map((row) => row.map((faces) => (faces === null ? null : 1 - faces)));
    expect([mirrored, mirrored.map((row) => row.toReversed())]).toContainEqual(rows);
  },
);

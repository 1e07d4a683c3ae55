import { describe, expect, test } from "vitest";
import { CLEAR, colourOf } from "#engine/art/palette";
import type { Sheet } from "#engine/art/sheet";
import { BACKDROP_NAMES, drawBackdrop } from "#engine/render/scenery/backdrops";
import { ASTRONAUT_SHEETS } from "#games/side-scroll/model/sprites/astronaut-sheets";
import { THEMES, TILE, TILE_SIZE } from "#games/side-scroll/model/tiles";
import { drawStoryPicture } from "#games/side-scroll/view/story-pictures";
import { drawTerrain } from "#games/side-scroll/view/terrain";
import { frameOf, measure, sheets } from "./coverage";

const CAMERAS = [
  { x: 0, y: 0 },
  { x: 6543, y: -1700 },
  { x: -90_001, y: 70_003 },
];

describe.each(BACKDROP_NAMES)("the %s backdrop", (name) => {
  test("leaves no hole, wherever the camera goes", () => {
    for (const camera of CAMERAS) {
      expect(measure((painter) => drawBackdrop(painter, name, camera, 1234.5)).fillsStage).toBe(true);
    }
  });

  test("costs at most four screens of pixels", () => {
    expect(measure((painter) => drawBackdrop(painter, name, { x: 0, y: 0 }, 0)).screens).toBeLessThan(4);
  });
});

test.each(["intro", "to-mars", "to-europa", "to-rift", "outro"] as const)(
  "the %s picture fills the stage",
  (name) => {
    expect(measure((painter) => drawStoryPicture(painter, name, 3)).fillsStage).toBe(true);
  },
);

describe.each(THEMES)("%s terrain", (theme) => {
  const rows = ["..........", ".=..===.*.", "....%%%...", "..........", "===...=...", "%%%==.%==="];
  const codes: Record<string, number> = {
    ".": TILE.sky,
    "*": TILE.star,
    "%": TILE.underground,
    "=": TILE.surface,
  };
  const map = {
    width: 10,
    height: 6,
    tiles: Uint8Array.from(rows.join(""), (mark) => codes[mark] as number),
  };

  test("looks solid exactly where it is solid", () => {
    const { hides } = measure((painter) => drawTerrain(painter, theme, map, 0));

    for (const [at, tile] of map.tiles.entries()) {
      const left = (at % map.width) * TILE_SIZE;
      const top = Math.floor(at / map.width) * TILE_SIZE;
      const across = [1, 8, 14].map((x) => hides(left + x, top + 6));
      expect(across).toEqual(Array(3).fill(tile >= TILE.underground));
      if (tile === TILE.surface) expect(hides(left + 8, top)).toBe(true);
    }
  });
});

test("the astronaut stands on the bottom row, and looks different in each state of damage", () => {
  for (const [pose, names] of Object.entries(ASTRONAUT_SHEETS)) {
    const frames = names.map((name) => frameOf(sheets.get(name) as Sheet, 0));
    expect(new Set(frames.map(({ codes }) => codes.join())).size, pose).toBe(3);
    if (pose === "idle" || pose === "run") expect(frames[0]?.codes.slice(-24).some(Boolean)).toBe(true);
  }
});

describe("the scenery's sheets", () => {
  const scenery = [...sheets].filter(([name]) => /^(scenery|terrain|astronaut|serpent|common)\//.test(name));

  test("use only the palette's letters", () => {
    for (const [name, sheet] of scenery) {
      const letters = [...new Set(frameOf(sheet, 0).codes)].map((code) =>
        code ? String.fromCharCode(code) : CLEAR,
      );
      expect(
        letters.filter((letter) => letter !== CLEAR && !colourOf(letter)),
        name,
      ).toEqual([]);
    }
  });
});

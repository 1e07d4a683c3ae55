// The picture that the `level` command prints: the terrain, a letter for each thing, a ruler and a key.

import type { LevelDrawing } from "#engine/formats/level-format";
import type { Vector } from "#engine/physics/vector";
import type { Level, ThingName } from "../model/level";
import { TILE_SIZE } from "../model/tiles";
import { printMap, rowsOf } from "./map-file";

/** What is only for looks has no letter. Later ones are drawn over earlier ones. */
const LETTERS: Readonly<Record<string, readonly ThingName[]>> = {
  "~": ["ice", "conveyor"],
  "-": ["ledge", "platform", "bridge", "ride"],
  ":": ["crumble"],
  o: ["crystal"],
  "?": ["sign"],
  G: ["geyser", "spring", "updraft"],
  J: ["jetpack"],
  K: ["switch", "timed-switch", "key"],
  D: ["door"],
  "#": ["block"],
  F: ["false-wall"],
  "+": ["health", "full-heal", "life", "shield", "boost"],
  x: ["toxin", "brittle", "sludge"],
  "^": ["rock", "boulder", "spikes", "ceiling-spikes", "wall-spikes", "fire", "blaze", "meteor"],
  E: ["robot", "ufo", "soldier", "squid", "bug", "sentry", "charger", "shard", "seer"],
  R: ["relic"],
  C: ["checkpoint"],
};
const RULER_STEP = 10;

export function drawLevel(level: Level): LevelDrawing {
  const { map, arena } = level;
  const rows = rowsOf(map);
  const cells = rows.map((row) => [...row]);
  const key = new Map<string, Set<string>>();

  const mark = (letter: string, name: string, { x, y }: Vector, width: number = TILE_SIZE): void => {
    const row = cells[Math.max(0, Math.round(y / TILE_SIZE) - 1)];
    row?.fill(
      letter,
      Math.max(0, Math.round((x - width / 2) / TILE_SIZE)),
      Math.round((x + width / 2) / TILE_SIZE),
    );
    key.set(letter, (key.get(letter) ?? new Set<string>()).add(name));
  };

  const things = [...new Set(level.stretches.flat())];
  for (const [letter, names] of Object.entries(LETTERS)) {
    // What is stood on is placed by its top.
    const drop = "~-:".includes(letter) ? TILE_SIZE : 0;
    for (const { name, x, y, width } of things)
      if (names.includes(name)) mark(letter, name, { x, y: y + drop }, width);
  }
  if (arena) {
    for (const x of [arena.left + TILE_SIZE / 2, arena.right - TILE_SIZE / 2])
      mark("B", `the ${arena.boss}'s arena`, { x, y: arena.floor });
  }
  mark("S", "start", level.start);
  mark("P", level.exit.look, level.exit);

  const ruler = Array.from({ length: Math.ceil(map.width / RULER_STEP) }, (_, step) =>
    `|${step * RULER_STEP}`.padEnd(RULER_STEP),
  );
  const lines = [
    ...cells.map((row, index) => `${String(map.height - 1 - index).padStart(3)} ${row.join("")}`.trimEnd()),
    `    ${ruler.join("").trimEnd()}`,
    [...key].map(([letter, names]) => `${letter} ${[...names].join(", ")}`).join("   "),
  ];
  return { text: lines.join("\n"), json: { width: map.width, height: map.height, rows }, map: printMap(map) };
}

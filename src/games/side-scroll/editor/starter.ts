import type { LevelFiles } from "#engine/formats/level-format";

const WIDTH = 56;
const SKY_ROWS = 16;
const LAND: readonly string[] = [
  "...............................====",
  "",
  "",
  "........................====",
  "==============....======%%%%============================",
  "%%%%%%%%%%%%%%....%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%",
  "%%%%%%%%%%%%%%....%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%",
  "%%%%%%%%%%%%%%....%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%",
];

const LEVEL = `// A thing's line has its column,
// and its row from the bottom.
title My level
theme lunar
serpent 0

lander 7 4
crystals 13 6 4 2
relic 32 9
`;

const rows: string[] = [...Array<string>(SKY_ROWS).fill(""), ...LAND].map((row) => row.padEnd(WIDTH, "."));

/** It gives no portal, so that the way out moves along as the ground is drawn on. */
export const STARTER: LevelFiles = [
  { path: "level.txt", text: LEVEL },
  { path: "map.txt", text: `${rows.join("\n")}\n` },
];

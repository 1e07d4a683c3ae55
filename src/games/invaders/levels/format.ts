import type { FileError, TextFile } from "#engine/formats/errors";
import type { LevelDrawing, LevelFiles, LevelFormat } from "#engine/formats/level-format";
import type { Line } from "#engine/formats/line";
import { addRow, type MarkGrid, marksOf } from "#engine/formats/mark-grid";
import {
  type Conflict,
  readSettingsFile,
  type Settings,
  settingsResemblance,
} from "#engine/formats/settings-file";
import { BUNKER_KINDS } from "../model/defence/bunker-layouts";
import { BUNKER_TOP, FLOOR, ROW_HEIGHT, UFO_LANE } from "../model/field";
import { BONUS_ROUTES, ENTRANCES } from "../model/fleet/flights";
import { MOVEMENT_NAMES } from "../model/fleet/movements";
import type { Species } from "../model/fleet/species";
import { MOTHERSHIP_CLASSES } from "../model/mothership/designs";
import { countAliens, EMPTY_WAVE, type Wave, WORLDS } from "../model/wave";

export const FORMATION: MarkGrid<Species> = {
  marks: {
    S: "squid",
    C: "crab",
    O: "octopus",
    A: "armoured",
    D: "diver",
    B: "bearer",
    P: "splitter",
    M: "mirror",
    X: "bomb",
    H: "healer",
    N: "sniper",
  },
  mostRows: 8,
  mostColumns: 15,
  advice: "no alien: use S, C, O, A, D, B, P, M, X, H, N, or a dot for a gap",
};

const LONGEST_TITLE = 30;
const LONGEST_HINT = 70;
/** A formation starts a row clear of the UFO above it and of the bunkers below. */
const HIGHEST: number = FLOOR - UFO_LANE - ROW_HEIGHT;
const LOWEST: number = FLOOR - BUNKER_TOP + ROW_HEIGHT;

export const SETTINGS: Settings<Wave> = {
  row: (line: Line, { formation }: Wave): Partial<Wave> => ({
    formation: addRow(FORMATION, formation, line),
  }),
  title: (line: Line): Partial<Wave> => ({ title: line.text("the title", LONGEST_TITLE) }),
  hint: (line: Line): Partial<Wave> => ({ hint: line.text("the hint", LONGEST_HINT) }),
  world: (line: Line): Partial<Wave> => ({ world: line.choice("world", WORLDS) }),
  height: (line: Line): Partial<Wave> => ({
    height: line.number("the height", { min: LOWEST, max: HIGHEST, whole: true }),
  }),
  entrance: (line: Line): Partial<Wave> => ({ entrance: line.choice("entrance", ENTRANCES) }),
  movement: (line: Line): Partial<Wave> => ({ movement: line.choice("movement", MOVEMENT_NAMES) }),
  "bullet-speed": (line: Line): Partial<Wave> => ({
    bulletSpeed: line.number("the bullets' speed", { min: 40, max: 200, whole: true }),
  }),
  bunkers: (line: Line): Partial<Wave> => ({ bunkers: line.choice("bunker kind", BUNKER_KINDS) }),
  "dive-every": (line: Line): Partial<Wave> => ({
    diveEvery: line.number("the time between dives", { min: 0.5, max: 60 }),
  }),
  "power-ups": (line: Line): Partial<Wave> => ({
    powerUps: line.number("the number of power-ups", { min: 0, whole: true }),
  }),
  bonus: (line: Line): Partial<Wave> => ({ bonus: line.choice("bonus round", BONUS_ROUTES) }),
  mothership: (line: Line): Partial<Wave> => ({ mothership: line.choice("mothership", MOTHERSHIP_CLASSES) }),
};

export const waveFormat: LevelFormat<Wave> = {
  isFolder: false,
  resemblance: (file: TextFile): number => settingsResemblance(file, SETTINGS, EMPTY_WAVE),
  read: ([file]: LevelFiles, warnings?: FileError[]): Wave =>
    readSettingsFile(
      file,
      { defaults: EMPTY_WAVE, settings: SETTINGS, repeated: "row", conflictsIn, warningsIn },
      warnings,
    ),
  titleOf: ({ title }: Wave): string => title,
  draw: drawWave,
};

function conflictsIn(wave: Wave): Conflict[] {
  const found: Conflict[] = [];
  const count = countAliens(wave);
  const leastHeight = LOWEST + (wave.formation.length - 1) * ROW_HEIGHT;

  if (count === 0 && wave.mothership === null) {
    found.push(["row", 'this wave has no enemy: add a "row" of aliens, or a "mothership"']);
  }
  if (wave.height < leastHeight) {
    found.push(["height", `${wave.formation.length} rows need a height of at least ${leastHeight}`]);
  }
  if (wave.powerUps > count) {
    found.push([
      "power-ups",
      `there are more power-ups (${wave.powerUps}) than aliens to carry them (${count})`,
    ]);
  }
  return found;
}

function warningsIn(wave: Wave): Conflict[] {
  const found: Conflict[] = [];
  if (wave.diveEvery !== EMPTY_WAVE.diveEvery && !hasDivers(wave))
    found.push(["dive-every", "nothing dives, because no row has a D"]);
  if (wave.bonus && countAliens(wave) === 0)
    found.push(["bonus", "no golden UFO comes, because the wave has no aliens"]);
  return found;
}

/** A splitter's mites dive, and so does the Empress's brood. */
function hasDivers({ formation, mothership }: Wave): boolean {
  return (
    mothership === "empress" ||
    formation.flat().some((species) => species === "diver" || species === "splitter")
  );
}

function drawWave(wave: Wave): LevelDrawing {
  const rows = wave.formation.map((row) => marksOf(FORMATION, row));
  const aliens = countAliens(wave);

  const facts = [
    `${aliens} aliens at height ${wave.height}`,
    `bunkers of ${wave.bunkers}`,
    `world: ${wave.world}`,
  ];
  if (wave.entrance !== "warp") facts.push(`entrance: ${wave.entrance}`);
  if (wave.movement !== "march") facts.push(`movement: ${wave.movement}`);
  if (wave.bulletSpeed !== 100) facts.push(`bullets at ${wave.bulletSpeed}%`);
  if (hasDivers(wave)) facts.push(`a dive every ${wave.diveEvery} s`);
  if (wave.powerUps > 0) facts.push(`power-ups: ${wave.powerUps}`);
  if (wave.bonus) facts.push(`a bonus round of ${wave.bonus}`);
  if (wave.mothership) facts.push(`then the ${wave.mothership}`);

  return {
    text: [wave.title, wave.hint, ...rows.map((row) => row.join(" ")), facts.join(", ")]
      .filter(Boolean)
      .join("\n"),
    json: { ...wave, formation: rows.map((row) => row.join("")), aliens },
  };
}

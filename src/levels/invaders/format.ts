import { BUNKER_KINDS } from "../../model/modes/invaders/defence/bunkers";
import { BUNKER_TOP, FLOOR, ROW_HEIGHT, UFO_LANE } from "../../model/modes/invaders/field";
import type { Species } from "../../model/modes/invaders/fleet/aliens";
import { MOTHERSHIP_CLASSES } from "../../model/modes/invaders/mothership/designs";
import { type Wave, WORLDS } from "../../model/modes/invaders/wave";
import { type Fault, fileFault, type TextFile, throwIfAny } from "../faults";
import type { LevelFiles, LevelFormat } from "../level-format";
import { type Line, quote } from "../line";
import { type Keywords, keywordShare, readKeywords } from "../tokenizer";

const LETTERS: ReadonlyMap<string, Species | null> = new Map([
  ["S", "squid"],
  ["C", "crab"],
  ["O", "octopus"],
  ["A", "armoured"],
  ["D", "diver"],
  [".", null],
]);

const MOST_COLUMNS = 15;
const MOST_ROWS = 8;
const LONGEST_TITLE = 30;
const LONGEST_HINT = 70;
/** A formation starts a row clear of the UFO above it and of the bunkers below. */
const HIGHEST: number = FLOOR - UFO_LANE - ROW_HEIGHT;
const LOWEST: number = FLOOR - BUNKER_TOP + ROW_HEIGHT;

const DEFAULTS: Wave = {
  title: "",
  hint: "",
  world: "moon",
  formation: [],
  height: 280,
  bunkers: "bricks",
  diveEvery: 5,
  powerUps: 0,
  mothership: null,
};

/** What each keyword but `row` sets. Each may come once. */
const SETTINGS: Readonly<Record<string, (line: Line) => Partial<Wave>>> = {
  title: (line: Line): Partial<Wave> => ({ title: line.text("the title", LONGEST_TITLE) }),
  hint: (line: Line): Partial<Wave> => ({ hint: line.text("the hint", LONGEST_HINT) }),
  world: (line: Line): Partial<Wave> => ({ world: line.choice("world", WORLDS) }),
  height: (line: Line): Partial<Wave> => ({
    height: line.number("the height", { min: LOWEST, max: HIGHEST, whole: true }),
  }),
  bunkers: (line: Line): Partial<Wave> => ({ bunkers: line.choice("bunker kind", BUNKER_KINDS) }),
  "dive-every": (line: Line): Partial<Wave> => ({
    diveEvery: line.number("the time between dives", { min: 0.5, max: 60 }),
  }),
  "power-ups": (line: Line): Partial<Wave> => ({
    powerUps: line.number("the number of power-ups", { min: 0, whole: true }),
  }),
  mothership: (line: Line): Partial<Wave> => ({ mothership: line.choice("mothership", MOTHERSHIP_CLASSES) }),
};

type Row = Wave["formation"][number];

export const waveFormat: LevelFormat<Wave> = {
  isFolder: false,
  resemblance: (file: TextFile): number => keywordShare(file, ["row", ...Object.keys(SETTINGS)]),
  read: ([file]: LevelFiles): Wave => readWave(file),
  draw: drawWave,
};

function readWave(file: TextFile): Wave {
  const faults: Fault[] = [];
  const formation: Row[] = [];
  const wave: Wave = { ...DEFAULTS, formation };
  const lines = new Map<string, Line>();

  const settings: Keywords = Object.fromEntries(
    Object.entries(SETTINGS).map(([keyword, read]) => [
      keyword,
      (line: Line): void => {
        Object.assign(wave, read(line));
        lines.set(keyword, line);
      },
    ]),
  );
  const row = (line: Line): void => void formation.push(readRow(line, formation));
  readKeywords(file, faults, { row, ...settings }, Object.keys(SETTINGS));
  throwIfAny(faults);

  const contradictions = contradictionsIn(wave);
  throwIfAny(
    contradictions.map(([keyword, cause]) => lines.get(keyword)?.fault(cause) ?? fileFault(file, cause)),
  );
  return wave;
}

/** The letters may stand apart or together. */
function readRow(line: Line, above: readonly Row[]): Row {
  const row = [...line.gridRow("the row of letters")].map((letter) => {
    const species = LETTERS.get(letter.toUpperCase());
    if (species !== undefined) return species;
    return line.fail(`${quote(letter)} is no alien: use S, C, O, A, D, or a dot for a gap`);
  });

  const width = above[0]?.length ?? row.length;
  if (above.length === MOST_ROWS) line.fail(`a formation has at most ${MOST_ROWS} rows`);
  if (row.length > MOST_COLUMNS)
    line.fail(`this row has ${row.length} places, but at most ${MOST_COLUMNS} fit`);
  if (row.length !== width) {
    line.fail(`this row has ${row.length} places, but the first has ${width}: fill each gap with a dot`);
  }
  return row;
}

/** What is wrong with lines that are each right alone, and the keyword to blame. */
function contradictionsIn(wave: Wave): [keyword: string, cause: string][] {
  const found: [string, string][] = [];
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

function countAliens({ formation }: Wave): number {
  return formation.flat().filter((species) => species !== null).length;
}

function drawWave(wave: Wave): { text: string; json: object } {
  const letterOf = new Map([...LETTERS].map(([letter, species]) => [species, letter]));
  const rows = wave.formation.map((row) => row.map((species) => letterOf.get(species)));
  const aliens = countAliens(wave);

  const facts = [
    `${aliens} aliens at height ${wave.height}`,
    `bunkers of ${wave.bunkers}`,
    `world: ${wave.world}`,
  ];
  if (wave.formation.flat().includes("diver")) facts.push(`a dive every ${wave.diveEvery} s`);
  if (wave.powerUps > 0) facts.push(`power-ups: ${wave.powerUps}`);
  if (wave.mothership) facts.push(`then the ${wave.mothership}`);

  return {
    text: [wave.title, wave.hint, ...rows.map((row) => row.join(" ")), facts.join(", ")]
      .filter(Boolean)
      .join("\n"),
    json: { ...wave, formation: rows.map((row) => row.join("")), aliens },
  };
}

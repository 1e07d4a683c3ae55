import type { FileError, TextFile } from "#engine/formats/errors";
import type { LevelDrawing, LevelFiles, LevelFormat } from "#engine/formats/level-format";
import type { Line } from "#engine/formats/line";
import {
  type Conflict,
  readSettingsFile,
  type Settings,
  settingsResemblance,
} from "#engine/formats/settings-file";
import { BOSS_NAMES } from "../model/bosses";
import { ENEMY_NAMES } from "../model/enemies/enemy-kinds";
import { HAZARD_NAMES } from "../model/hazards/hazard-kinds";
import { MOST_SITES } from "../model/sector/sector-plan";
import { type Range, SECTOR_BACKDROPS, type SectorTable } from "../model/sector/sector-table";
import { SITE_NAMES, type SiteName } from "../model/sites/site";

const LONGEST_NAME = 24;
const LONGEST_LEVEL_NAME = 60;
const MOST_SEALS = 99;
/** In QUIDs. A smaller map has no place for a gate that is not next to the start. */
const SIDE = { min: 4, max: 100, whole: true } as const;
const MOST_PER_QUID = 12;
const MOST_WEIGHT = 100;
/** Of the fewest enemies that a map is dealt. Some find no room, and nobody wants to hunt down the last few. */
const LARGEST_QUOTA_FRACTION = 0.5;

const DEFAULTS: SectorTable = {
  name: "Uncharted space",
  backdrop: "nebula-teal",
  columns: 10,
  rows: 10,
  asteroids: [4, 7],
  enemies: [3, 5],
  mix: [],
  sites: [],
  quota: 20,
  boss: "orrery",
  hazard: null,
  pair: null,
  seals: 0,
};

type Change = Partial<SectorTable>;

export const SETTINGS: Settings<SectorTable> = {
  name: (line: Line): Change => ({ name: line.text("the sector's name", LONGEST_NAME) }),
  backdrop: (line: Line): Change => ({ backdrop: line.choice("backdrop", SECTOR_BACKDROPS) }),
  size: (line: Line): Change => ({
    columns: line.number("the width in QUIDs", SIDE),
    rows: line.number("the height in QUIDs", SIDE),
  }),
  asteroids: (line: Line): Change => ({ asteroids: readRange(line, "asteroids", 0) }),
  enemies: (line: Line): Change => ({ enemies: readRange(line, "enemies", 1) }),
  sites: (line: Line): Change => ({ sites: readSites(line) }),
  quota: (line: Line): Change => ({ quota: line.number("the quota", { min: 0, whole: true }) }),
  boss: (line: Line): Change => ({ boss: line.choice("boss", BOSS_NAMES) }),
  hazard: (line: Line): Change => ({ hazard: line.choice("hazard", HAZARD_NAMES) }),
  pair: (line: Line): Change => ({
    pair: line
      .text("the other sector's level name", LONGEST_LEVEL_NAME)
      .toLowerCase()
      .replace(/\.txt$/, ""),
  }),
  seals: (line: Line): Change => ({
    seals: line.number("the number of seals", { min: 0, max: MOST_SEALS, whole: true }),
  }),
  enemy: (line: Line, table: SectorTable): Change => ({ mix: [...table.mix, readWeight(line, table)] }),
};

export const sectorFormat: LevelFormat<SectorTable> = {
  isFolder: false,
  resemblance: (file: TextFile): number => settingsResemblance(file, SETTINGS, DEFAULTS),
  read: ([file]: LevelFiles, warnings?: FileError[]): SectorTable =>
    readSettingsFile(
      file,
      { defaults: DEFAULTS, settings: SETTINGS, repeated: "enemy", conflictsIn, warningsIn },
      warnings,
    ),
  titleOf: ({ name }: SectorTable): string => name,
  draw: (table: SectorTable): LevelDrawing => ({ text: describe(table), json: table }),
};

function conflictsIn({ columns, rows, enemies, quota, mix }: SectorTable): Conflict[] {
  const most = Math.floor(columns * rows * enemies[0] * LARGEST_QUOTA_FRACTION);
  const found: Conflict[] = [];
  if (quota > most)
    found.push(["quota", `the quota is ${quota}, but this map has enemies enough for only ${most}`]);
  if (mix.length === 0) found.push(["enemy", 'there is no "enemy" line, such as "enemy dart 3"']);
  return found;
}

function warningsIn({ quota, hazard, asteroids }: SectorTable): Conflict[] {
  const found: Conflict[] = [];
  if (quota === 0) found.push(["quota", "with a quota of 0, the gate is open from the start"]);
  if (hazard === "flares" && asteroids[1] === 0)
    found.push(["hazard", "with no asteroids to shelter behind, only a teleport gets past a flare"]);
  return found;
}

function readRange(line: Line, what: string, min: number): Range {
  const rule = { min, max: MOST_PER_QUID, whole: true };
  const least = line.number(`the least ${what} in a QUID`, rule);
  return [least, line.hasMore ? line.number(`the most ${what} in a QUID`, { ...rule, min: least }) : least];
}

function readSites(line: Line): SiteName[] {
  const sites: SiteName[] = [];
  do sites.push(line.choice("site", SITE_NAMES));
  while (line.hasMore);

  if (sites.length > MOST_SITES) line.fail(`a sector has room for at most ${MOST_SITES} sites`);
  return sites;
}

function readWeight(line: Line, { mix }: SectorTable): SectorTable["mix"][number] {
  const enemy = line.choice("enemy", ENEMY_NAMES);
  if (mix.some((fraction) => fraction.enemy === enemy)) line.fail(`"${enemy}" is already in the mix`);
  return { enemy, weight: line.number("the enemy's weight", { min: 1, max: MOST_WEIGHT, whole: true }) };
}

function describe(table: SectorTable): string {
  const { name, backdrop, columns, rows, asteroids, enemies, mix, sites, quota, boss, hazard, pair, seals } =
    table;
  const total = mix.reduce((sum, { weight }) => sum + weight, 0);
  const fractions = mix.map(({ enemy, weight }) => {
    const percent = Math.round((100 * weight) / total);
    return `${enemy.padEnd(8)} ${String(percent).padStart(3)}% ${"#".repeat(Math.ceil(percent / 2))}`;
  });

  return [
    `${name}: ${columns} by ${rows} QUIDs on ${backdrop}`,
    `Each QUID has ${asteroids.join(" to ")} asteroids and ${enemies.join(" to ")} enemies.`,
    `${quota} kills open the gate to the boss, ${boss}.`,
    ...(sites.length > 0 ? [`Its sites: ${sites.join(", ")}.`] : []),
    ...(hazard ? [`Its hazard: ${hazard}.`] : []),
    ...(pair ? [`It is offered beside ${pair}.`] : []),
    ...(seals > 0 ? [`If it ends a run, ${seals} seals wake the last boss.`] : []),
    ...fractions,
  ].join("\n");
}

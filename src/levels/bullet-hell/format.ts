import { BOSS_NAMES } from "../../model/modes/bullet-hell/bosses";
import { ENEMY_NAMES } from "../../model/modes/bullet-hell/enemies/enemy-kinds";
import {
  type Range,
  SECTOR_BACKDROPS,
  type SectorTable,
} from "../../model/modes/bullet-hell/sector/sector-table";
import { type Fault, fileFault, type TextFile, throwIfAny } from "../faults";
import type { LevelFiles, LevelFormat } from "../level-format";
import type { Line } from "../line";
import { keywordShare, readKeywords } from "../tokenizer";

const SETTINGS = ["name", "backdrop", "size", "asteroids", "enemies", "quota", "boss"] as const;
const LONGEST_NAME = 24;
/** In QUIDs. A smaller map has no place for a gate that is not next to the start. */
const SIDE = { min: 4, max: 100, whole: true } as const;
const MOST_PER_QUID = 12;
const MOST_WEIGHT = 100;
/** Of the fewest enemies that a map is dealt. Some find no room, and nobody wants to hunt down the last few. */
const LARGEST_QUOTA_SHARE = 0.5;

const DEFAULTS: SectorTable = {
  name: "Uncharted space",
  backdrop: "nebula-teal",
  columns: 10,
  rows: 10,
  asteroids: [4, 7],
  enemies: [3, 5],
  mix: [],
  quota: 20,
  boss: "orrery",
};

export const sectorFormat: LevelFormat<SectorTable> = {
  isFolder: false,
  resemblance: (file: TextFile): number => keywordShare(file, [...SETTINGS, "enemy"]),
  read: ([file]: LevelFiles): SectorTable => readSector(file),
  draw: (table: SectorTable): { text: string; json: object } => ({ text: describe(table), json: table }),
};

function readSector(file: TextFile): SectorTable {
  const faults: Fault[] = [];
  const table = { ...DEFAULTS };
  let quotaLine: Line | undefined;

  const keywords = {
    name(line: Line): void {
      table.name = line.text("the sector's name", LONGEST_NAME);
    },
    backdrop(line: Line): void {
      table.backdrop = line.choice("backdrop", SECTOR_BACKDROPS);
    },
    size(line: Line): void {
      table.columns = line.number("the width in QUIDs", SIDE);
      table.rows = line.number("the height in QUIDs", SIDE);
    },
    asteroids(line: Line): void {
      table.asteroids = readRange(line, "asteroids", 0);
    },
    enemies(line: Line): void {
      table.enemies = readRange(line, "enemies", 1);
    },
    quota(line: Line): void {
      table.quota = line.number("the quota", { min: 0, whole: true });
      quotaLine = line;
    },
    boss(line: Line): void {
      table.boss = line.choice("boss", BOSS_NAMES);
    },
    enemy(line: Line): void {
      table.mix = [...table.mix, readShare(line, table)];
    },
  };
  readKeywords(file, faults, keywords, SETTINGS);
  throwIfAny(faults);

  const most = Math.floor(table.columns * table.rows * table.enemies[0] * LARGEST_QUOTA_SHARE);
  const tooFew = `the quota is ${table.quota}, but this map has enemies enough for only ${most}`;
  if (table.quota > most) faults.push(quotaLine?.fault(tooFew) ?? fileFault(file, tooFew));
  if (table.mix.length === 0)
    faults.push(fileFault(file, 'there is no "enemy" line, such as "enemy dart 3"'));
  throwIfAny(faults);
  return table;
}

function readRange(line: Line, what: string, min: number): Range {
  const rule = { min, max: MOST_PER_QUID, whole: true };
  const least = line.number(`the least ${what} in a QUID`, rule);
  return [least, line.hasMore ? line.number(`the most ${what} in a QUID`, { ...rule, min: least }) : least];
}

function readShare(line: Line, { mix }: SectorTable): SectorTable["mix"][number] {
  const enemy = line.choice("enemy", ENEMY_NAMES);
  if (mix.some((share) => share.enemy === enemy)) line.fail(`"${enemy}" is already in the mix`);
  return { enemy, weight: line.number("the enemy's weight", { min: 1, max: MOST_WEIGHT, whole: true }) };
}

function describe({
  name,
  backdrop,
  columns,
  rows,
  asteroids,
  enemies,
  mix,
  quota,
  boss,
}: SectorTable): string {
  const total = mix.reduce((sum, { weight }) => sum + weight, 0);
  const shares = mix.map(({ enemy, weight }) => {
    const percent = Math.round((100 * weight) / total);
    return `${enemy.padEnd(8)} ${String(percent).padStart(3)}% ${"#".repeat(Math.ceil(percent / 2))}`;
  });

  return [
    `${name}: ${columns} by ${rows} QUIDs on ${backdrop}`,
    `Each QUID has ${asteroids.join(" to ")} asteroids and ${enemies.join(" to ")} enemies.`,
    `${quota} kills open the gate to the boss, ${boss}.`,
    ...shares,
  ].join("\n");
}

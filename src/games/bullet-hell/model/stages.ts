import * as v from "valibot";
import { placeAmong } from "#engine/model/mode";
import { COUNT, COUNTS, type Counts, restoreCounts, type StageStart, type Stages } from "#engine/model/stage";
import type { Attack } from "./attack";
import { BOSSES } from "./bosses";
import { refundLevels } from "./player/experience";
import { GRAZES_PER_BOMB } from "./player/graze";
import { FULL_HULL, MOST_BOMBS, type Ship } from "./player/ship";
import { UPGRADES, type UpgradeName } from "./player/upgrades";
import { enterArena, enterSector } from "./progression";
import { currentNamedSector, currentSector, type Run } from "./run";

/** Found again by its name, or failing that by its place in the order. */
interface Bookmark {
  readonly name: string;
  readonly index: number;
}

interface Build extends Pick<Ship, "level" | "experience" | "bombs" | "bombCharge"> {
  readonly upgrades: Counts;
}

interface Carried {
  readonly sector: Bookmark;
  /** Null at the start of a sector. */
  readonly attack: Bookmark | null;
  readonly build: Build;
  readonly grazes: number;
  readonly record: Counts;
}

const BOOKMARK: v.GenericSchema<Bookmark> = v.object({ name: v.string(), index: COUNT });

/** Each sector is a stage, and so is each attack of its boss, from the pause before it. */
export const runStages: Stages<Run, Carried> = {
  idOf(run: Run): string {
    const [sector] = currentNamedSector(run);
    const attack = currentAttack(run);
    return attack ? `${sector}/${attack.id}` : sector;
  },

  titleOf(run: Run): string {
    const attack = currentAttack(run);
    return attack ? `${BOSSES[attack.boss].title}: ${attack.title}` : currentSector(run).name;
  },

  carry(run: Run): Carried {
    const { level, experience, bombs, bombCharge, upgrades } = run.ship;
    const attack = currentAttack(run);
    return {
      sector: { name: currentNamedSector(run)[0], index: run.sectorIndex },
      attack: attack ? { name: attack.id, index: run.fight?.index ?? 0 } : null,
      build: { level, experience, bombs, bombCharge, upgrades: { ...upgrades } },
      grazes: run.grazes,
      record: { ...run.record },
    };
  },

  schema: v.object({
    sector: BOOKMARK,
    attack: v.nullable(BOOKMARK),
    build: v.object({
      level: v.pipe(COUNT, v.minValue(1), v.maxValue(10_000)),
      experience: COUNT,
      bombs: COUNT,
      bombCharge: COUNT,
      upgrades: COUNTS,
    }),
    grazes: COUNT,
    record: COUNTS,
  }),

  restart(run: Run, { score, lives, carried }: StageStart<Carried>): void {
    const { sector, attack, build, grazes, record } = carried;

    run.score = score;
    run.ship.hull = Math.min(FULL_HULL, lives);
    restoreBuild(run.ship, build);
    restoreCounts(run.record, record);
    run.sectorIndex = placeAmong(new Map(run.sectors), sector.name, sector.index);

    if (attack) enterAttack(run, attack);
    else enterSector(run);
    run.grazes = grazes;
  },
};

/** The boss's fall belongs to its last attack. */
function currentAttack({ fight }: Run): Attack | undefined {
  return fight?.attacks[Math.min(fight.index, fight.attacks.length - 1)];
}

function enterAttack(run: Run, { name, index }: Bookmark): void {
  // Practice has already started in the arena of its attack's boss.
  const fight = enterArena(run, run.fight?.boss.name ?? currentSector(run).boss);
  const attacks = new Map(fight.attacks.map((attack) => [attack.id, attack]));
  fight.index = Math.max(0, placeAmong(attacks, name, index));
}

/** A rank that this release lacks is given back as a level, so that the player chooses another upgrade. */
function restoreBuild(ship: Ship, { level, experience, bombs, bombCharge, upgrades }: Build): void {
  ship.level = level;
  ship.experience = experience;
  ship.bombs = Math.min(MOST_BOMBS, bombs);
  ship.bombCharge = Math.min(GRAZES_PER_BOMB, bombCharge);
  ship.upgrades = {};

  for (const [name, rank] of Object.entries(upgrades)) {
    const kept = isUpgrade(name) ? Math.min(rank, UPGRADES[name].ranks) : 0;
    if (isUpgrade(name) && kept > 0) ship.upgrades[name] = kept;
    refundLevels(ship, rank - kept);
  }
}

function isUpgrade(name: string): name is UpgradeName {
  return Object.hasOwn(UPGRADES, name);
}

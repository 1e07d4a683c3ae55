import * as v from "valibot";
import { placeAmong } from "#engine/model/mode";
import { COUNT, COUNTS, type Counts, restoreCounts, type StageStart, type Stages } from "#engine/model/stage";
import type { Attack } from "./attack";
import { BOSSES } from "./bosses";
import { restoreBuild, SAVED_BUILD, type SavedBuild, saveBuild } from "./player/saved-build";
import { FULL_HULL } from "./player/ship";
import { enterArena, enterSector } from "./progression";
import { currentNamedSector, currentSector, type Run } from "./run";

/** Found again by its name, or failing that by its place in the order. */
interface Bookmark {
  readonly name: string;
  readonly index: number;
}

interface Carried {
  readonly sector: Bookmark;
  /** Null at the start of a sector. */
  readonly attack: Bookmark | null;
  readonly build: SavedBuild;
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
    const attack = currentAttack(run);
    return {
      sector: { name: currentNamedSector(run)[0], index: run.sectorIndex },
      attack: attack ? { name: attack.id, index: run.fight?.index ?? 0 } : null,
      build: saveBuild(run.ship),
      grazes: run.grazes,
      record: { ...run.record },
    };
  },

  schema: v.object({
    sector: BOOKMARK,
    attack: v.nullable(BOOKMARK),
    build: SAVED_BUILD,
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

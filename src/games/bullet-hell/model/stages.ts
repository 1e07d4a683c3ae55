import * as v from "valibot";
import { placeAmong } from "#engine/model/mode";
import { COUNT, COUNTS, type Counts, restoreCounts, type StageStart, type Stages } from "#engine/model/stage";
import type { Attack } from "./attack";
import { BOSSES } from "./bosses";
import { restoreBuild, SAVED_BUILD, type SavedBuild, saveBuild } from "./player/saved-build";
import { FULL_HULL } from "./player/ship";
import { approachLeg, beginLeg, enterArena, enterFinale } from "./progression";
import { bossOfLeg, legWith, sectorsAlong } from "./route/route";
import { outlookOf } from "./route/seals";
import { currentNamedSector, currentSector, type Run } from "./run";

/** Found again by its name, or failing that by its place in the order. */
interface Bookmark {
  readonly name: string;
  readonly index: number;
}

interface Carried {
  readonly sector: Bookmark;
  /** The sectors taken before it. */
  readonly route: readonly string[];
  /** The sector is still to be chosen. */
  readonly isAtFork: boolean;
  readonly isFinale: boolean;
  /** Null at the start of a sector. */
  readonly attack: Bookmark | null;
  readonly build: SavedBuild;
  readonly grazes: number;
  readonly record: Counts;
}

const BOOKMARK: v.GenericSchema<Bookmark> = v.object({ name: v.string(), index: COUNT });

/** Each sector is a stage, and so are the fork before it and each attack of its boss, from the pause before that. */
export const runStages: Stages<Run, Carried> = {
  idOf(run: Run): string {
    const [sector] = currentNamedSector(run);
    const attack = currentAttack(run);
    if (attack) return `${sector}/${attack.id}`;
    return run.hunt ? sector : `before-${run.sectorIndex + 1}`;
  },

  titleOf(run: Run): string {
    const attack = currentAttack(run);
    if (attack) return `${BOSSES[attack.boss].title}: ${attack.title}`;
    if (run.route.isRush) return `Before boss ${run.sectorIndex + 1}`;
    return isAtFork(run) ? `The way to sector ${run.sectorIndex + 1}` : currentSector(run).name;
  },

  carry(run: Run): Carried {
    const attack = currentAttack(run);
    return {
      sector: { name: currentNamedSector(run)[0], index: run.sectorIndex },
      route: run.sectors.slice(0, run.sectorIndex).map(([name]) => name),
      isAtFork: isAtFork(run),
      isFinale: run.route.isFinale,
      attack: attack ? { name: attack.id, index: run.fight?.index ?? 0 } : null,
      build: saveBuild(run.ship),
      grazes: run.grazes,
      record: { ...run.record },
    };
  },

  schema: v.object({
    sector: BOOKMARK,
    route: v.optional(v.array(v.string()), []),
    isAtFork: v.optional(v.boolean(), false),
    isFinale: v.optional(v.boolean(), false),
    attack: v.nullable(BOOKMARK),
    build: SAVED_BUILD,
    grazes: COUNT,
    record: COUNTS,
  }),

  restart(run: Run, { score, lives, carried }: StageStart<Carried>): void {
    const { sector, attack, build, grazes, record } = carried;
    const { legs, isRush } = run.route;

    run.score = score;
    run.ship.hull = Math.min(FULL_HULL, lives);
    restoreBuild(run.ship, build);
    restoreCounts(run.record, record);
    run.sectors = sectorsAlong(legs, [sector.name, ...carried.route]);
    run.sectorIndex = legWith(legs, isRush ? null : sector.name, sector.index);

    if (attack) enterAttack(run, attack, carried.isFinale);
    else if (carried.isAtFork) approachLeg(run);
    else beginLeg(run);
    run.route.seals = outlookOf(run);
    run.grazes = grazes;
  },
};

/** The side gate's fork belongs to its sector. */
function isAtFork({ route, hunt }: Run): boolean {
  return route.fork !== null && hunt === null;
}

/** The boss's fall belongs to its last attack. */
function currentAttack({ fight }: Run): Attack | undefined {
  return fight?.attacks[Math.min(fight.index, fight.attacks.length - 1)];
}

function enterAttack(run: Run, { name, index }: Bookmark, isFinale: boolean): void {
  // Practice has already started in the arena of its attack's boss.
  const fight = isFinale
    ? enterFinale(run)
    : enterArena(run, run.fight?.boss.name ?? bossOfLeg(run, run.sectorIndex));
  const attacks = new Map(fight.attacks.map((attack) => [attack.id, attack]));
  fight.index = Math.max(0, placeAmong(attacks, name, index));
}

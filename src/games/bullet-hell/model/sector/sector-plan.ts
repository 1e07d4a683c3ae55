import { Random } from "#engine/model/random";
import { type Quid, quidsApart, quidsAround } from "#engine/physics/quid-grid";
import type { Vector } from "#engine/physics/vector";
import { isFort } from "../enemies/enemy-kinds";
import type { Site } from "../sites/site";
import { createSite } from "../sites/sites";
import type { Range, SectorTable } from "./sector-table";
import { emptySpace, type Space } from "./space";

/** In pixels: a little more than the stage each way, so that all that shows lies in the nine awake QUIDs. */
export const QUID_WIDTH = 704;
export const QUID_HEIGHT = 416;

/** In QUIDs from the start. A fort lies further out, so that it is seldom the first thing met. */
const STEPS = { gate: [2, 4], fort: [3, 4], site: [2, 2] } as const;
/** In QUIDs: none is next to the start or, where there is room, to another. The smallest map has seven such. */
const APART = 2;
export const MOST_SITES = 6;

/** Where a sector's start, gate and sites lie, and which QUIDs have been filled. */
export interface Plan {
  readonly table: SectorTable;
  readonly seed: string;
  readonly start: Vector;
  readonly gate: Vector;
  readonly sites: readonly Site[];
  /** The gate and where each site began: the spots to keep clear. */
  readonly clearings: readonly Vector[];
  /** 1 for each QUID that has its asteroids and enemies. */
  readonly filled: Uint8Array;
  /** The map's enemies count down from -1, clear of the ids that a run hands out. */
  lastId: number;
}

/** An empty map with a start, and a QUID apiece for the gate and the sites. */
export function planSector(table: SectorTable, seed: string): { space: Space; plan: Plan } {
  const { columns, rows } = table;
  const random = new Random(seed);
  const space = emptySpace({ columns, rows, quidWidth: QUID_WIDTH, quidHeight: QUID_HEIGHT });
  const home = { column: 1 + random.below(columns - 2), row: 1 + random.below(rows - 2) };
  const taken: Quid[] = [];

  const claim = ([nearest, furthest]: Range): Vector => {
    const choices = (fromHome: number, fromOthers: number): Quid[] =>
      quidsAround(space.layout, home, furthest).filter(
        (quid) =>
          quidsApart(quid, home) >= fromHome && taken.every((other) => quidsApart(quid, other) >= fromOthers),
      );
    const roomy = choices(nearest, APART);
    const quid = random.pick(roomy.length > 0 ? roomy : choices(APART, 1));
    taken.push(quid);
    return middleOf(quid);
  };

  const gate = claim(STEPS.gate);
  const sites = table.sites.map((name, index) =>
    createSite(space, name, claim(isFort(name) ? STEPS.fort : STEPS.site), -1 - index, random),
  );
  const clearings = taken.map(middleOf);
  const filled = new Uint8Array(columns * rows);
  return {
    space,
    plan: { table, seed, start: middleOf(home), gate, sites, clearings, filled, lastId: -sites.length },
  };
}

function middleOf({ column, row }: Quid): Vector {
  return { x: (column + 0.5) * QUID_WIDTH, y: (row + 0.5) * QUID_HEIGHT };
}

import type { Levels } from "#engine/model/mode";
import type { World } from "#engine/model/world";
import type { Attack } from "./attack";
import { BOSSES } from "./bosses";
import { createBullets } from "./hostile-fire/bullet-pool";
import { BULLET_MARGIN } from "./hostile-fire/bullets";
import { outfit } from "./player/outfit";
import { createShip } from "./player/ship";
import { createShots } from "./player/shot-kinds";
import { beginLeg, emptyArena, enterArena } from "./progression";
import { bossOfLeg, legsOf, legWith, sectorsAlong } from "./route/route";
import { grantLevels, RUSH, RUSH_LEVELS, rushLegs } from "./route/rush";
import type { Run } from "./run";
import type { SectorTable } from "./sector/sector-table";

/** Starts at the first sector, or at the sector or the attack that the setup names. */
export function startRun(world: World<never>, levels: Levels<SectorTable>, attacks: readonly Attack[]): Run {
  const run = createRun(world, levels, attacks);
  const { firstLeg, isRush } = run.route;
  const practised = attacks.find(({ id }) => id === run.practice)?.boss;

  if (practised) {
    run.unranked = "Practice";
    outfit(run, BOSSES[practised].tier);
    enterArena(run, practised);
    return run;
  }

  if (firstLeg > 0) run.unranked = "Only a run from the first sector is ranked";
  outfit(run, isRush ? BOSSES[bossOfLeg(run, firstLeg)].tier - 1 : firstLeg);
  if (isRush) grantLevels(run, RUSH_LEVELS.first);
  beginLeg(run);
  return run;
}

/** A run with a bare ship, which has yet to enter a sector or an arena. */
export function createRun(world: World<never>, levels: Levels<SectorTable>, attacks: readonly Attack[]): Run {
  const { level } = world.setup;
  const practice = attacks.find(({ id }) => id === level && !levels.has(id));
  const isRush = world.setup.options.variant === RUSH && !practice;
  const legs = isRush ? rushLegs(levels) : legsOf(levels);
  const first = practice ? ([...levels].find(([, { boss }]) => boss === practice.boss)?.[0] ?? null) : level;
  const firstLeg = legWith(legs, first);

  return {
    ...world,
    route: { legs, firstLeg, isRush, fork: null, breather: 0, seals: "within-reach", isFinale: false },
    sectors: sectorsAlong(legs, [first]),
    sectorIndex: firstLeg,
    attacks,
    practice: practice?.id ?? null,
    space: emptyArena(),
    hunt: null,
    fight: null,
    choice: null,
    ending: null,
    ship: createShip(),
    camera: { x: 0, y: 0, vx: 0, vy: 0 },
    shots: createShots(),
    bullets: createBullets(),
    isAnySteered: false,
    lasers: [],
    bulletMargin: BULLET_MARGIN,
    score: 0,
    grazes: 0,
    lastId: 0,
    record: { kills: 0, bestChain: 0, sites: 0, teleports: 0, hullLost: 0, attacksBroken: 0, flawless: 0 },
  };
}

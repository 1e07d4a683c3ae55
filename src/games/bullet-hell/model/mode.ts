import type { Counts, Levels, Mode, Status, Winner } from "#engine/model/mode";
import type { World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import type { Attack } from "./attack";
import { fightBoss } from "./boss-fight";
import { BULLET_STYLES } from "./bullet-styles";
import { followShip } from "./camera";
import { inspect } from "./debug-view";
import { moveEnemies } from "./enemies/enemies";
import { updateHazards } from "./hazards/hazards";
import { USUAL_CAPACITY } from "./hostile-fire/bullet-pool";
import { moveBullets } from "./hostile-fire/bullets";
import { updateLasers } from "./hostile-fire/lasers";
import { dropBomb } from "./player/bombs";
import { choiceControlAt, choose, offerUpgrades } from "./player/choice";
import { recover } from "./player/damage";
import { fly } from "./player/flight";
import { fireGun } from "./player/gun";
import { restartOnHit } from "./player/practice";
import { putShip } from "./player/ship";
import { SHOT_KINDS } from "./player/shot-kinds";
import { moveShots } from "./player/shots";
import { type Targets, targetsOf } from "./player/targets";
import { landingSpot, markLanding, teleport } from "./player/teleport";
import { fireWeapons } from "./player/weapons/weapons";
import { advanceRun, chooseSector, decidedWinner } from "./progression";
import { reloadRun } from "./reload";
import { forkControlAt } from "./route/fork";
import { legsCleared } from "./route/route";
import type { Run } from "./run";
import { spawnAmbush } from "./sector/ambush";
import { countDownChain } from "./sector/chain";
import { explore, type Hunt } from "./sector/hunt";
import type { SectorTable } from "./sector/sector-table";
import { updateSites } from "./sites/sites";
import { spritesOf } from "./sprites/sprites";
import { runStages } from "./stages";
import { startRun } from "./start";

const MOST_BODIES_IN_SNAPSHOT = 4000;

/** One tick. The ship acts before the camera moves, so the cursor means the spot that the player saw under it. */
function tick(run: Run): void {
  if (run.choice) {
    choose(run, run.choice);
    return;
  }
  if (run.route.fork) {
    chooseSector(run, run.route.fork);
    return;
  }

  const targets = targetsOf(run);
  if (run.ship.hull > 0) commandShip(run, targets);
  followShip(run);
  moveShots(run, targets);
  if (run.hunt) updateHunt(run, run.hunt);
  if (run.fight) fightBoss(run, run.fight);
  moveEnemies(run);
  moveBullets(run);
  updateLasers(run);
  restartOnHit(run);
  advanceRun(run);
  offerUpgrades(run);
  markLanding(run);
}

export function commandShip(run: Run, targets: Targets): void {
  recover(run);
  fly(run);

  fireGun(run, targets);
  fireWeapons(run, targets);
  teleport(run, targets);
  dropBomb(run, targets);
}

function updateHunt(run: Run, hunt: Hunt): void {
  explore(run, hunt);
  countDownChain(run, hunt.chain);
  updateHazards(run, hunt);
  updateSites(run, hunt);
  spawnAmbush(run, hunt);
}

function getCounts(run: Run): Counts {
  return { enemies: run.space.enemies.around(run.ship).length, cleared: legsCleared(run) };
}

function getStatus({ score, ship, record, bullets, shots }: Run): Status {
  const player = { x: ship.x, y: ship.y };
  return {
    score,
    lives: ship.hull,
    livesLost: record.hullLost,
    player,
    bullets: bullets.count + shots.count,
  };
}

/** Writing out thousands of bullets, or a huge map that is well explored, would stall a frame. */
function canSnapshot({ fight, hunt, space, bullets }: Run): boolean {
  if (bullets.count > USUAL_CAPACITY || space.solids.count + space.enemies.count > MOST_BODIES_IN_SNAPSHOT)
    return false;

  const gunners = fight ? [fight] : (hunt?.plan.sites ?? []);
  return gunners.every((gunner) => !("barrage" in gunner) || gunner.barrage.scripts.length === 0);
}

/** `attacks` gives the boss attacks as their files stand now, since the dev server may replace them. */
export function bulletHellMode(attacks: () => readonly Attack[]): Mode<Run, SectorTable> {
  return {
    start: (world: World<never>, levels: Levels<SectorTable>): Run => startRun(world, levels, attacks()),
    reload: (run: Run, levels: Levels<SectorTable>): void => reloadRun(run, levels, attacks()),
    tick,
    getSprites: spritesOf,
    getStatus,
    getCounts,
    inspect,
    checkWinner: ({ ending }: Run): Winner | null => (ending && ending.ticksLeft <= 0 ? ending.winner : null),
    decidedWinner,
    place: (run: Run, point: Vector): void => putShip(run.ship, landingSpot(run, point)),
    isWaiting: (run: Run): boolean => run.choice !== null || run.route.fork !== null,
    stages: runStages,
    constants: (): unknown => [attacks(), SHOT_KINDS, BULLET_STYLES],
    canSnapshot,
    controlAt: (run: Run, point: Vector): string | undefined =>
      choiceControlAt(run, point) ?? forkControlAt(run, point),
  };
}

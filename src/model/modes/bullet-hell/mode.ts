import type { Vector } from "../../../physics/vector";
import type { Levels, Mode, Status, Winner } from "../../mode";
import type { World } from "../../world";
import { turnGun } from "./aim";
import { breakLull } from "./ambush";
import type { Attack } from "./attack";
import { dropBomb } from "./bombs";
import { fightBoss } from "./boss-fight";
import { moveBullets } from "./bullets";
import { followShip } from "./camera";
import { choose, offerUpgrades } from "./choice";
import { followCourse, reloadRun, startRun } from "./course";
import { recover } from "./damage";
import { moveEnemies } from "./enemies";
import { fly } from "./flight";
import { fireGun } from "./gun";
import { explore } from "./hunt";
import { inspect } from "./inspection";
import { burnLasers } from "./lasers";
import type { Run } from "./run";
import type { SectorTable } from "./sector-table";
import { putShip } from "./ship";
import { moveShots } from "./shots";
import { pictureOf } from "./sprites";
import { keepUpStress } from "./stress";
import { landingSpot, teleport } from "./teleport";

/** One tick. The ship acts before the camera moves, so the cursor means the spot that the player saw under it. */
function tick(run: Run): void {
  if (run.choice) {
    choose(run, run.choice);
    return;
  }

  if (run.ship.hull > 0) commandShip(run);
  followShip(run);
  moveShots(run);
  if (run.hunt) explore(run, run.hunt);
  if (run.hunt) breakLull(run, run.hunt);
  if (run.fight) fightBoss(run, run.fight);
  moveEnemies(run);
  moveBullets(run);
  burnLasers(run);
  followCourse(run);
  keepUpStress(run);
  offerUpgrades(run);
}

function commandShip(run: Run): void {
  recover(run);
  fly(run);
  turnGun(run);
  fireGun(run);
  teleport(run);
  dropBomb(run);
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

/** `attacks` gives the boss attacks as their files stand now, since the dev server may replace them. */
export function bulletHellMode(attacks: () => readonly Attack[]): Mode<Run, SectorTable> {
  return {
    start: (world: World<never>, levels: Levels<SectorTable>): Run => startRun(world, levels, attacks()),
    reload: (run: Run, levels: Levels<SectorTable>): void => reloadRun(run, levels, attacks()),
    tick,
    getSprites: pictureOf,
    getStatus,
    inspect,
    checkWinner: ({ ending }: Run): Winner | null => (ending && ending.ticksLeft <= 0 ? ending.winner : null),
    place: (run: Run, point: Vector): void => putShip(run.ship, landingSpot(run, point)),
    isWaiting: (run: Run): boolean => run.choice !== null,
  };
}

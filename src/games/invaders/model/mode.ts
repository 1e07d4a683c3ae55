import type { Counts, Mode, Status, Winner } from "#engine/model/mode";
import type { Inspection } from "#engine/model/sprites";
import type { Vector } from "#engine/physics/vector";
import {
  advanceCampaign,
  canGoOn,
  decidedWinner,
  goOn,
  reloadWaves,
  startCampaign,
  wavesCleared,
} from "./campaign";
import { cannonBody, moveCannons, withinWalls } from "./defence/cannon";
import { fuseShots } from "./defence/fusion";
import { recoverCannons } from "./defence/lives";
import { capsuleBody, movePowerUps } from "./defence/power-ups";
import { tendFallen } from "./defence/rescue";
import { dropSupply } from "./defence/supply";
import { fireCannons, steerSeekers } from "./defence/weapons";
import { CANNON_ROW, FLOOR } from "./field";
import { fireAsTeam } from "./fleet/alien-fire";
import { resolveContacts } from "./fleet/contacts";
import { flyDivers } from "./fleet/divers";
import { flyRoutes } from "./fleet/flights";
import { burnFuses } from "./fleet/habits/bomb";
import { HEALING } from "./fleet/habits/healer";
import { SNIPING } from "./fleet/habits/sniper";
import { runTask } from "./fleet/habits/tasks";
import { march } from "./fleet/march";
import { flyUfo, ufoBody } from "./fleet/ufo";
import { fadeFlashes, landBullets, landShots } from "./hits";
import { updateMothership } from "./mothership/flight";
import { mirrorsOf } from "./mothership/guards";
import { coreBody, hullBody, podBody } from "./mothership/mothership";
import { BULLETS, moveProjectiles, SHOTS } from "./projectiles";
import { runGauge } from "./scoring/gauge";
import { spritesOf } from "./sprites";
import { waveStages } from "./stages";
import type { Invaders } from "./state";
import { ORIGINAL_WAVES } from "./variants";
import type { Wave } from "./wave";

/** One Invaders tick. Shots land before the enemy moves, so that a hit counts where the player saw it. */
function tick(game: Invaders): void {
  fadeFlashes(game);
  recoverCannons(game);
  moveCannons(game);
  tendFallen(game);
  fireCannons(game);

  fuseShots(game);
  steerSeekers(game);
  moveProjectiles(game);
  landShots(game);
  burnFuses(game);
  landBullets(game);
  dropSupply(game);
  movePowerUps(game);

  march(game);
  flyRoutes(game);
  flyDivers(game);
  flyUfo(game);
  updateMothership(game);
  resolveContacts(game);
  fireAsTeam(game);
  runTask(game, SNIPING);
  runTask(game, HEALING);

  runGauge(game);
  advanceCampaign(game);
}

function getStatus({ score, lives, record, cannons, shots, bullets }: Invaders): Status {
  const player = { x: cannons[0].x, y: CANNON_ROW };
  return { score, lives, livesLost: record.livesLost, player, bullets: shots.count + bullets.count };
}

function getCounts(game: Invaders): Counts {
  return { enemies: game.aliens.length, cleared: wavesCleared(game) };
}

function inspect({ cannons, aliens, capsules, ufo, mothership: ship, bunkers }: Invaders): Inspection {
  return {
    bodies: [
      ...cannons.map(cannonBody),
      ...aliens,
      ...capsules.map(capsuleBody),
      ...(ufo ? [ufoBody(ufo)] : []),
      ...(ship
        ? [hullBody(ship), coreBody(ship), ...ship.pods.map((pod) => podBody(ship, pod)), ...mirrorsOf(ship)]
        : []),
    ],
    regions: bunkers.map(({ x, y, columns, rows, cellSize, strengths }) => {
      const standing = strengths.filter((strength) => strength > 0).length;
      const label = `${standing}/${strengths.length}`;
      return { x, y, width: columns * cellSize, height: rows * cellSize, label, active: standing > 0 };
    }),
    placeName: ({ y }: Vector): string => `height ${Math.round(FLOOR - y)}`,
  };
}

export const invadersMode: Mode<Invaders, Wave> = {
  start: startCampaign,
  tick,
  getSprites: spritesOf,
  getStatus,
  getCounts,
  checkWinner: ({ winner }: Invaders): Winner | null => winner,
  decidedWinner,
  reload: reloadWaves,
  inspect,
  place({ cannons: [cannon] }: Invaders, { x }: Vector): void {
    cannon.x = withinWalls(Math.round(x));
  },
  canGoOn,
  goOn,
  stages: waveStages,
  constants: (): unknown => [SHOTS, BULLETS, ORIGINAL_WAVES],
};

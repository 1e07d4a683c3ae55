import type { Mode, Status, Winner } from "#engine/model/mode";
import { type Counts, placeAmong } from "#engine/model/mode";
import type { Inspection } from "#engine/model/sprites";
import type { Vector } from "#engine/physics/vector";
import { advanceCampaign, canGoOn, decidedWinner, goOn, reloadWaves, startCampaign } from "./campaign";
import { cannonBody, fireCannon, moveCannon, withinWalls } from "./defence/cannon";
import { recoverCannon } from "./defence/lives";
import { capsuleBody, movePowerUps } from "./defence/power-ups";
import { CANNON_ROW, FLOOR } from "./field";
import { fireAsTeam } from "./fleet/alien-fire";
import { resolveContacts } from "./fleet/contacts";
import { flyDivers } from "./fleet/divers";
import { march } from "./fleet/march";
import { flyUfo, ufoBody } from "./fleet/ufo";
import { fadeFlashes, landBullets, landShots } from "./hits";
import { coreBody, hullBody, podBody, updateMothership } from "./mothership/mothership";
import { BULLETS, moveProjectiles, SHOTS } from "./projectiles";
import { spritesOf } from "./sprites";
import { waveStages } from "./stages";
import type { Invaders } from "./state";
import type { Wave } from "./wave";

/** One Invaders tick. Shots land before the enemy moves, so that a hit counts where the player saw it. */
function tick(game: Invaders): void {
  fadeFlashes(game);
  recoverCannon(game);
  moveCannon(game);
  fireCannon(game);

  moveProjectiles(game);
  landShots(game);
  landBullets(game);
  movePowerUps(game);

  march(game);
  flyDivers(game);
  flyUfo(game);
  updateMothership(game);
  resolveContacts(game);
  fireAsTeam(game);

  advanceCampaign(game);
}

function getStatus({ score, lives, record, cannon, shots, bullets }: Invaders): Status {
  const player = { x: cannon.x, y: CANNON_ROW };
  return { score, lives, livesLost: record.livesLost, player, bullets: shots.count + bullets.count };
}

function getCounts({ aliens, setup, waves, waveNumber, intermission }: Invaders): Counts {
  const skipped = placeAmong(new Map(waves), setup.level);
  return { enemies: aliens.length, cleared: waveNumber - skipped - (intermission === null ? 1 : 0) };
}

function inspect({ cannon, aliens, capsules, ufo, mothership: ship, bunkers }: Invaders): Inspection {
  return {
    bodies: [
      cannonBody(cannon),
      ...aliens,
      ...capsules.map(capsuleBody),
      ...(ufo ? [ufoBody(ufo)] : []),
      ...(ship ? [hullBody(ship), coreBody(ship), ...ship.pods.map((pod) => podBody(ship, pod))] : []),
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
  place({ cannon }: Invaders, { x }: Vector): void {
    cannon.x = withinWalls(Math.round(x));
  },
  canGoOn,
  goOn,
  stages: waveStages,
  constants: (): unknown => [SHOTS, BULLETS],
};

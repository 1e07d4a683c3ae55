import { BulletPool } from "#engine/model/bullet-pool";
import type { Counts, Levels, Mode, Status } from "#engine/model/mode";
import type { Inspection } from "#engine/model/sprites";
import type { World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { allBlasts, ENEMY_BLAST, SHIP_BLASTS } from "./blast-kinds";
import { fireEnemies, firePlayers, moveBlasts } from "./blasts";
import { answerCheats } from "./cheats";
import { BOTTOM, TOP } from "./field";
import { flipEnemies } from "./flips";
import { createGrid, enemyBody, march, settleEnemies, swapEnemies } from "./grid";
import { HOMES, ladderRival } from "./ladder";
import { hitPlayers } from "./lives";
import {
  awaitNextMatch,
  checkWinner,
  gridOfMatch,
  gridsFor,
  matchWinner,
  openScoreboard,
  startMatch,
} from "./matches";
import { AFTERMATH_TICKS, countDown, startNextRound, startRound } from "./rounds";
import { createShip, keepInField, movePlayers, shipBody } from "./ships";
import { spritesOf } from "./sprites";
import { roundStages } from "./stages";
import type { Duel, DuelLevel } from "./state";
import { startingLives, variantsOf } from "./variants/variants";

/** More than the fiercest fire that a level may ask for keeps in flight. */
const MOST_ENEMY_BLASTS = 64;

function tick(duel: Duel): void {
  duel.phaseAge++;
  settleEnemies(duel);
  answerCheats(duel);

  if (duel.phase === "fight") fight(duel);
  else if (duel.phase === "countdown") countDown(duel);
  else if (duel.set && duel.phase === "scoreboard") awaitNextMatch(duel, duel.set);
  else if (duel.phaseAge >= AFTERMATH_TICKS) leaveAftermath(duel);
}

function leaveAftermath(duel: Duel): void {
  if (duel.set && matchWinner(duel) !== null) openScoreboard(duel, duel.set);
  else startNextRound(duel);
}

/** Blasts resolve before the march, so a hit lands where the player saw the enemy. */
function fight(duel: Duel): void {
  firePlayers(duel);
  moveBlasts(duel);
  movePlayers(duel);
  for (const variant of variantsOf(duel)) variant.tick?.(duel);
  if (hitPlayers(duel)) return;
  flipEnemies(duel);
  march(duel);
  swapEnemies(duel);
  fireEnemies(duel);
}

function start(world: World<never>, levels: Levels<DuelLevel>): Duel {
  const grids = gridsFor(world.setup, levels);
  const [, level] = gridOfMatch({ grids }, 0);
  const duel: Duel = {
    ...world,
    level,
    ships: [createShip(BOTTOM, level.lives), createShip(TOP, level.lives)],
    enemyBlasts: new BulletPool([ENEMY_BLAST], "enemyBullets", MOST_ENEMY_BLASTS),
    grid: createGrid(level),
    hits: 0,
    round: 1,
    phase: "countdown",
    phaseAge: 0,
    suddenDeath: false,
    cheated: false,
  };

  const rival = ladderRival(world.setup);
  Object.assign(duel.options, rival && HOMES[rival].options);
  const wins = Number(duel.options.set ?? 1);
  if (wins > 1) duel.set = { wins, grids, match: 0, records: [], ready: [false, false] };

  startMatch(duel);
  return duel;
}

function reload(duel: Duel, levels: Levels<DuelLevel>): void {
  const grids = gridsFor(duel.setup, levels);
  if (duel.set) duel.set.grids = grids;
  if (matchWinner(duel) !== null) return;

  [, duel.level] = gridOfMatch({ grids }, duel.set?.match ?? 0);
  for (const ship of duel.ships) ship.lives = Math.max(1, startingLives(duel, ship.seat) - ship.livesLost);
  startRound(duel);
}

function getStatus(duel: Duel): Status {
  const { score, lives, livesLost, x, y } = duel.ships[BOTTOM];
  const bullets = allBlasts(duel).reduce((sum, { count }) => sum + count, 0);
  return { score, lives, livesLost, player: { x, y }, bullets };
}

function getCounts({ grid, ships }: Duel): Counts {
  return { enemies: grid.enemies.length, cleared: ships[TOP].livesLost };
}

function inspect({ ships, grid }: Duel): Inspection {
  return { bodies: [...ships.map(shipBody), ...grid.enemies.map((enemy) => enemyBody(grid, enemy))] };
}

function place({ ships, inset }: Duel, { x }: Vector): void {
  ships[BOTTOM].x = keepInField(x, inset);
}

export const duelMode: Mode<Duel, DuelLevel> = {
  start,
  tick,
  getSprites: spritesOf,
  getStatus,
  getCounts,
  checkWinner,
  reload,
  inspect,
  place,
  stages: roundStages,
  constants: (): unknown => [SHIP_BLASTS, ENEMY_BLAST],
};

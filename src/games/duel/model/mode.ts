import { BulletPool } from "#engine/model/bullet-pool";
import type { Counts, Levels, Mode, Status } from "#engine/model/mode";
import type { GameSetup } from "#engine/model/setup";
import type { Inspection } from "#engine/model/sprites";
import type { World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { ENEMY_BLAST, SHIP_BLASTS } from "./blast-kinds";
import { allBlasts, fireEnemies, firePlayers, moveBlasts } from "./blasts";
import { answerCheats } from "./cheats";
import { BOTTOM, TOP } from "./field";
import { flipEnemies } from "./flips";
import { createGrid, enemyBody, march, settleEnemies, swapEnemies } from "./grid";
import { checkWinner, hitPlayers } from "./lives";
import { awaitNextRound, countDown, startRound } from "./rounds";
import { createShip, keepInField, movePlayers, shipBody } from "./ships";
import { spritesOf } from "./sprites";
import { roundStages } from "./stages";
import type { Duel, DuelLevel } from "./state";

export const STANDARD_LEVEL = "standard";
/** More than the fiercest fire that a level may ask for keeps in flight. */
const MOST_ENEMY_BLASTS = 64;

export function isForTwo({ options }: GameSetup): boolean {
  return options.players === 2;
}

function tick(duel: Duel): void {
  duel.phaseAge++;
  settleEnemies(duel);
  answerCheats(duel);

  if (duel.phase === "fight") fight(duel);
  else if (duel.phase === "countdown") countDown(duel);
  else awaitNextRound(duel);
}

/** Blasts resolve before the march, so a hit lands where the player saw the enemy. */
function fight(duel: Duel): void {
  firePlayers(duel);
  moveBlasts(duel);
  movePlayers(duel);
  if (hitPlayers(duel)) return;
  flipEnemies(duel);
  march(duel);
  swapEnemies(duel);
  fireEnemies(duel);
}

function levelFor({ level }: GameSetup, levels: Levels<DuelLevel>): DuelLevel {
  return levels.get(level ?? STANDARD_LEVEL) ?? ([...levels.values()][0] as DuelLevel);
}

function start(world: World<never>, levels: Levels<DuelLevel>): Duel {
  const level = levelFor(world.setup, levels);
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

  startRound(duel);
  return duel;
}

function reload(duel: Duel, levels: Levels<DuelLevel>): void {
  if (checkWinner(duel) !== null) return;

  duel.level = levelFor(duel.setup, levels);
  for (const ship of duel.ships) ship.lives = Math.max(1, duel.level.lives - ship.livesLost);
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

function place({ ships }: Duel, { x }: Vector): void {
  ships[BOTTOM].x = keepInField(x);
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

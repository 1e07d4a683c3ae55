import { levelsOf } from "#content/levels";
import { duel } from "#games/duel/game";
import { ENEMY_BLAST, ENEMY_BLAST_SPEED } from "#games/duel/model/blast-kinds";
import { TOWARDS } from "#games/duel/model/field";
import { countAllies, enemyBody } from "#games/duel/model/grid";
import { newGame, runUntil } from "../../../play";

/** House rules under which nothing happens by chance. */
export const QUIET = { swaps: 0, fire: [0, 0] };

export function standardWith(changes) {
  return new Map([["standard", { ...levelsOf(duel).get("standard"), ...changes }]]);
}

/** Two people on the standard grid, at the end of the first countdown. */
export function fight(levelChanges = {}, seed = "1", options = {}) {
  const model = newGame(duel, { seed, options: { players: 2, ...options } }, standardWith(levelChanges));
  runUntil(model, "fight");
  return model;
}

/** A fight that the ships watch from beyond the reach of any blast. */
export function fightWithoutShips(levelChanges = {}, seed = "1") {
  const model = fight(levelChanges, seed);
  for (const ship of model.state.ships) ship.y += TOWARDS[ship.seat] * 100;
  return model;
}

/** Puts an enemy blast where it will strike the seat's ship in the next tick, if it does not move. */
export function doom({ state }, seat, offset = 0) {
  const { x, y } = state.ships[seat];
  state.enemyBlasts.fire(ENEMY_BLAST, x + offset, y - TOWARDS[seat], 0, TOWARDS[seat] * ENEMY_BLAST_SPEED);
}

export const livesOf = ({ state }) => state.ships.map(({ lives }) => lives);
export const scoresOf = ({ state }) => state.ships.map(({ score }) => score);
export const alliesOf = ({ state }) => [0, 1].map((seat) => countAllies(state.grid, seat));
export const bodiesOf = ({ state }) => state.grid.enemies.map((enemy) => enemyBody(state.grid, enemy));

/** The grid as a level file would give it, if it has no empty cell. */
export function rowsOf({ state }) {
  const inOrder = [...state.grid.enemies].sort((a, b) => a.cell.y - b.cell.y || a.cell.x - b.cell.x);
  return inOrder
    .map(({ faces }) => "v^"[faces])
    .join("")
    .match(/.{13}/g);
}

export const FIRST_ROWS = [..."vvv^^^"].map((mark) => mark.repeat(13));

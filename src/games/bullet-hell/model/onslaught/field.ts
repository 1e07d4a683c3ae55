import { emit } from "#engine/model/world";
import { hullOf } from "../player/ship";
import { moveInto } from "../progression";
import type { Run } from "../run";
import { emptySpace } from "../sector/space";
import { ageBursts, clearDead, meetShip, tellCasualties } from "./casualties";
import { chase, recallStragglers } from "./chase";
import { pushApart, shoveFrom } from "./crowding";
import { disturb } from "./horde";
import { attack } from "./horde-attacks";
import type { Onslaught } from "./onslaught";
import { gatherCores, moveMotes, shedMotes } from "./stardust";
import { hasteOf } from "./waves";

/** In pixels a side: most of a minute's flight from the middle to an edge. */
const FIELD_SIZE = 12_000;
/** A routed horde flees at so many times its speed. */
const FLEEING = -5;

/** The ship arrives in the middle of an empty field. */
export function enterField(run: Run): void {
  const space = emptySpace({ columns: 1, rows: 1, quidWidth: FIELD_SIZE, quidHeight: FIELD_SIZE });
  run.fight = null;
  run.grazes = 0;
  moveInto(run, space, { x: FIELD_SIZE / 2, y: FIELD_SIZE / 2 });
  emit(run, "field-entered", run.ship);
}

export function emptyField(onslaught: Onslaught): void {
  for (const pool of [onslaught.horde, onslaught.motes, onslaught.bursts]) pool.clear();
  disturb(onslaught.horde);
  onslaught.stampedes = [];
  onslaught.drops = [];
}

/** One tick of the field. All that searches the grid comes before the horde moves, so it is sorted only once. */
export function updateField(run: Run, onslaught: Onslaught): void {
  const { horde, record } = onslaught;
  const isRouted = onslaught.routTimer > 0;

  if (run.ship.hull > 0) shedMotes(run, onslaught);
  moveMotes(run, onslaught);
  meetShip(run, onslaught);
  pushApart(horde);
  if (run.ship.hull > 0) shoveFrom(horde, hullOf(run.ship));

  clearDead(run, onslaught);
  if (!isRouted && !run.ending) attack(run, horde);
  chase(horde, run.ship, isRouted ? FLEEING : hasteOf(run, onslaught));
  if (!isRouted) recallStragglers(run, horde);

  ageBursts(run, onslaught);
  gatherCores(run, onslaught);
  tellCasualties(run, onslaught);
  record.mostEnemies = Math.max(record.mostEnemies, horde.count);
  record.mostShots = Math.max(record.mostShots, onslaught.motes.count + run.shots.count);
}

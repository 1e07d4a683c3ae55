import { isInView } from "../../model/camera";
import type { Laser } from "../../model/hostile-fire/lasers";
import { gridOf, type Horde } from "../../model/onslaught/horde";
import { warningLeft } from "../../model/onslaught/horde-attacks";
import { HordeTargets } from "../../model/onslaught/horde-targets";
import { HULL_RADIUS } from "../../model/player/ship";
import type { Run } from "../../model/run";
import type { Hazard, Perception } from "../perception";

/** In pixels: the pilot watches no further than it would teleport. */
const WATCHED = 190;
const CHARGE_TICKS = 30;

/** Adds what the screen shows of the horde round the ship: its bodies, its warning lines, and one to shoot at. */
export function withHordeSeen(perception: Perception, run: Run): Perception {
  const { onslaught } = run;
  if (!onslaught || run.fight) return perception;

  const { horde } = onslaught;
  const rows = gridOf(horde).within({ x: run.ship.x, y: run.ship.y, radius: WATCHED });
  const bodies = rows.map((row) => hazardOf(horde, row)).filter((body) => isInView(run, body));
  const threat = new HordeTargets(run, onslaught).threat(run.ship);

  return {
    ...perception,
    hazards: [...perception.hazards, ...bodies],
    beams: [
      ...perception.beams,
      ...rows.filter((row) => isAboutToCharge(horde, row)).map((row) => laneOf(horde, row)),
    ],
    targets: threat ? [{ x: threat.x, y: threat.y, vx: threat.vx, vy: threat.vy, radius: 0 }] : [],
  };
}

function hazardOf(horde: Horde, row: number): Hazard {
  const { x, y, radius } = horde.circleOf(row);
  return { x, y, vx: horde.vx[row] as number, vy: horde.vy[row] as number, radius: radius + HULL_RADIUS };
}

function isAboutToCharge(horde: Horde, row: number): boolean {
  return horde.kindOf(row).charge > 0 && warningLeft(horde, row) > 0;
}

/** The line of a charge is shunned like a beam. */
function laneOf(horde: Horde, row: number): Laser {
  const { x, y, radius } = hazardOf(horde, row);
  const warnTimer = warningLeft(horde, row);
  return {
    x,
    y,
    angle: horde.headingOf(row),
    spin: 0,
    width: 2 * radius,
    offset: 0,
    warnTimer,
    burnTimer: CHARGE_TICKS,
  };
}

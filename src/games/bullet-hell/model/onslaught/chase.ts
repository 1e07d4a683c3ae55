import { STAGE_HEIGHT, STAGE_WIDTH, TICKS_PER_SECOND } from "#engine/model/units";
import { clamp, contains, length, type Vector } from "#engine/physics/vector";
import { viewOf } from "../camera";
import type { Run } from "../run";
import { disturb, type Horde } from "./horde";
import type { HordeKind } from "./horde-kinds";

/** Within this many pixels of its range, an enemy turns from closing in to circling. */
const RANGE_SLACK = 40;
/** In pixels from the ship: nearer than this, one that swerves comes straight in. */
const STRIKE_RANGE = 70;
/** Eight paces a step apart, by id, so that a pack strings out. */
const PACE = { slowest: 0.93, step: 0.02 } as const;
const SIDES = [-1, 1] as const;
/** In pixels beyond the screen: where an enemy comes on, and how far it may fall behind. */
const RIM = 18;
const LEASH = 250;

/** Turns each enemy towards the ship as its kind does, and moves it. At a negative `haste`, all flee. */
export function chase(horde: Horde, ship: Vector, haste: number): void {
  const { count, x, y, vx, vy, kind, kinds } = horde;
  const { id, attackTimer, flashTimer } = horde.extra;
  const { x: shipX, y: shipY } = ship;

  for (let row = 0; row < count; row++) {
    const { speed, grip, swerve, range } = kinds[kind[row] as number] as HordeKind;
    const dx = shipX - (x[row] as number);
    const dy = shipY - (y[row] as number);
    const away = length(dx, dy) + 0.001;
    const serial = (id[row] as number) | 0;

    const inwards = range > 0 && haste > 0 ? clamp((away - range) / RANGE_SLACK, -1, 1) : 1;
    const veer = (away > STRIKE_RANGE ? swerve : 0) + 1 - Math.abs(inwards);
    const sideways = veer * (SIDES[(serial >> 3) & 1] as number);
    const pace = (speed / TICKS_PER_SECOND) * haste * (PACE.slowest + (serial & 7) * PACE.step);
    const scale = pace / (away * length(inwards, sideways));
    const turn = attackTimer[row] === 0 ? grip : 0;

    (vx[row] as number) += ((dx * inwards - dy * sideways) * scale - (vx[row] as number)) * turn;
    (vy[row] as number) += ((dy * inwards + dx * sideways) * scale - (vy[row] as number)) * turn;
    (x[row] as number) += vx[row] as number;
    (y[row] as number) += vy[row] as number;
    if ((flashTimer[row] as number) > 0) (flashTimer[row] as number)--;
  }
  disturb(horde);
}

/** An enemy that is left far behind comes on again from the other side. One that flies straight has gone. */
export function recallStragglers(run: Run, horde: Horde): void {
  const field = viewOf(run.camera, LEASH);
  const middle = middleOfView(run);
  const { x, y } = horde;

  for (let row = horde.count - 1; row >= 0; row--) {
    if (contains(field, x[row] as number, y[row] as number)) continue;

    const ahead = onRim(run, { x: middle.x - (x[row] as number), y: middle.y - (y[row] as number) });
    x[row] = ahead.x;
    y[row] = ahead.y;
    if (horde.kindOf(row).grip === 0) horde.remove(row);
  }
  disturb(horde);
}

export function middleOfView({ camera }: Run): Vector {
  return { x: camera.x + STAGE_WIDTH / 2, y: camera.y + STAGE_HEIGHT / 2 };
}

/** The spot just off the screen that lies this way from its middle, or so many pixels further off. */
export function onRim(run: Run, way: Vector, further = 0): Vector {
  const { x, y } = middleOfView(run);
  const scale = Math.min(
    (STAGE_WIDTH / 2 + RIM + further) / Math.abs(way.x),
    (STAGE_HEIGHT / 2 + RIM + further) / Math.abs(way.y),
  );
  return { x: x + way.x * scale, y: y + way.y * scale };
}

import { type Circle, MISS, type Sweep, sweepCircle } from "#engine/physics/collider";
import { contains, length, type Vector } from "#engine/physics/vector";
import { viewOf } from "../camera";
import type { Target, Targets } from "../player/targets";
import { scatterFlak } from "../player/weapons/flak";
import type { Run } from "../run";
import { wound } from "./casualties";
import { gridOf } from "./horde";
import type { Onslaught } from "./onslaught";

/** In pixels. The search for the nearest starts with a circle this small, and doubles it until it finds one. */
const FIRST_LOOK = 24;
/** In pixels: a gun that aims itself turns to an elite when nothing else is this near. */
const ELBOW_ROOM = 60;
const SIGHT = 400;
const TICKS_BETWEEN_FLAK = 12;

/** Written over by each search. */
const area: Circle = { x: 0, y: 0, radius: 0 };
const found = { row: 0, id: 0, x: 0, y: 0, vx: 0, vy: 0 };

/** The horde, as the ship's weapons find and hurt it: through its grid. */
export class HordeTargets implements Targets {
  contact: number = MISS;

  constructor(
    private readonly run: Run,
    private readonly onslaught: Onslaught,
  ) {}

  nearest(point: Vector, range: number, except = 0): Target | null {
    area.x = point.x;
    area.y = point.y;

    for (let look = Math.min(FIRST_LOOK, range); look < 2 * range; look *= 2) {
      area.radius = Math.min(look, range);
      const row = this.nearestInArea(except);
      if (row >= 0) return this.targetAt(row);
    }
    return null;
  }

  threat(from: Vector): Target | null {
    const { horde } = this.onslaught;
    const view = viewOf(this.run.camera);
    const elite = gridOf(horde)
      .elites()
      .find((row) => contains(view, horde.x[row] as number, horde.y[row] as number));

    if (elite === undefined) return this.nearest(from, SIGHT);
    return this.nearest(from, ELBOW_ROOM) ?? this.targetAt(elite);
  }

  firstAlong(path: Sweep, except: number): Target | null {
    const rows = gridOf(this.onslaught.horde).found;
    let first = -1;
    this.contact = MISS;

    for (let index = this.gatherAlong(path) - 1; index >= 0; index--) {
      const fraction = this.contactWith(rows[index] as number, path, except);
      if (fraction >= this.contact) continue;
      first = rows[index] as number;
      this.contact = fraction;
    }
    return first < 0 ? null : this.targetAt(first);
  }

  strike(target: Target, damage: number): void {
    this.strikeRow((target as typeof found).row, damage);
  }

  strikeAlong(path: Sweep, damage: number, except = 0): void {
    const rows = gridOf(this.onslaught.horde).found;

    for (let index = this.gatherAlong(path) - 1; index >= 0; index--) {
      const row = rows[index] as number;
      if (this.contactWith(row, path, except) !== MISS) this.strikeRow(row, damage);
    }
  }

  /** Flak rests between bursts, or each wreck would set off the next until none was left. */
  private strikeRow(row: number, damage: number): void {
    const { run, onslaught } = this;
    if (!wound(run, onslaught, row, damage) || run.tick < onslaught.nextFlakTick) return;

    onslaught.nextFlakTick = run.tick + TICKS_BETWEEN_FLAK;
    scatterFlak(run, onslaught.horde.circleOf(row));
  }

  private nearestInArea(except: number): number {
    const { horde } = this.onslaught;
    const grid = gridOf(horde);
    const view = viewOf(this.run.camera);
    let nearest = -1;
    let least = Number.POSITIVE_INFINITY;

    for (let index = grid.gather(area) - 1; index >= 0; index--) {
      const row = grid.found[index] as number;
      const x = horde.x[row] as number;
      const y = horde.y[row] as number;
      const gap = length(x - area.x, y - area.y) - horde.kindOf(row).radius;
      if (gap >= least || horde.extra.id[row] === except || !contains(view, x, y)) continue;
      nearest = row;
      least = gap;
    }
    return nearest;
  }

  /** Gathers those in the least circle that holds the whole move. */
  private gatherAlong({ x, y, dx, dy, radius }: Sweep): number {
    area.x = x + dx / 2;
    area.y = y + dy / 2;
    area.radius = radius + length(dx, dy) / 2;
    return gridOf(this.onslaught.horde).gather(area);
  }

  private contactWith(row: number, path: Sweep, except: number): number {
    const { horde } = this.onslaught;
    if (horde.extra.id[row] === except) return MISS;
    return sweepCircle(path, horde.x[row] as number, horde.y[row] as number, horde.kindOf(row).radius);
  }

  private targetAt(row: number): Target {
    const { x, y, vx, vy, extra } = this.onslaught.horde;
    found.row = row;
    found.id = extra.id[row] as number;
    found.x = x[row] as number;
    found.y = y[row] as number;
    found.vx = vx[row] as number;
    found.vy = vy[row] as number;
    return found;
  }
}

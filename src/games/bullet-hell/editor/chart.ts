import { stillGame } from "#engine/editor/still-game";
import { quidAt, quidIndex, quidsAround } from "#engine/physics/quid-grid";
import { type Box, clamp, type Vector } from "#engine/physics/vector";
import { bulletHell } from "../game";
import { followShip } from "../model/camera";
import type { Run } from "../model/run";
import { fillAround } from "../model/sector/generator";
import type { Hunt } from "../model/sector/hunt";
import { QUID_HEIGHT, QUID_WIDTH } from "../model/sector/sector-plan";
import type { SectorTable } from "../model/sector/sector-table";

/** The editor's world, on which the chart is drawn. Close up, it holds one QUID. */
export const PAGE: Box = { x: 0, y: 0, width: QUID_WIDTH, height: QUID_HEIGHT };
/** The most QUIDs that the page holds each way. A larger map scrolls under it, and so costs no more. */
const WINDOW = 12;
/** In QUIDs from the middle: nothing further out is dealt or drawn, however large the view. */
const FURTHEST = 9;
/** The fraction of the page that a whole map takes. */
const FIT = 0.94;

/** One map as the game deals it, and the part of it that lies on the page. */
export class Chart {
  readonly run: Run;
  readonly hunt: Hunt;
  isClose = false;
  /** The point of the map that is wanted in the middle of the page. */
  private focus: Vector;

  /** It goes on looking where `previous` did, unless the start has moved. */
  constructor(table: SectorTable, seed: string, previous?: Chart) {
    this.run = stillGame(bulletHell.mode, table, seed);
    this.hunt = this.run.hunt as Hunt;

    const { start } = this.hunt.plan;
    const old = previous?.hunt.plan.start;
    this.focus = previous && old?.x === start.x && old.y === start.y ? previous.focus : start;
    this.isClose = previous?.isClose ?? false;
  }

  /** The page's pixels to one of the map's. */
  get scale(): number {
    const { columns, rows } = this.run.space.layout;
    return this.isClose ? 1 : FIT / Math.min(WINDOW, Math.max(columns, rows));
  }

  get isWhole(): boolean {
    const { width, height } = this.run.space;
    return width * this.scale <= PAGE.width && height * this.scale <= PAGE.height;
  }

  /** The focus, or as near to it as leaves the page full of map. */
  get middle(): Vector {
    const { space } = this.run;
    const confine = (wish: number, page: number, map: number): number => {
      const half = Math.min(map, (FIT * page) / this.scale) / 2;
      return clamp(wish, half, map - half);
    };
    return {
      x: confine(this.focus.x, PAGE.width, space.width),
      y: confine(this.focus.y, PAGE.height, space.height),
    };
  }

  lookAt(point: Vector): void {
    this.focus = point;
  }

  toPage({ x, y }: Vector, { middle, scale }: Pick<Chart, "middle" | "scale"> = this): Vector {
    return { x: PAGE.width / 2 + (x - middle.x) * scale, y: PAGE.height / 2 + (y - middle.y) * scale };
  }

  toMap({ x, y }: Vector): Vector {
    const { middle, scale } = this;
    return { x: middle.x + (x - PAGE.width / 2) / scale, y: middle.y + (y - PAGE.height / 2) / scale };
  }

  /** The part of the map that is drawn. */
  get window(): Box {
    const { x, y } = this.middle;
    const reach = { x: FURTHEST * QUID_WIDTH, y: FURTHEST * QUID_HEIGHT };
    return { x: x - reach.x, y: y - reach.y, width: 2 * reach.x, height: 2 * reach.y };
  }

  /** Has the generator fill whatever of the window is still empty. */
  deal(): void {
    const { space } = this.run;
    const { plan } = this.hunt;
    for (const quid of quidsAround(space.layout, quidAt(space.layout, this.middle), FURTHEST)) {
      const corner = { x: quid.column * QUID_WIDTH, y: quid.row * QUID_HEIGHT };
      if (!plan.filled[quidIndex(space.layout, quid)]) fillAround(space, plan, corner);
    }
  }
}

/** Puts the ship of a new run on the free spot nearest to a point of its map. */
export function startAt(run: Run, point: Vector): void {
  fillAround(run.space, (run.hunt as Hunt).plan, point);
  bulletHell.mode.place(run, point);
  followShip(run, 1);
}

import type { Inspection } from "#engine/model/sprites";
import { disc } from "#engine/physics/collider";
import { quidAt, quidsApart, quidsAround } from "#engine/physics/quid-grid";
import type { Vector } from "#engine/physics/vector";
import { standingBoss } from "./bosses";
import { CORE_RADIUS, HULL_RADIUS } from "./player/ship";
import type { Run } from "./run";

/** The awake bodies, and the QUIDs up to two steps away: the nine, and the sleeping ring round them. */
export function inspect(run: Run): Inspection {
  const { ship } = run;
  const { layout, solids, enemies, mines } = run.space;
  const { quidWidth: width, quidHeight: height } = layout;
  const here = quidAt(layout, ship);
  const own = [HULL_RADIUS, CORE_RADIUS].map((radius) => ({ x: ship.x, y: ship.y, shape: disc(radius) }));

  return {
    bodies: [
      ...own,
      ...solids.around(ship),
      ...enemies.around(ship),
      ...mines.around(ship),
      ...standingBoss(run),
    ],
    regions: quidsAround(layout, here, 2).map((quid) => ({
      x: quid.column * width,
      y: quid.row * height,
      width,
      height,
      label: `QUID ${quid.column},${quid.row}`,
      active: quidsApart(quid, here) <= 1,
    })),
    placeName(point: Vector): string {
      const { column, row } = quidAt(layout, point);
      return `QUID ${column},${row}`;
    },
  };
}

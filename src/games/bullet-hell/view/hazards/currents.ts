import { hash } from "#engine/art/noise";
import { STAGE_HEIGHT, STAGE_WIDTH, TICKS_PER_SECOND } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { CURRENT_SPEED, middleOf, RIVER, type River, strengthAt, wayOf } from "../../model/hazards/currents";
import { type Plan, QUID_HEIGHT, QUID_WIDTH } from "../../model/sector/sector-plan";

/** In pixels: a river's bed is drawn in slices this wide, and each of its lanes has a ripple in every such stretch. */
const SLICE = 4;
const STRETCH = 58;
const LANES: readonly number[] = [-40, -27, -13, 0, 13, 27, 40];
const HALF_BED: number = RIVER.halfWidth - 6;
/** A slice is the water and its two banks. */
const BED: readonly Record<"aside" | "depth" | "alpha", number>[] = [
  { aside: -HALF_BED, depth: 2 * HALF_BED, alpha: 0.2 },
  { aside: -HALF_BED, depth: 2, alpha: 0.45 },
  { aside: HALF_BED - 2, depth: 2, alpha: 0.45 },
];

/** The part of a river that crosses the screen. */
interface Reach extends River {
  readonly isUpright: boolean;
  readonly from: number;
  readonly to: number;
}

export function drawCurrents(painter: Painter, plan: Plan, { camera, time }: RenderContext): void {
  const { rows, columns } = plan.table;
  const level = { isUpright: false, spacing: QUID_HEIGHT, from: camera.x, to: camera.x + STAGE_WIDTH };
  const upright = { isUpright: true, spacing: QUID_WIDTH, from: camera.y, to: camera.y + STAGE_HEIGHT };
  const reaches = [
    ...bordersAcross(camera.y, STAGE_HEIGHT, QUID_HEIGHT, rows).map((border) => ({ ...level, border })),
    ...bordersAcross(camera.x, STAGE_WIDTH, QUID_WIDTH, columns).map((border) => ({ ...upright, border })),
  ];

  for (const reach of reaches) drawBed(painter, plan, reach);
  for (const reach of reaches) drawRipples(painter, plan, reach, time);
}

function bordersAcross(from: number, size: number, spacing: number, quids: number): number[] {
  const margin = RIVER.halfWidth + RIVER.meander;
  const first = Math.max(1, Math.ceil((from - margin) / spacing));
  const last = Math.min(quids - 1, Math.floor((from + size + margin) / spacing));
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

function pointOn(reach: Reach, along: number, aside: number): Vector {
  const across = middleOf(reach, along) + aside;
  return reach.isUpright ? { x: across, y: along } : { x: along, y: across };
}

function drawBed(painter: Painter, plan: Plan, reach: Reach): void {
  for (let along = Math.floor(reach.from / SLICE) * SLICE; along < reach.to; along += SLICE) {
    const middle = pointOn(reach, along, 0);
    const strength = strengthAt(plan, middle);
    const across = Math.round(reach.isUpright ? middle.x : middle.y);

    for (const { aside, depth, alpha } of BED) {
      if (reach.isUpright) painter.rect(across + aside, along, depth, SLICE, "ocean5", alpha * strength);
      else painter.rect(along, across + aside, SLICE, depth, "ocean5", alpha * strength);
    }
  }
}

/** They move as fast as the current does. Those in the middle are arrowheads, so that a still picture shows its way. */
function drawRipples(painter: Painter, plan: Plan, reach: Reach, time: number): void {
  const way = wayOf(reach);
  const carried = way * time * CURRENT_SPEED * TICKS_PER_SECOND;

  for (const aside of LANES) {
    for (
      let ripple = Math.floor((reach.from - carried) / STRETCH) - 1;
      ripple * STRETCH + carried < reach.to + STRETCH;
      ripple++
    ) {
      const chance = aside === 0 ? 0 : hash(ripple, aside, reach.border);
      const along = (ripple + chance) * STRETCH + carried;
      const head = pointOn(reach, along, aside);
      const alpha = strengthAt(plan, head) * (0.75 - Math.abs(aside) / 100);

      if (aside !== 0)
        painter.line(pointOn(reach, along - way * (10 + 16 * chance), aside), head, "ocean6", alpha);
      else
        for (const wing of [-6, 6])
          painter.line(pointOn(reach, along - way * 7, wing), head, "ocean6", alpha, 2);
    }
  }
}

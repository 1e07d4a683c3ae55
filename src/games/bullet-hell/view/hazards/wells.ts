import { hash } from "#engine/art/noise";
import { pointAlong, TURN } from "#engine/physics/trig";
import { lerp, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { viewOf } from "../../model/camera";
import { WELL_CORE, WELL_REACH, type Well } from "../../model/hazards/wells";
import type { Run } from "../../model/run";

const SPECKS = 46;
const SECONDS_TO_FALL = 2.6;

/** A whirl of gas, the rim of its pull, and specks that spiral in as a ship would. */
export function drawWells(painter: Painter, { space, camera }: Run, { time }: RenderContext): void {
  for (const well of space.wells.across(viewOf(camera))) {
    const { x, y, whirl } = well;
    painter.sprite("bullet-hell/well-whirl", x, y, {
      rotation: whirl * time * 0.8,
      scaleX: whirl,
      alpha: 0.6,
    });
    painter.ring(well, WELL_REACH, "sea", 0.4);

    for (let speck = 0; speck < SPECKS; speck++) {
      const fallen = (time / SECONDS_TO_FALL + hash(speck, 0)) % 1;
      const head = speckAt(well, speck, fallen);
      painter.line(
        speckAt(well, speck, Math.max(0, fallen - 0.06)),
        head,
        "steelLight",
        0.7 * Math.sqrt(fallen),
      );
    }
  }
}

function speckAt(well: Well, speck: number, fallen: number): Vector {
  const depth = fallen ** 1.6;
  const angle = (speck * TURN) / SPECKS + well.whirl * 1.6 * depth * depth;
  return pointAlong(well, angle + well.whirl * 0.5 * depth, lerp(WELL_REACH, WELL_CORE, depth));
}

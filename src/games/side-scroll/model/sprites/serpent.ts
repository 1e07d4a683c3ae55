import type { Sprite } from "#engine/model/sprites";
import { angleTo } from "#engine/physics/trig";
import { clamp, type Vector } from "#engine/physics/vector";
import { depthOf } from "../course";
import { mouthOf } from "../phases/leaving";
import type { Run } from "../run";
import { behindHead, pointOnBody, SEGMENTS } from "../serpent/body";
import { isSlain, segmentsLeft } from "../serpent/downfall";
import type { Serpent } from "../serpent/serpent";

/** A portal starts to squeeze it from this far off, in pixels. */
const SQUEEZE = 70;
/** The segments at the end that taper into a tail. */
const TAIL = 6;

/** Tail first, so that each part lies over the one behind it. */
export function serpentSprites(serpent: Serpent, run: Run): Sprite[] {
  if (isSlain(run)) return [];

  const sprites: Sprite[] = [];
  const spine = (behind: number): Vector => pointOnBody(serpent, run, behind, (depth) => roomAt(run, depth));
  const part = (sheet: string, behind: number, frame: number, taper: number): Sprite => {
    const at = spine(behind);
    const size = taper * roomAt(run, depthOf(run.level.course, at));
    const rotation = behind > 0 ? angleTo(at, spine(behind - 1)) : serpent.rotation;
    return {
      sheet,
      layer: "player",
      x: at.x,
      y: at.y,
      vx: serpent.vx,
      vy: serpent.vy,
      frame,
      rotation,
      scaleX: size,
      scaleY: size,
    };
  };

  for (let segment = segmentsLeft(run) - 1; segment >= 0; segment--) {
    const taper = Math.min(1, (SEGMENTS - segment) / TAIL);
    sprites.push(part("serpent/segment", behindHead(segment), run.tick / 12 - segment, taper));
  }
  return [...sprites, part("serpent/head", 0, run.tick / 9, 1)];
}

/** From 1 in the open to 0 in the mouth of a portal that it is diving through. */
function roomAt(run: Run, depth: number): number {
  const dives = (run.phase === "leaving" || run.phase === "won") && run.level.exit.look === "portal";
  return dives ? Math.sqrt(clamp((depthOf(run.level.course, mouthOf(run)) - depth) / SQUEEZE, 0, 1)) : 1;
}

import type { Sprite } from "#engine/model/sprites";
import { angleTo, sin } from "#engine/physics/trig";
import { clamp, type Vector } from "#engine/physics/vector";
import { depthOf, HEADINGS, pointAt } from "../course";
import { mouthOf } from "../phases/leaving";
import type { Run } from "../run";
import type { Serpent } from "../serpent/serpent";

const SEGMENTS = 24;
// In pixels.
const NECK = 38;
const SPACING = 20;
const SWAY = 20;
/** A portal starts to squeeze it from this far off. */
const SQUEEZE = 70;
/** The segments at the end that taper into a tail. */
const TAIL = 6;

/** Tail first, so that each part lies over the one behind it. */
export function serpentSprites(serpent: Serpent, run: Run): Sprite[] {
  const sprites: Sprite[] = [];
  const part = (sheet: string, behind: number, frame: number, taper: number): Sprite => {
    const at = spine(serpent, run, behind);
    const size = taper * roomAt(run, depthOf(run.level.course, at));
    const rotation = behind > 0 ? angleTo(at, spine(serpent, run, behind - 1)) : serpent.rotation;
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

  for (let segment = SEGMENTS - 1; segment >= 0; segment--) {
    const taper = Math.min(1, (SEGMENTS - segment) / TAIL);
    sprites.push(part("serpent/segment", NECK + segment * SPACING, run.tick / 12 - segment, taper));
  }
  return [...sprites, part("serpent/head", 0, run.tick / 9, 1)];
}

/** The point of its body so many pixels behind the head. A wave runs down it. */
function spine(serpent: Serpent, run: Run, behind: number): Vector {
  const { course } = run.level;
  const depth = depthOf(course, serpent) + serpent.feint - behind;
  const sway = SWAY * clamp(behind / (4 * SPACING), 0.15, 1) * roomAt(run, depth);
  return pointAt(course, depth, serpent[HEADINGS[course].across] + sway * sin(run.tick / 13 - behind / 42));
}

/** From 1 in the open to 0 in the mouth of a portal that it is diving through. */
function roomAt(run: Run, depth: number): number {
  const dives = (run.phase === "leaving" || run.phase === "won") && run.level.exit.look === "portal";
  return dives ? Math.sqrt(clamp((depthOf(run.level.course, mouthOf(run)) - depth) / SQUEEZE, 0, 1)) : 1;
}

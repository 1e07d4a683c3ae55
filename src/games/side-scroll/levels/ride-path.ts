// A ride's path, as its line gives it: a step across and a step up for each leg, in tiles.

import { type Line, quote } from "#engine/formats/line";
import type { Vector } from "#engine/physics/vector";

export const MOST_LEGS = 24;
const LONGEST_LEG = 200;

function numbersOf(text: string): number[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
}

/** Each corner after the first, counted from the first. */
export function cornersOf(text: string): Vector[] {
  const steps = numbersOf(text);
  const corners: Vector[] = [];
  for (let at = 0; at + 1 < steps.length; at += 2) {
    const { x, y } = corners.at(-1) ?? { x: 0, y: 0 };
    corners.push({ x: x + (steps[at] as number), y: y + (steps[at + 1] as number) });
  }
  return corners;
}

/** A corner that lies on the one before it is left out. */
export function printCorners(corners: readonly Vector[]): string {
  return corners
    .map(({ x, y }, at) => `${x - (corners[at - 1]?.x ?? 0)} ${y - (corners[at - 1]?.y ?? 0)}`)
    .filter((leg) => leg !== "0 0")
    .join(", ");
}

export function checkPath(text: string, line: Line): void {
  const steps = numbersOf(text);
  if (steps.length === 0 || steps.length % 2 !== 0 || !steps.every(Number.isInteger))
    line.fail(
      `the path must be pairs of whole numbers, across and up, such as "12 0, 6 4", not ${quote(text)}`,
    );
  if (steps.length > 2 * MOST_LEGS) line.fail(`a path has at most ${MOST_LEGS} legs`);
  if (steps.some((step) => Math.abs(step) > LONGEST_LEG))
    line.fail(`a leg of the path goes at most ${LONGEST_LEG} tiles each way`);
}

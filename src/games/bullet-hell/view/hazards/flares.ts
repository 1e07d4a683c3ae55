import { noise } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import { STAGE_HEIGHT } from "#engine/model/units";
import { clamp, type Vector } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { circleRound, viewOf } from "../../model/camera";
import {
  acrossOf,
  alongOf,
  FLARE_HALF_DEPTH,
  FLARE_SPEED,
  FLARE_WARNING,
  type Flare,
  halfWidthAt,
  isInShadow,
  pointOf,
  SHADOW_LENGTH,
  type Shadow,
  shadowOf,
} from "../../model/hazards/flares";
import type { Run } from "../../model/run";

/** In pixels: the wall is drawn as tongues of flame this wide. */
const TONGUE = 4;
const LONGEST_FLAME = 90;
/** In pixels: a shadow is drawn in slices this long. */
const SHADOW_SLICE = 9;
/** From a tongue's tail to its tip: the most that each colour trails behind the wall's front. */
const FLAME: readonly (readonly [colour: Colour, length: number, alpha: number])[] = [
  ["red", LONGEST_FLAME, 0.3],
  ["amberDark", 48, 0.7],
  ["amber", 26, 1],
  ["amberLight", 11, 1],
];
const GLARE_BANDS = 8;

/** The light swells, and each rock's shadow is marked out as a shelter. */
export function drawShadows(painter: Painter, run: Run, flare: Flare, { time }: RenderContext): void {
  const heat = heatOf(run, flare);
  painter.fill("amberDark", 0.2 * heat);

  const edge = heat * pulse(time, 8, 0.15) * 0.6;
  for (const shadow of shadowsShown(run, flare)) {
    const { from, middle } = shadow;
    const to = from + SHADOW_LENGTH;
    const corner = (along: number, side: number): Vector =>
      pointOf(flare, along, middle + side * halfWidthAt(shadow, along));

    for (let along = from; along < to; along += SHADOW_SLICE) {
      const width = 2 * halfWidthAt(shadow, along + SHADOW_SLICE / 2);
      painter.line(corner(along, 0), corner(along + SHADOW_SLICE, 0), "ocean1", 0.8 * heat, width);
    }
    for (const side of [-1, 1]) painter.line(corner(from, side), corner(to, side), "cyan", edge);
    painter.line(corner(to, -1), corner(to, 1), "cyan", edge);
  }
}

/** The glare on the sun's side, and then the wall of fire, with a gap wherever it is in a shadow. */
export function drawFlare(
  painter: Painter,
  run: Run,
  flare: Flare,
  { camera, time, lag }: RenderContext,
): void {
  for (let band = 1; band <= GLARE_BANDS; band++)
    painter.rect(
      camera.x,
      camera.y,
      band * band * pulse(time, 5, 0.1),
      STAGE_HEIGHT,
      "amber",
      0.06 * heatOf(run, flare),
    );
  if (flare.warning > 0) return;

  const screen = circleRound(viewOf(camera));
  const front = flare.front - FLARE_SPEED * lag;
  const shadows = shadowsShown(run, flare);
  const isShaded = (along: number, across: number): boolean =>
    shadows.some((shadow) => isInShadow(shadow, along, across));
  const first = Math.floor((acrossOf(flare, screen) - screen.radius) / TONGUE) * TONGUE;

  painter.lightLine(
    pointOf(flare, front, first),
    pointOf(flare, front, first + 2 * screen.radius),
    "amber",
    64,
  );
  for (let across = first; across < first + 2 * screen.radius; across += TONGUE) {
    if (isShaded(front, across)) continue;

    // A tongue that has just left a shadow trails no flame back into it.
    let room = 0;
    while (room < LONGEST_FLAME && !isShaded(front - room, across)) room += SHADOW_SLICE;
    const lick = 0.45 + 0.55 * noise(across / 9, time * 14);
    const tip = front + FLARE_HALF_DEPTH * lick;
    for (const [colour, length, alpha] of FLAME) {
      const tail = pointOf(flare, tip - Math.min(room, length * lick), across);
      painter.line(tail, pointOf(flare, tip, across), colour, alpha, TONGUE);
    }
  }
}

/** It rises in the first half second of the warning, and dies away once the wall has passed. */
function heatOf({ ship }: Run, flare: Flare): number {
  if (flare.warning > 0) return Math.min(1, (FLARE_WARNING - flare.warning) / 30);
  return clamp((400 - flare.front + alongOf(flare, ship)) / 300, 0, 1);
}

function shadowsShown({ space, camera }: Run, flare: Flare): Shadow[] {
  return space.solids.across(viewOf(camera, SHADOW_LENGTH)).map((solid) => shadowOf(flare, solid));
}

import type { Vector } from "../../physics/vector";
import type { Painter } from "../painter";
import { type BackdropLayer, band, field, landmark, shootingStar, twinkles } from "./backdrop-layer";

export const BACKDROP_NAMES = [
  "farside",
  "moonbase",
  "arena",
  "nebula-teal",
  "nebula-ember",
  "nebula-violet",
  "nebula-green",
  "nebula-grey",
  "nebula-blue",
  "void",
  "lunar",
  "mars",
  "europa",
  "europa-veiled",
  "rift",
] as const;
export type BackdropName = (typeof BACKDROP_NAMES)[number];

/** A nebula brings its own far stars. */
function deepSpace(gas: string, drift: number): BackdropLayer[] {
  return [field(gas, { parallax: 0.018, drift }), twinkles({ parallax: 0.026, drift: drift * 2 })];
}

/** The planet's parallax is so small that it stays in view across a whole sector. */
function openSpace(gas: string, world: string): BackdropLayer[] {
  return [
    ...deepSpace(gas, 1),
    landmark(world, 560, 250, { parallax: 0.036, haze: 0.2 }),
    field("common/stars-far", { parallax: 0.2, drift: 3 }),
  ];
}

/** `haze` veils Jupiter: the more, the more that is fought in front of it. */
function europa(haze: number): BackdropLayer[] {
  return [
    band("scenery/sky-europa", 0),
    field("common/stars-far", { parallax: 0.008 }),
    twinkles({ parallax: 0.014 }),
    landmark("scenery/jupiter", 470, 122, { parallax: 0.02, haze }),
    band("scenery/aurora", 110, { parallax: 0.04, drift: 3, alpha: 0.7 }),
    band("scenery/europa-far", 202, { parallax: 0.07, ground: "ocean4" }),
    band("scenery/city", 140, { parallax: 0.14, ground: "ocean3" }),
    band("scenery/europa-near", 232, { parallax: 0.34, ground: "ocean2" }),
  ];
}

/** Each backdrop's layers, from the farthest to the nearest. */
const BACKDROPS: Readonly<Record<BackdropName, readonly BackdropLayer[]>> = {
  farside: [
    ...deepSpace("scenery/gas-night", 1.5),
    shootingStar,
    landmark("scenery/earth", 552, 236),
    band("scenery/moon-limb", 250),
  ],
  moonbase: [
    ...deepSpace("scenery/gas-night", 1.5),
    landmark("scenery/earth-far", 572, 84, { haze: 0.8 }),
    band("scenery/lunar-far", 246),
    band("scenery/lunar-mid", 274),
    landmark("scenery/moonbase", 130, 292, { framesPerSecond: 1 }),
    band("scenery/moon-plain", 310),
  ],
  arena: [
    ...deepSpace("scenery/gas-night", 2),
    landmark("scenery/world-amber", 70, 20, { haze: 0.35 }),
    landmark("scenery/world-cyan", 570, 340, { haze: 0.35 }),
    field("common/stars-far", { drift: 9 }),
  ],
  "nebula-teal": openSpace("scenery/gas-teal", "scenery/ringed-teal"),
  "nebula-ember": openSpace("scenery/gas-ember", "scenery/world-molten"),
  "nebula-violet": openSpace("scenery/gas-violet", "scenery/world-dusk"),
  "nebula-green": openSpace("scenery/gas-green", "scenery/broken-wheel"),
  "nebula-grey": openSpace("scenery/gas-grey", "scenery/veiled-sun"),
  "nebula-blue": openSpace("scenery/gas-blue", "scenery/drained-star"),
  void: openSpace("scenery/gas-night", "scenery/galaxy"),
  lunar: [
    band("scenery/sky-lunar", 0),
    field("common/stars-far", { parallax: 0.008 }),
    twinkles({ parallax: 0.014 }),
    landmark("scenery/earth", 480, 104, { parallax: 0.02, haze: 0.64 }),
    band("scenery/lunar-far", 166, { parallax: 0.08, ground: "night2" }),
    band("scenery/lunar-mid", 230, { parallax: 0.18, ground: "space" }),
    band("scenery/lunar-near", 272, { parallax: 0.36, ground: "spaceDark" }),
  ],
  mars: [
    band("scenery/sky-mars", 0),
    field("common/stars-far", { parallax: 0.01, alpha: 0.6 }),
    landmark("scenery/ringed-dust", 220, 74, { parallax: 0.012 }),
    landmark("scenery/phobos", 490, 96, { parallax: 0.02, haze: 0.25 }),
    landmark("scenery/deimos", 410, 60, { parallax: 0.028 }),
    band("scenery/dust-clouds", 96, { parallax: 0.05, drift: 4, alpha: 0.8 }),
    band("scenery/mars-far", 166, { parallax: 0.08, ground: "ember4" }),
    band("scenery/mars-mid", 184, { parallax: 0.18, ground: "ember3" }),
    band("scenery/mars-near", 262, { parallax: 0.36, ground: "ember1" }),
  ],
  europa: europa(0.58),
  "europa-veiled": europa(0.8),
  rift: [
    band("scenery/sky-rift", 0),
    field("scenery/gas-violet", { parallax: 0.01, drift: 3, alpha: 0.3 }),
    landmark("scenery/maw", 430, 84, { parallax: 0.02, haze: 0.3 }),
    band("scenery/islands", 96, { parallax: 0.07, drift: 2 }),
    band("scenery/rift-far", 166, { parallax: 0.14, ground: "dusk3" }),
    band("scenery/rift-near", 252, { parallax: 0.36, ground: "dusk1" }),
  ],
};

/** How many of a planet's layers stand in front of its air. */
const NEAR_LAYERS = 2;

/**
 * Fills the stage, in screen space. Over a planet, `camera.y` is 0 at the bottom of the map and negative above, and
 * `drawAir` may colour the distance, against which the nearest layers then stand dark.
 */
export function drawBackdrop(
  painter: Painter,
  name: BackdropName,
  camera: Vector,
  time: number,
  drawAir?: () => void,
): void {
  const layers = BACKDROPS[name];
  for (const [depth, drawLayer] of layers.entries()) {
    if (depth === layers.length - NEAR_LAYERS) drawAir?.();
    drawLayer(painter, camera, time);
  }
}

import { type Bitmap, dither } from "./bitmap";
import { type Sheet, sheet } from "./sheet";

/** How far an atmosphere glows beyond the ground, in pixels. */
const HALO = 5;

/** A place on a planet: its ramp, and what it adds to the light. */
export type Ground = readonly [ramp: string, shine: number];

export interface Planet {
  readonly radius: number;
  /** The ground at a point of a map on which the visible face is the unit disc. */
  ground(x: number, y: number): Ground;
  /** The ramp of the glow around the lit limb. */
  readonly air?: string;
  /** Where the sun stands, as a point of the unit disc. At the top left unless given. */
  readonly sun?: readonly [x: number, y: number];
  /** The ramp of a tilted ring. */
  readonly ring?: string;
}

export function planet(world: Planet): Sheet {
  const { radius, ring } = world;
  const height = 2 * (radius + HALO);

  return sheet(ring ? Math.ceil(radius * 2.2) * 2 : height, height, 1, (bitmap) => {
    if (ring) paintRing(bitmap, radius, ring, -1);
    paintGlobe(bitmap, world);
    if (ring) paintRing(bitmap, radius, ring, 1);
  });
}

function paintGlobe(bitmap: Bitmap, { radius, ground, air, sun = [-0.66, -0.5] }: Planet): void {
  const [sunX, sunY] = sun;
  const sunZ = Math.sqrt(1 - sunX * sunX - sunY * sunY);
  const outer = radius + HALO;

  bitmap.ellipse(bitmap.width / 2, outer, outer, outer, (x, y, haloU, haloV) => {
    const u = (haloU * outer) / radius;
    const v = (haloV * outer) / radius;
    const altitude = (Math.sqrt(u * u + v * v) - 1) * radius;
    const sunward = u * sunX + v * sunY;

    if (air && altitude > -1.5) {
      const glow = (0.5 + 0.55 * sunward) * (1 - Math.max(0, altitude) / HALO) ** 1.5;
      if (glow > 0.12) return dither(air, glow, x, y, 0.3);
    }
    if (altitude > 0) return undefined;

    // A stereographic map squeezes its features towards the limb, as a real globe does.
    const z = Math.sqrt(1 - u * u - v * v);
    const [ramp, shine] = ground(u / (1 + z), v / (1 + z));
    const day = Math.max(0, sunward + z * sunZ + 0.12) ** 0.7;
    return dither(ramp, (0.1 + 0.72 * day) * (1 + shine), x, y, 0.4);
  });
}

/** `side` is -1 for the half behind the globe, and 1 for the half in front. */
function paintRing(bitmap: Bitmap, radius: number, ramp: string, side: number): void {
  bitmap.fill((x, y) => {
    const u = (x - bitmap.width / 2) / radius;
    const v = (y - bitmap.height / 2) / radius;
    const along = 0.96 * u - 0.28 * v;
    const across = (0.28 * u + 0.96 * v) * 4;
    const reach = Math.sqrt(along * along + across * across);
    if (across * side < 0 || reach < 1.35 || reach > 2.15 || Math.abs(reach - 1.86) < 0.05) return undefined;

    const isShadowed = side < 0 && along > 0 && along < 1.3;
    return dither(ramp, isShadowed ? 0 : 0.62 + 0.2 * Math.sin(reach * 13) - 0.12 * along, x, y, 0.3);
  });
}

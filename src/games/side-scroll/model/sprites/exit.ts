import type { Sprite } from "#engine/model/sprites";
import { polar } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Exit } from "../level";
import { CLIMAX, mouthOf, shipFlight } from "../phases/leaving";
import type { Run } from "../run";
import { riftFraction } from "../serpent/downfall";
import { shiverOf } from "./actor";

const RIFT_SCALE = 0.75;

/** The ship climbs at this angle, in radians. */
const CLIMB_ANGLE = -0.6;
/** Each segment's pixels across and up from the egg's foot, and its turn in radians. */
const HATCHLING_NECK: readonly (readonly [number, number, number])[] = [
  [14, 20, 2.4],
  [28, 36, 2],
  [36, 56, 1.7],
  [37, 77, 1.3],
  [28, 97, 0.7],
];

/** Each stands with the bottom row of its sheet on the exit's foot. */
const EXIT_SPRITES: Readonly<Record<Exit, (foot: Vector, run: Run) => Sprite[]>> = {
  portal,
  egg,
  spaceship,
};

export function exitSprites(run: Run): Sprite[] {
  return [...rift(run), ...EXIT_SPRITES[run.level.exit.look](run.level.exit, run)];
}

function rift(run: Run): Sprite[] {
  const size = RIFT_SCALE * riftFraction(run);
  const style = { rotation: -run.tick / 14, scaleX: size, scaleY: size };
  return size > 0 ? [{ sheet: "scenery/whirl", layer: "pickups", ...mouthOf(run), ...style }] : [];
}

function portal({ x, y }: Vector, { tick }: Run): Sprite[] {
  return [{ sheet: "serpent/portal", layer: "pickups", x, y: y - 32, frame: tick / 5 }];
}

function egg({ x, y }: Vector, run: Run): Sprite[] {
  const { tick, phase, phaseAge } = run;
  const isStirring = phase === "leaving";
  if (phase === "won") return hatchling(x, y, CLIMAX);
  if (isStirring && phaseAge >= CLIMAX) return hatchling(x, y, phaseAge - CLIMAX);

  const shiver = isStirring ? shiverOf(run) : 0;
  return [
    { sheet: "serpent/egg", layer: "pickups", x: x + shiver, y: y - 27, frame: tick / (isStirring ? 4 : 14) },
  ];
}

function spaceship({ x, y }: Vector, run: Run): Sprite[] {
  const { tick } = run;
  const flown = shipFlight(run);
  if (flown === 0) return [{ sheet: "serpent/spaceship", layer: "pickups", x, y: y - 29, frame: tick / 30 }];

  const rotation = CLIMB_ANGLE * Math.min(1, flown / 30);
  const climb = polar(CLIMB_ANGLE * 1.6, flown);
  const ship = { x: x + climb.x, y: y - 29 + climb.y };
  const tail = polar(rotation, -74);
  return [
    {
      sheet: "serpent/exhaust",
      layer: "effects",
      x: ship.x + tail.x,
      y: ship.y + tail.y + 2,
      rotation,
      frame: tick / 3,
    },
    { sheet: "serpent/spaceship-flying", layer: "effects", ...ship, rotation },
  ];
}

/** It rears out of its shell, and turns to look at who woke it. */
function hatchling(x: number, y: number, age: number): Sprite[] {
  const size = Math.min(1, 0.3 + age / 30);
  const part = (sheet: string, across: number, up: number, rotation: number): Sprite => ({
    sheet,
    layer: "pickups",
    x: x + across * size,
    y: y - up * size,
    frame: age / 9,
    rotation,
    scaleX: -size,
    scaleY: size,
  });

  return [
    ...HATCHLING_NECK.map(([across, up, rotation]) => part("serpent/segment", across, up, rotation)),
    part("serpent/head", -6, 104, -0.35),
  ];
}

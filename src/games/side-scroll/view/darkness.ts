// The dark of a dark level, drawn as runs of small black squares, which both renderers do alike.

import { pointAlong } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { middleOf } from "../model/astronaut/astronaut";
import type { ThingName } from "../model/level";
import type { Run } from "../model/run";
import { isHidden, isOn } from "../model/signals";
import { kindOf } from "../model/things/things";

interface Glow extends Vector {
  readonly radius: number;
}

// In pixels.
const CELL = 4;
const RADII = { astronaut: 116, exit: 110, serpent: 120, boss: 130, shot: 26, touchable: 30 } as const;
/** Whatever else can be touched glows faintly, so that nothing hurts unseen. */
const GLOWS: Readonly<Partial<Record<ThingName, number>>> = {
  lamp: 140,
  checkpoint: 84,
  crystal: 44,
  relic: 60,
  key: 56,
  fire: 80,
  blaze: 80,
  spring: 36,
  geyser: 36,
  platform: 52,
  ride: 70,
  sign: 40,
};
const SHADES = 4;
/** A light is whole out to about half of its radius. */
const CORE = 1.5;

let lit: Float32Array = new Float32Array(0);

/** In world space. */
export function drawDarkness(painter: Painter, run: Run): void {
  const { darkness } = run.level;
  if (darkness === 0) return;

  const corner = {
    x: Math.floor(painter.origin.x / CELL) * CELL,
    y: Math.floor(painter.origin.y / CELL) * CELL,
  };
  const [columns, rows] = [Math.ceil(painter.width / CELL) + 1, Math.ceil(painter.height / CELL) + 1];
  lit = lit.length === columns * rows ? lit.fill(0) : new Float32Array(columns * rows);
  for (const { x, y, radius } of glowsOf(run))
    shine({ x: (x - corner.x) / CELL, y: (y - corner.y) / CELL, radius: radius / CELL }, columns, rows);

  for (let row = 0; row < rows; row++) {
    const shadeAt = (column: number): number =>
      Math.max(0, SHADES - Math.round(SHADES * (lit[row * columns + column] as number)));
    for (let start = 0, column = 1; column <= columns; column++) {
      if (column < columns && shadeAt(column) === shadeAt(start)) continue;
      painter.rect(
        corner.x + start * CELL,
        corner.y + row * CELL,
        (column - start) * CELL,
        CELL,
        "black",
        (darkness * shadeAt(start)) / SHADES,
      );
      start = column;
    }
  }
}

/** In cells. */
function shine({ x, y, radius }: Glow, columns: number, rows: number): void {
  for (let row = Math.max(0, Math.floor(y - radius)); row < Math.min(rows, y + radius); row++) {
    for (let column = Math.max(0, Math.floor(x - radius)); column < Math.min(columns, x + radius); column++) {
      const near = 1 - ((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2) / radius ** 2;
      if (near > 0)
        lit[row * columns + column] = (lit[row * columns + column] as number) + CORE * near * near;
    }
  }
}

function glowsOf(run: Run): Glow[] {
  const { astronaut, level, serpent, boss, shots, actors } = run;
  const glow = ({ x, y }: Vector, radius: number, lift = 0): Glow => ({ x, y: y - lift, radius });
  const things = actors.flatMap((actor) => {
    const { name, text } = actor.thing;
    const radius = GLOWS[name] ?? (kindOf(actor.thing).shape || name === "sentry" ? RADII.touchable : 0);
    const isOut = !actor.isActive || isHidden(run, actor) || (name === "key" && isOn(run, text));
    return radius === 0 || isOut ? [] : glow(actor, radius, radius / 5);
  });

  return [
    glow(middleOf(astronaut), RADII.astronaut),
    glow(level.exit, RADII.exit, 30),
    ...(serpent ? [glow(pointAlong(serpent, serpent.rotation ?? 0, serpent.feint), RADII.serpent)] : []),
    ...(boss ? [glow(boss, RADII.boss, 30)] : []),
    ...Array.from({ length: shots.count }, (_, row) => glow(shots.circleOf(row), RADII.shot)),
    ...things,
  ];
}

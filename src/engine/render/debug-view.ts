import type { GameplayModel } from "../model/gameplay-model";
import { circlesOf } from "../physics/collider";
import type { Vector } from "../physics/vector";
import { LINE_HEIGHT } from "./font";
import type { Painter } from "./painter";

/** Drawing more bullets' colliders than this would slow the game. */
const MOST_BULLETS_CIRCLED = 1500;

export interface DebugFacts {
  readonly camera: Vector;
  /** On the stage. */
  readonly cursor: Vector;
  readonly frameMs: number;
  readonly workMs: number;
}

/** Colliders, regions and counts, over the game. */
export function drawDebugView(
  painter: Painter,
  model: GameplayModel,
  { camera, cursor, frameMs, workMs }: DebugFacts,
): void {
  const { bodies, regions = [], placeName } = model.mode.inspect(model.state);
  const { sprites, bullets } = model.getSprites();
  painter.origin = camera;

  for (const { x, y, width, height, label, active } of regions) {
    painter.border(x + 1, y + 1, width - 2, height - 2, active ? "green" : "steel");
    const corner = {
      x: Math.max(x, camera.x) + 6,
      y: Math.min(y + height, camera.y + painter.height - 40) - 14,
    };
    if (corner.x < x + width && corner.y > y)
      painter.text(label, corner.x, corner.y, { colour: active ? "green" : "steel" });
  }
  for (const circle of circlesOf(bodies)) painter.ring(circle, circle.radius, "greenLight");
  for (const { x, y, kind, kinds, count } of bullets) {
    for (let row = 0; row < Math.min(count, MOST_BULLETS_CIRCLED); row++) {
      painter.ring(
        { x: x[row] as number, y: y[row] as number },
        kinds[kind[row] as number]?.radius ?? 0,
        "amberLight",
      );
    }
  }

  painter.origin = { x: 0, y: 0 };
  const point = { x: Math.floor(camera.x + cursor.x), y: Math.floor(camera.y + cursor.y) };
  const lines = [
    `frame ${frameMs.toFixed(1)} ms, work ${workMs.toFixed(1)} ms`,
    `tick ${model.state.tick}, bodies ${bodies.length}`,
    `sprites ${sprites.length}, bullets ${bullets.reduce((sum, { count }) => sum + count, 0)}`,
    `cursor ${placeName?.(point) ?? `${point.x}, ${point.y}`}`,
  ];
  painter.panel(4, 56, 186, lines.length * LINE_HEIGHT + 7);
  for (const [index, line] of lines.entries())
    painter.text(line, 9, 61 + index * LINE_HEIGHT, { colour: "greenLight" });
}

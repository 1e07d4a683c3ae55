import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Space } from "../model/sector/space";

/** In pixels. The shade beyond the edge is wider than the camera ever shows. */
const BEYOND = 80;
const BEACON_SPACING = 32;

/** A fence of beacons along the map's edge, with darkness beyond. Only the stretch in view is drawn. */
export function drawMapEdge(
  painter: Painter,
  { width, height }: Space,
  { camera, time }: RenderContext,
): void {
  const gap = Math.min(
    camera.x,
    camera.y,
    width - camera.x - painter.width,
    height - camera.y - painter.height,
  );
  if (gap > BEACON_SPACING) return;

  painter.border(0, 0, width, height, "cyanDark");
  for (const left of [-BEYOND, width]) painter.rect(left, camera.y, BEYOND, painter.height, "black", 0.6);
  const shadeLeft = Math.max(0, camera.x);
  const shadeWidth = Math.min(width, camera.x + painter.width) - shadeLeft;
  for (const top of [-BEYOND, height]) painter.rect(shadeLeft, top, shadeWidth, BEYOND, "black", 0.6);

  const beacon = (x: number, y: number): void =>
    painter.sprite("common/glint-cyan", x, y, { frame: 2 + Math.sin(time * 4 + (x + y) / 50) * 1.9 });
  const across = { first: camera.x - BEACON_SPACING, last: camera.x + painter.width + BEACON_SPACING };
  const down = { first: camera.y - BEACON_SPACING, last: camera.y + painter.height + BEACON_SPACING };

  for (const y of [0, height])
    if (y > down.first && y < down.last) for (const x of beaconPositions(across, width)) beacon(x, y);
  for (const x of [0, width])
    if (x > across.first && x < across.last) for (const y of beaconPositions(down, height)) beacon(x, y);
}

/** Where the beacons stand in a stretch of an edge. */
function beaconPositions({ first, last }: { first: number; last: number }, edgeLength: number): number[] {
  const start = Math.max(0, Math.ceil(first / BEACON_SPACING));
  const count = Math.floor(Math.min(last, edgeLength) / BEACON_SPACING) - start + 1;
  return Array.from({ length: count }, (_, index) => (start + index) * BEACON_SPACING);
}

import { STAGE_WIDTH } from "#engine/model/units";
import { quidAt, quidIndex } from "#engine/physics/quid-grid";
import { clamp, contains, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { Run } from "../../model/run";
import { type Hunt, isGateOpen, UNSEEN, VISITED } from "../../model/sector/hunt";

/** The most QUIDs shown each way. A larger map scrolls under this window, so it costs no more to draw. */
const WINDOW = 10;
/** A QUID's size on the minimap, in pixels. */
const CELL = { width: 8, height: 5 } as const;
const MARGIN = 7;

export function drawMinimap(painter: Painter, { space, ship }: Run, hunt: Hunt, time: number): void {
  const { layout } = space;
  const here = quidAt(layout, ship);
  const columns = Math.min(WINDOW, layout.columns);
  const rows = Math.min(WINDOW, layout.rows);
  const firstColumn = clamp(here.column - WINDOW / 2, 0, layout.columns - columns);
  const firstRow = clamp(here.row - WINDOW / 2, 0, layout.rows - rows);
  const box = {
    x: STAGE_WIDTH - MARGIN - columns * CELL.width,
    y: MARGIN,
    width: columns * CELL.width,
    height: rows * CELL.height,
  };

  const onMap = ({ x, y }: Vector): Vector => ({
    x: box.x + (x / layout.quidWidth - firstColumn) * CELL.width,
    y: box.y + (y / layout.quidHeight - firstRow) * CELL.height,
  });

  painter.panel(box.x - 2, box.y - 2, box.width + 3, box.height + 3, "steelDark", 0.85);
  for (let column = 1; column < columns; column++)
    painter.rect(box.x + column * CELL.width - 1, box.y, 1, box.height - 1, "space");
  for (let row = 1; row < rows; row++)
    painter.rect(box.x, box.y + row * CELL.height - 1, box.width - 1, 1, "space");

  for (let row = 0; row < rows; row++) {
    const first = quidIndex(layout, { column: firstColumn, row: firstRow + row });
    for (let column = 0; column < columns; column++) {
      const known = hunt.minimap[first + column];
      if (known === UNSEEN) continue;

      const colour = known === VISITED ? "cyanDeep" : "spaceLight";
      painter.rect(
        box.x + column * CELL.width,
        box.y + row * CELL.height,
        CELL.width - 1,
        CELL.height - 1,
        colour,
      );
    }
  }
  for (const enemy of space.enemies.around(ship)) {
    const { x, y } = onMap(enemy);
    painter.rect(x - 0.5, y - 0.5, 1, 1, "pink");
  }

  for (const well of space.wells.around(ship)) {
    const { x, y } = onMap(well);
    painter.rect(x - 1, y - 1, 2, 2, "sea");
  }

  for (const site of hunt.plan.sites) {
    const { x, y } = onMap(site);
    if (!site.isDone && contains(box, x, y)) painter.rect(x - 2, y - 2, 3, 3, "green");
  }

  const gate = onMap(hunt.plan.gate);
  if (contains(box, gate.x, gate.y))
    painter.border(gate.x - 3, gate.y - 3, 5, 5, isGateOpen(hunt) && time % 0.6 < 0.3 ? "white" : "violet");
  const own = onMap(ship);
  painter.rect(own.x - 2, own.y - 2, 4, 4, "black");
  painter.rect(own.x - 1, own.y - 1, 2, 2, "cyanLight");
}

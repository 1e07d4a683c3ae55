import type { Painter } from "#engine/render/painter";
import { MINE_BLAST } from "../../model/hazards/mines";
import type { Run } from "../../model/run";
import { shownOf } from "../../model/sprites/bodies";

/** How near a mine may be passed. Once it is lit: how far it will blast, and a ring that grows out to that. */
export function drawMineRings(painter: Painter, run: Run): void {
  for (const mine of shownOf(run, run.space.mines)) {
    const { x, y, fuse, burnt } = mine;
    if (fuse === 0) {
      painter.sprite("bullet-hell/mine-trigger", x, y, { alpha: 0.6 });
      continue;
    }

    const progress = burnt / (burnt + fuse);
    painter.sprite("bullet-hell/mine-blast", x, y, { alpha: 0.15 + 0.25 * progress });
    painter.light(mine, "pink", 40, progress);
    painter.ring(mine, MINE_BLAST, "red", 0.95, 2);
    painter.ring(mine, MINE_BLAST * progress, "pinkLight", 0.7);
  }
}

import { hash } from "#engine/art/noise";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { fogAt, fogSeenAt } from "../../model/hazards/fog";
import type { Run } from "../../model/run";
import type { Hunt } from "../../model/sector/hunt";

/** In pixels, between puffs. Each is nearly twice as wide. */
const SPACING = 36;
/** What the lamp leaves of the fog, so that a ship in a bank still looks to be in one. */
const HAZE = 0.2;

/** Puffs that stir on the spot, each as dense as the fog is there, and the ship's lamp among them. */
export function drawFog(painter: Painter, run: Run, hunt: Hunt, { camera, time }: RenderContext): void {
  painter.light(run.ship, "white", 72, 0.45 * fogAt(hunt, run.ship));

  const firstColumn = Math.floor(camera.x / SPACING) - 1;
  const firstRow = Math.floor(camera.y / SPACING) - 1;

  for (let row = firstRow; row < firstRow + STAGE_HEIGHT / SPACING + 3; row++) {
    for (let column = firstColumn; column < firstColumn + STAGE_WIDTH / SPACING + 3; column++) {
      const chance = hash(column, row);
      const stir = time * 0.3 + chance * 40;
      const at = {
        x: (column + (row % 2) / 2) * SPACING + 15 * Math.cos(stir),
        y: row * SPACING + 11 * Math.sin(stir),
      };
      const fog = fogAt(hunt, at);
      if (fog === 0) continue;

      const alpha = 0.55 * Math.max(HAZE * fog, fogSeenAt(run, hunt, at));
      painter.sprite("bullet-hell/fog-puff", at.x, at.y, { frame: chance * 64, alpha });
    }
  }
}

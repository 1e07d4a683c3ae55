import { drawnAt } from "#engine/model/motion";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { isCrushing, isFloe } from "../../model/hazards/floes";
import type { Run } from "../../model/run";
import { shownOf } from "../../model/sprites/bodies";

/** In ticks: where a floe was so long ago, it leaves a fainter copy of itself. */
const WAKE: readonly number[] = [15, 10, 5];

/** A floe that is fast enough to crush has a bright wake. */
export function drawFloeWakes(painter: Painter, run: Run, { lag }: RenderContext): void {
  for (const floe of shownOf(run, run.space.solids).filter(isFloe)) {
    const { sheet, rotation } = floe;
    for (const ago of WAKE) {
      const { x, y } = drawnAt(floe, lag + ago);
      painter.sprite(sheet, x, y, { rotation, colour: "cyan", alpha: isCrushing(floe) ? 0.2 : 0.07 });
    }
  }
}

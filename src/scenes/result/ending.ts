import { scatter } from "#engine/art/noise";
import { wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { ResultScene } from "./result-scene";

const EMBERS = 46;

/** Game over, under rising embers. */
export class Ending extends ResultScene {
  constructor() {
    super("Ending");
  }

  protected emblem(): null {
    return null;
  }

  protected override music(): string {
    return "lose";
  }

  protected override paint(painter: Painter): void {
    super.paint(painter);

    for (let ember = 0; ember < EMBERS; ember++) {
      const height = wrap(scatter(ember, 0) + this.seconds * (0.04 + 0.08 * scatter(ember, 1)), 1);
      const x = scatter(ember, 2) * painter.width + Math.sin(this.seconds + ember) * 8;
      const size = ember % 3 === 0 ? 2 : 1;
      painter.rect(
        x,
        painter.height * (1 - height),
        size,
        size,
        ember % 2 ? "n" : "f",
        (1 - height) * this.seconds,
      );
    }
  }
}

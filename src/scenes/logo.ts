import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { clamp } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { FLASHES } from "#storage/settings";
import { element } from "#ui/element";
import { BaseScene } from "./base-scene";

/** In seconds. */
const LANDS_AT = 0.7;
const ENDS_AT = 3;
const LOGO_Y: number = STAGE_HEIGHT * 0.4;

export class Logo extends BaseScene {
  constructor() {
    super("Logo");
  }

  protected open(): void {
    // Browsers keep a page silent until a press, so the signature tune answers that press.
    const skip = (): void => this.report("done", "common.logo");
    this.mount({
      label: "Farside Arcade",
      className: "logo",
      content: [
        element("h1", { class: "unseen" }, "Farside Arcade"),
        element("p", { class: "blink" }, "Press anything"),
      ],
    });

    // A tap skips when it ends: if it skipped as it began, its click would land on the menu.
    for (const type of ["keydown", "click", "auxclick"])
      addEventListener(type, skip, { signal: this.signal });
  }

  protected override frame(): void {
    const isPadPressed = this.services.gamepads.pads.some(({ pressed }) => pressed.length > 0);
    if (isPadPressed || this.seconds > ENDS_AT) this.report("done");
  }

  protected override music(): null {
    return null;
  }

  protected override paint(painter: Painter): void {
    const { seconds } = this;
    const falling = 1 - clamp(seconds / LANDS_AT, 0, 1);
    const landed = Math.max(0, seconds - LANDS_AT);
    const centre = {
      x: STAGE_WIDTH / 2,
      y: LOGO_Y - 220 * falling ** 2 + Math.sin(landed * 14) * 6 * Math.exp(-landed * 6),
    };

    super.paint(painter);
    painter.fill("0", falling);
    if (landed > 0) painter.ring(centre, 420 * Math.sqrt(landed), "c", 0.8 - landed, 2);
    painter.sprite("common/logo", centre.x, centre.y);
    if (landed === 0) return;

    if (this.services.profile.get(FLASHES))
      painter.sprite("common/logo", centre.x, centre.y, { ink: "7", alpha: 1 - landed * 4 });
    const reach = painter.sizeOf("common/logo").width / 2;
    painter.sprite("common/glint-amber", centre.x - reach + landed * reach * 2, centre.y - 34, {
      frame: landed * 16,
      alpha: 8 - landed * 8,
    });
  }
}

import type Phaser from "phaser";
import { channelsOf, RGB } from "#engine/art/palette";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { SPRITES } from "#engine/render/sprite-texture";
import { FLASHES } from "#storage/settings";
import { element } from "#ui/element";
import { BaseScene } from "./base-scene";

const FALL_MS = 700;
const ENDS_AT_SECONDS = 3;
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

    this.dropLogo();

    // A tap skips when it ends: if it skipped as it began, its click would land on the menu.
    for (const type of ["keydown", "click", "auxclick"])
      addEventListener(type, skip, { signal: this.signal });
  }

  protected override frame(): void {
    const isPadPressed = this.services.gamepads.pads.some(({ pressed }) => pressed.length > 0);
    if (isPadPressed || this.seconds > ENDS_AT_SECONDS) this.report("done");
  }

  protected override music(): null {
    return null;
  }

  private dropLogo(): void {
    const letters = this.add.image(0, 0, SPRITES, "common/logo");
    const logo = this.add
      .container(STAGE_WIDTH / 2, LOGO_Y - 220, letters)
      .setSize(letters.width, letters.height)
      .setDepth(1);
    this.cameras.main.fadeIn(FALL_MS, ...channelsOf("black"));
    this.tweens.chain({
      targets: logo,
      tweens: [
        { y: LOGO_Y + 4, duration: FALL_MS, ease: "Quad.out", onComplete: (): void => this.land(logo) },
        { y: LOGO_Y, duration: 600, ease: "Elastic.out" },
      ],
    });
  }

  /** A ring spreads, the letters flash, and a glint runs along their top. */
  private land(logo: Phaser.GameObjects.Container): void {
    const { x, width } = logo;
    const ring = this.add.circle(x, LOGO_Y, 1).setStrokeStyle(2, RGB.cyan, 0.8);
    this.tweens.add({ targets: ring, radius: { value: 380, ease: "Quad.out" }, alpha: 0, duration: 800 });

    if (this.services.profile.get(FLASHES)) {
      const flash = this.add.image(0, 0, SPRITES, "common/logo").setBlendMode("ADD");
      logo.add(flash);
      this.tweens.add({ targets: flash, alpha: 0, duration: 250 });
    }

    const glint = this.add.image(x - width / 2, LOGO_Y - 34, SPRITES, "common/glint-amber").setDepth(1);
    this.tweens.add({
      targets: glint,
      x: x + width / 2,
      alpha: { value: 0, delay: 875, duration: 125 },
      duration: 1000,
      onUpdate: ({ elapsed }: Phaser.Tweens.Tween): void =>
        void glint.setFrame(`common/glint-amber:${Math.floor(elapsed / 60)}`),
    });
  }
}

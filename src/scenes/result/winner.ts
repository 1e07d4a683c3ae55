import { scatter } from "#engine/art/noise";
import type { Ink } from "#engine/art/palette";
import { STAGE_WIDTH } from "#engine/model/units";
import { Effects } from "#engine/render/effects";
import type { Painter } from "#engine/render/painter";
import { ResultScene } from "./result-scene";

const ROCKETS_PER_SECOND = 2.4;
const COLOURS: readonly (readonly Ink[])[] = [
  ["g", "h", "f"],
  ["c", "d", "b"],
  ["k", "l", "j"],
  ["u", "p", "7"],
];

/** A win, under fireworks. */
export class Winner extends ResultScene {
  private fireworks!: Effects;
  private rockets = 0;

  constructor() {
    super("Winner");
  }

  protected override open(): void {
    this.fireworks = new Effects(this.services.atlas);
    this.rockets = 0;
    super.open();
  }

  protected emblem(): HTMLElement {
    return this.spritePicture("common/trophy");
  }

  protected override music(): string {
    return "win";
  }

  protected override frame(ms: number): void {
    super.frame(ms);
    this.fireworks.advance(ms / 1000);
    if (this.seconds * ROCKETS_PER_SECOND < this.rockets) return;

    // They burst on each side in turn, where the panel does not hide them.
    const rocket = this.rockets++;
    const fromEdge = 20 + scatter(rocket, 0) * 110;
    const at = { x: rocket % 2 ? fromEdge : STAGE_WIDTH - fromEdge, y: 40 + scatter(rocket, 1) * 200 };
    const inks = COLOURS[rocket % COLOURS.length] ?? [];
    this.fireworks.sparks(at, { count: 70, inks, speed: 110, life: 1.5, gravity: 26, size: 3 });
    this.fireworks.animate("common/glint-amber", at, 0.25);
  }

  protected override paint(painter: Painter): void {
    super.paint(painter);
    this.fireworks.drawInWorld(painter);
  }
}

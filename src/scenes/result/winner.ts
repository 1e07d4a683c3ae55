import { hash } from "#engine/art/noise";
import { type Colour, SHADES } from "#engine/art/palette";
import { STAGE_WIDTH } from "#engine/model/units";
import { Effects } from "#engine/render/effects";
import { ResultScene } from "./result-scene";

const MS_BETWEEN_ROCKETS = 420;
const COLOURS: readonly (readonly Colour[])[] = [
  SHADES.amber,
  SHADES.cyan,
  SHADES.green,
  ["violet", "pinkLight", "white"],
];

/** A win, under fireworks. */
export class Winner extends ResultScene {
  private fireworks!: Effects;
  private rockets = 0;

  constructor() {
    super("Winner");
  }

  protected override open(): void {
    super.open();
    this.fireworks = this.add.existing(new Effects(this));
    this.rockets = 0;
    this.time.addEvent({ delay: MS_BETWEEN_ROCKETS, loop: true, callback: (): void => this.burstRocket() });
  }

  protected emblem(): HTMLElement {
    const { presentation, model } = this.match;
    return this.spritePicture(presentation.result(model.state).emblem ?? "common/trophy");
  }

  protected override music(): string {
    return "win";
  }

  protected override frame(ms: number): void {
    super.frame(ms);
    this.fireworks.advance(ms);
  }

  /** On each side in turn, where the panel does not hide it. */
  private burstRocket(): void {
    const rocket = this.rockets++;
    const fromEdge = 20 + hash(rocket, 0) * 110;
    const at = { x: rocket % 2 ? fromEdge : STAGE_WIDTH - fromEdge, y: 40 + hash(rocket, 1) * 200 };
    const colours = COLOURS[rocket % COLOURS.length] ?? [];
    this.fireworks.sparks(at, { count: 70, colours, speed: 110, life: 1.5, gravity: 26, size: 3 });
    this.fireworks.animate("common/glint-amber", at, 0.25);
  }
}

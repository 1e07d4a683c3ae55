import { seconds } from "#engine/model/units";
import { pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { Prop, PropLook } from "../model/props";

const FADE_TICKS: number = seconds(0.25);
/** A light is drawn as this many bars across its cone. */
const LIGHT_BARS = 48;

type Draw = (painter: Painter, prop: Prop, time: number, alpha: number) => void;

const LOOKS: Readonly<Record<PropLook, Draw>> = {
  mine(painter: Painter, { x, y, ticksLeft }: Prop, time: number): void {
    painter.sprite("bullet-hell/foundry-mine", x, y, { frame: time * (ticksLeft < seconds(1) ? 12 : 2) });
  },

  keg(painter: Painter, keg: Prop, time: number, alpha: number): void {
    painter.ring(keg, keg.radius, "greenDeep", alpha, 2);
    painter.ring(keg, keg.radius, keg.ticksLeft < seconds(1) ? "pink" : "green", alpha, 2, fractionLeft(keg));
    painter.sprite("bullet-hell/keg", keg.x, keg.y, { alpha, rotation: 0.12 * Math.sin(time * 6) });
  },

  candle(painter: Painter, { x, y }: Prop, time: number, alpha: number): void {
    painter.sprite("bullet-hell/halo", x, y, { alpha });
    painter.sprite("bullet-hell/candle", x, y - 5, { frame: time * 10, alpha });
  },

  well(painter: Painter, well: Prop, time: number, alpha: number): void {
    const left = 1 - (time % 1);
    painter.ring(well, well.radius * (1 + 3 * left), "violetDark", 0.7 * alpha * (1 - left));
    painter.sprite("bullet-hell/attack-well", well.x, well.y, { frame: time * 10, alpha });
  },

  bubble(painter: Painter, bubble: Prop, time: number, alpha: number): void {
    const { radius } = bubble;
    painter.ring(bubble, radius - 3, "cyanDeep", 0.6 * alpha, 6);
    painter.ring(bubble, radius, "cyanLight", alpha * pulse(time, 4, 0.15));
    painter.ring(bubble, radius - 6, "white", 0.7 * alpha, 2, 0.12);
    painter.light(bubble, "cyan", 48, 0.5 * alpha);
  },

  light(painter: Painter, light: Prop, _time: number, alpha: number): void {
    const { angle, spread, radius } = light;
    const step = radius / LIGHT_BARS;
    for (let reach = 0; reach < radius; reach += step) {
      const width = 2 * (reach + step / 2) * Math.tan(spread / 2);
      const glow = alpha * (0.2 - (0.13 * reach) / radius);
      painter.line(
        pointAlong(light, angle, reach),
        pointAlong(light, angle, reach + step),
        "amber",
        glow,
        width,
      );
    }
    for (const edge of [angle - spread / 2, angle + spread / 2])
      painter.line(light, pointAlong(light, edge, radius), "amberDark", 0.7 * alpha);
  },

  phantom(painter: Painter, phantom: Prop, _time: number, alpha: number): void {
    const style = {
      frame: 1,
      rotation: phantom.angle + QUARTER_TURN,
      colour: "violet",
      alpha: 0.8 * alpha,
    } as const;
    painter.sprite("bullet-hell/ship", phantom.x, phantom.y, style);
    painter.light(phantom, "violet", 24, alpha);
  },

  shelter(painter: Painter, shelter: Prop, _time: number, alpha: number): void {
    painter.ring(shelter, shelter.radius, "greenDeep", alpha, 2);
    painter.ring(shelter, shelter.radius, "green", alpha, 2, fractionLeft(shelter));
  },
};

export function drawProp(painter: Painter, prop: Prop, time: number): void {
  LOOKS[prop.look](painter, prop, time, Math.min(1, prop.age / FADE_TICKS, prop.ticksLeft / FADE_TICKS));
}

function fractionLeft({ age, ticksLeft }: Prop): number {
  return ticksLeft / (age + ticksLeft);
}

import type { Ink } from "../../art/palette";
import type { GameEvent } from "../../model/world";
import { pointAlong, QUARTER_TURN } from "../../physics/trig";
import { type Show, sparks } from "../cue";
import type { Effects } from "../effects";

/** In pixels: an enemy of more than this reach dies with the large explosion. */
export const LARGE_ENEMY = 18;

export function sparkle(count: number, inks: readonly Ink[], speed = 120): Show {
  return sparks({ count, inks, speed, size: 2 });
}

export function wreck(effects: Effects, event: GameEvent): void {
  const isLarge = (event.amount ?? 0) > LARGE_ENEMY;
  effects.animate(isLarge ? "common/explosion-large" : "common/explosion", event, isLarge ? 0.6 : 0.4);
  effects.debris(event, { count: isLarge ? 30 : 14 });
  effects.shake(isLarge ? 4 : 1.5);
  effects.points(event);
}

/** A boss's end: a spiral of explosions as wide as it was, the outer ones lasting longest. */
export function fireball(effects: Effects, event: GameEvent): void {
  for (let burst = 15; burst >= 0; burst--) {
    const at = pointAlong(event, burst * 2.4, 15 * Math.sqrt(burst));
    effects.animate("common/explosion-large", at, 0.8 + burst * 0.05);
  }
  effects.debris(event, { count: 160, speed: 520, life: 1.8, size: 5 });
}

/** The ship has been moved to another place: it comes up out of the dark. */
export function arrive(effects: Effects): void {
  effects.custom(0.6, (painter, progress) => painter.fill("0", 1 - progress));
}

export function afterimage(effects: Effects, { x, y, angle = 0 }: GameEvent): void {
  effects.custom(0.35, (painter, progress) => {
    painter.sprite("bullet-hell/ship", x, y, {
      frame: 1,
      rotation: angle + QUARTER_TURN,
      ink: "c",
      alpha: 0.8 * (1 - progress),
    });
  });
}

/** A beam back along the event's angle, `amount` long, which the eye can follow to the ship's new place. */
export function streak(effects: Effects, event: GameEvent): void {
  effects.custom(0.3, (painter, progress) => {
    const left = 1 - progress;
    const tail = pointAlong(event, event.angle ?? 0, (event.amount ?? 0) * left);
    painter.line(tail, event, "c", 0.5 * left, 9 * left);
    painter.line(tail, event, "7", left, 3 * left);
  });
}

import { hash } from "#engine/art/noise";
import type { Colour } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { easeOut } from "#engine/physics/easing";
import { GOLDEN_ANGLE, pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import { lerp } from "#engine/physics/vector";
import { type EventEffect, sparks } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import { LEVEL_GAUGE } from "./hud/ship-status";

/** In pixels: an enemy of more than this reach dies with the large explosion. */
export const LARGE_ENEMY = 18;

const WARP_STARS = 70;
/** In radians. Things placed at this step never line up. */

export function sparkle(count: number, colours: readonly Colour[], speed = 120): EventEffect {
  return sparks({ count, colours, speed, size: 2 });
}

export function explode(effects: Effects, event: GameEvent): void {
  const isLarge = (event.amount ?? 0) > LARGE_ENEMY;
  effects.animate(isLarge ? "common/explosion-large" : "common/explosion", event, isLarge ? 0.6 : 0.4);
  effects.debris(event, { count: isLarge ? 30 : 14 });
  effects.shake(isLarge ? 4 : 1.5);
  effects.points(event);
}

/** A boss's end: a spiral of explosions as wide as it was, the outer ones lasting longest. */
export function fireball(effects: Effects, event: GameEvent): void {
  for (let burst = 15; burst >= 0; burst--) {
    const at = pointAlong(event, burst * GOLDEN_ANGLE, 15 * Math.sqrt(burst));
    effects.animate("common/explosion-large", at, 0.8 + burst * 0.05);
  }
  effects.debris(event, { count: 160, speed: 520, life: 1.8, size: 5 });
}

/** On entering a sector or an arena: a fade from black, with star streaks that shorten. */
export function warpIn(effects: Effects): void {
  effects.custom(0.9, (painter, progress) => {
    const middle = { x: painter.origin.x + painter.width / 2, y: painter.origin.y + painter.height / 2 };
    const left = 1 - progress;
    painter.fill("black", 1.2 - 2 * progress);

    for (let star = 0; star < WARP_STARS; star++) {
      const near = 30 + 260 * hash(star, 0) + 120 * easeOut(progress);
      const tail = pointAlong(middle, star * GOLDEN_ANGLE, near * (1 + left * left));
      painter.line(
        pointAlong(middle, star * GOLDEN_ANGLE, near),
        tail,
        star % 3 ? "violet" : "cyanLight",
        1.5 * left,
        1 + (star % 2),
      );
    }
  });
}

/** An orb for each point of experience bursts from the enemy, and flies to the level gauge. */
export function experienceOrbs(effects: Effects, event: GameEvent): void {
  for (let orb = 0; orb < (event.amount ?? 0); orb++) {
    effects.custom(0.7 + 0.05 * orb, (painter, progress) => {
      const from = pointAlong(event, event.x + orb * GOLDEN_ANGLE, 36 * easeOut(progress));
      const pull = progress ** 3;
      const x = lerp(from.x, painter.origin.x + LEVEL_GAUGE.x, pull);
      const y = lerp(from.y, painter.origin.y + LEVEL_GAUGE.y, pull);
      painter.rect(x - 2, y, 5, 1, "green");
      painter.rect(x, y - 2, 1, 5, "greenLight");
    });
  }
}

export function afterimage(
  effects: Effects,
  { x, y, angle = 0, sheet = "bullet-hell/ship" }: GameEvent,
): void {
  effects.custom(0.35, (painter, progress) => {
    painter.sprite(sheet, x, y, {
      frame: 1,
      rotation: angle + QUARTER_TURN,
      colour: "cyan",
      alpha: 0.8 * (1 - progress),
    });
  });
}

/** A beam back along the event's angle, `amount` long, which the eye can follow to the ship's new place. */
export function teleportBeam(effects: Effects, event: GameEvent): void {
  effects.custom(0.3, (painter, progress) => {
    const left = 1 - progress;
    const tail = pointAlong(event, event.angle ?? 0, (event.amount ?? 0) * left);
    painter.line(tail, event, "cyan", 0.5 * left, 9 * left);
    painter.line(tail, event, "white", left, 3 * left);
  });
}

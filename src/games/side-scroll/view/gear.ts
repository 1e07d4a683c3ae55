// What the astronaut carries: fuel, running timers, breath, keys and the shield.

import { SHADES } from "#engine/art/palette";
import { drawnAt } from "#engine/model/motion";
import { isOffBeat, seconds } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Astronaut } from "../model/astronaut/astronaut";
import type { Run } from "../model/run";
import { isOn, runningTimers, ticksLeft } from "../model/signals";
import { HALF_HEIGHT } from "../model/sprites/astronaut";

// In pixels.
const GAUGE = { width: 22, lift: 35, drop: 4, step: 13 } as const;
const KEYS = { right: 620, top: 56, step: 15 } as const;
const SHIELD_RADIUS = 17;

const LOW = 0.3;
/** Stamina shows under the boots once it is under this fraction. */
const TIRED = 0.5;
/** A shield flickers for its last ticks. */
const SHIELD_WARNING: number = seconds(1.5);

/** They float about the astronaut, where the eyes already are. In world space. */
export function drawGauges(painter: Painter, run: Run, { lag }: RenderContext): void {
  const { fuel, tank, stamina, isWinded } = run.astronaut;
  const feet = drawnFeet(run.astronaut, lag);
  const left = Math.round(feet.x) - GAUGE.width / 2;
  let top = Math.round(feet.y) - GAUGE.lift;
  const draw = (fraction: number): void => {
    painter.bar(left, top, GAUGE.width, 3, fraction, fraction < LOW ? SHADES.hostile : SHADES.amber);
    top -= GAUGE.step;
  };

  if (fuel > 0) draw(fuel / tank);
  for (const name of runningTimers(run)) {
    const longest = Math.max(
      1,
      ...run.level.triggers.filter(({ text }) => text === name).map(({ period }) => period),
    );
    painter.sprite("side-scroll/badge", left - 8, top + 1, { frame: run.level.badges.get(name) });
    draw(ticksLeft(run, name) / longest);
  }
  if (stamina < TIRED)
    painter.bar(
      left,
      feet.y + GAUGE.drop,
      GAUGE.width,
      2,
      stamina / TIRED,
      isWinded ? SHADES.grey : SHADES.cyan,
    );
}

/** In screen space, under the score. */
export function drawKeys(painter: Painter, run: Run): void {
  const { triggers, badges } = run.level;
  const held = new Set(
    triggers.filter(({ name, text }) => name === "key" && isOn(run, text)).map(({ text }) => text),
  );
  for (const [row, name] of [...held].entries())
    painter.sprite("side-scroll/key", KEYS.right, KEYS.top + row * KEYS.step, { frame: badges.get(name) });
}

export function drawShield(painter: Painter, { astronaut }: Run, { lag, time }: RenderContext): void {
  const left = astronaut.effects.shield;
  if (left === 0 || (left < SHIELD_WARNING && !isOffBeat(left, 10))) return;

  const { x, y } = drawnFeet(astronaut, lag);
  const centre = { x, y: y - HALF_HEIGHT };
  painter.light(centre, "cyan", 2 * SHIELD_RADIUS, 0.6);
  painter.ring(centre, SHIELD_RADIUS, "cyanLight", 0.9);
  painter.ring(centre, SHIELD_RADIUS - 2, "cyan", 0.5 * pulse(time, 8), 3);
}

function drawnFeet({ x, y, lastX, lastY }: Astronaut, lag: number): Vector {
  return drawnAt({ x, y, vx: x - lastX, vy: y - lastY }, lag);
}

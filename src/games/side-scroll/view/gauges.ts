// What the astronaut carries: fuel, running timers and keys.

import { SHADES } from "#engine/art/palette";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Run } from "../model/run";
import { isOn, runningTimers, ticksLeft } from "../model/signals";

// In pixels.
const GAUGE = { width: 22, lift: 36, step: 13 } as const;
const KEYS = { right: 620, top: 56, step: 15 } as const;
const LOW = 0.3;

/** They float over the helmet, where the eyes already are. In world space. */
export function drawGauges(painter: Painter, run: Run, { lag }: RenderContext): void {
  const { x, y, lastX, lastY, fuel, tank } = run.astronaut;
  const left = Math.round(x - (x - lastX) * lag) - GAUGE.width / 2;
  let top = Math.round(y - (y - lastY) * lag) - GAUGE.lift;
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

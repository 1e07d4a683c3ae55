// Lasers, a sentry's stare and arena gates, which are drawn with lines instead of sprites.

import { TICKS_PER_SECOND } from "#engine/model/units";
import { type Vector, wrap } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { middleOf } from "../model/astronaut/astronaut";
import { kindOfBoss, moveOf } from "../model/bosses/fight";
import type { Run } from "../model/run";
import type { Laser } from "../model/shots";
import { floorBelow } from "../model/terrain";
import type { Actor } from "../model/things/actor";
import { laserOf } from "../model/things/enemies";
import { eyeOf, SENTRY } from "../model/things/natives";

const ZAP_ALPHA = 0.8;

// In pixels.
const GLOW = 24;
const DASH = 8;

export function drawLasers(painter: Painter, run: Run, { time }: RenderContext): void {
  const { boss, level } = run;
  const draw = (laser: Laser, from: Vector): void => {
    if (laser !== "off") drawLaser(painter, laser, from, floorBelow(level, from), time);
  };

  for (const actor of run.actors) draw(laserOf(actor), { x: actor.x, y: actor.y - 6 });
  if (!boss) return;

  draw(moveOf(boss).laser ?? "off", { x: boss.x, y: boss.y - 30 });
  for (const rune of boss.runes) {
    painter.line(rune, { x: boss.x, y: boss.y - kindOfBoss(boss).middle }, "cyan", 0.4 * pulse(time, 5));
  }
}

function drawLaser(painter: Painter, laser: Laser, from: Vector, bottom: number, time: number): void {
  const foot = { x: from.x, y: bottom };
  if (laser === "warning") {
    for (const end of [from, foot]) painter.light(end, "pink", GLOW, pulse(time, 20));
    for (let y = from.y + ((time * 40) % DASH); y < bottom - 3; y += DASH)
      painter.rect(from.x - 1, y, 2, 4, "pink");
    return;
  }

  const flicker = Math.floor(time * 20) % 2;
  for (const [half, colour] of [
    [5 + flicker, "pinkDark"],
    [3 + flicker, "pink"],
    [2, "pinkLight"],
    [1, "white"],
  ] as const) {
    painter.rect(from.x - half, from.y, 2 * half, bottom - from.y, colour, colour === "pinkDark" ? 0.6 : 1);
  }
  painter.sprite("common/glint-hostile", from.x, bottom - 2, { frame: flicker });
  painter.lightLine(from, foot, "pink", GLOW);
  painter.light(foot, "pink", 2 * GLOW);
}

/** The walls of a boss's arena, which stand for as long as the fight lasts. */
export function drawGates(painter: Painter, { boss }: Run, { camera, time }: RenderContext): void {
  if (!boss) return;
  const { left, right, floor } = boss.arena;

  for (const x of [left - 3, right + 3]) {
    painter.rect(x - 5, camera.y, 10, floor - camera.y, "violetDark", 0.4);
    painter.light({ x, y: floor }, "violet", 2 * GLOW);
    painter.rect(x - 1, camera.y, 2, floor - camera.y, "violet");
    for (let y = floor - ((time * 60) % (3 * DASH)); y > camera.y; y -= 3 * DASH) {
      painter.rect(x - 3, y - 2, 6, 2, "pinkLight", 0.8);
    }
  }
}

/** A ring closes as it stirs, and is whole and bright for as long as it stares. */
export function drawStare(painter: Painter, sentry: Actor, { astronaut }: Run): void {
  const { thing, timer, mode } = sentry;
  if (thing.name !== "sentry" || timer < SENTRY.stirs) return;
  const eye = eyeOf(sentry);

  if (timer < SENTRY.stares) {
    painter.ring(
      eye,
      SENTRY.range,
      "amber",
      0.6,
      1,
      (timer - SENTRY.stirs + 1) / (SENTRY.stares - SENTRY.stirs),
    );
    return;
  }
  painter.light(eye, "pink", 2 * GLOW);
  painter.ring(eye, SENTRY.range, "pink", 0.8, 2);
  for (const offset of [0, 0.5])
    painter.ring(eye, SENTRY.range * wrap(timer / TICKS_PER_SECOND + offset, 1), "pink", 0.25, 3);
  if (mode !== "spent" || astronaut.stunTimer === 0) return;
  painter.line(eye, middleOf(astronaut), "pink", ZAP_ALPHA, 5);
  painter.line(eye, middleOf(astronaut), "white", 1, 2);
  painter.lightLine(eye, middleOf(astronaut), "pink", GLOW);
}

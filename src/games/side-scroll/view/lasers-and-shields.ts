// Lasers, arena gates and the shield, which are drawn with lines instead of sprites.

import { isOffBeat, seconds } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { middleOf } from "../model/astronaut/astronaut";
import { kindOfBoss, moveOf } from "../model/bosses/fight";
import type { Run } from "../model/run";
import type { Laser } from "../model/shots";
import { floorBelow } from "../model/terrain";
import { laserOf } from "../model/things/enemies";

const SHIELD_RADIUS = 17;
/** A shield flickers for its last ticks. */
const SHIELD_WARNING: number = seconds(1.5);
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
  if (laser === "warning") {
    for (let y = from.y + ((time * 40) % DASH); y < bottom - 3; y += DASH)
      painter.rect(from.x, y, 1, 4, "pink");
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
}

/** The walls of a boss's arena, which stand for as long as the fight lasts. */
export function drawGates(painter: Painter, { boss }: Run, { camera, time }: RenderContext): void {
  if (!boss) return;
  const { left, right, floor } = boss.arena;

  for (const x of [left - 3, right + 3]) {
    painter.rect(x - 5, camera.y, 10, floor - camera.y, "violetDark", 0.4);
    painter.rect(x - 1, camera.y, 2, floor - camera.y, "violet");
    for (let y = floor - ((time * 60) % (3 * DASH)); y > camera.y; y -= 3 * DASH) {
      painter.rect(x - 3, y - 2, 6, 2, "pinkLight", 0.8);
    }
  }
}

export function drawShield(painter: Painter, { astronaut }: Run, { lag, time }: RenderContext): void {
  const left = astronaut.effects.shield;
  if (left === 0 || (left < SHIELD_WARNING && !isOffBeat(left, 10))) return;

  const { x, y } = middleOf(astronaut);
  const centre = {
    x: x - (astronaut.x - astronaut.lastX) * lag,
    y: y - 2 - (astronaut.y - astronaut.lastY) * lag,
  };
  painter.ring(centre, SHIELD_RADIUS, "cyanLight", 0.9);
  painter.ring(centre, SHIELD_RADIUS - 2, "cyan", 0.5 * pulse(time, 8), 3);
}

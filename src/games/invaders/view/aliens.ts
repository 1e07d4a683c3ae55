// What is drawn under the aliens, to tell what each is doing.

import { drawnAt } from "#engine/model/motion";
import { QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { drawOutline, drawWarningRing, pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { FLOOR } from "../model/field";
import { type Alien, alienSheet } from "../model/fleet/aliens";
import type { Dive } from "../model/fleet/divers";
import { bearerOver } from "../model/fleet/habits/bearer";
import { TASK_TICKS } from "../model/fleet/habits/tasks";
import { homeOf } from "../model/fleet/movements";
import { isUnderShell } from "../model/mothership/guards";
import type { Invaders } from "../model/state";

export function drawUnderAliens(painter: Painter, game: Invaders, context: RenderContext): void {
  const { block, mothership } = game;

  for (const alien of game.aliens) {
    const { dive, task, species } = alien;
    if (block.steps > 0) drawCover(painter, game, alien, context);
    if (alien.carriesPowerUp && !dive && block.steps > 0) drawCarrier(painter, alien, block.steps, context);
    if (dive?.phase === "warning") drawWarningRing(painter, alien, 8, 1 - dive.age / dive.ticks);
    if (dive?.phase === "swoop") drawSwoop(painter, alien, dive, context);
    if (task && species === "sniper") drawSight(painter, alien, task.at, task.age / TASK_TICKS, context);
    if (task && species === "healer")
      drawHealing(painter, alien, homeOf(task.at, block), task.age / TASK_TICKS);
    if (mothership && mothership.openTimer === 0 && isUnderShell(mothership, alien))
      drawSpoke(painter, alien, mothership, context);
  }
}

/** A bubble, and a thread to the bearer who holds it up. */
function drawCover(painter: Painter, game: Invaders, alien: Alien, { time, lag }: RenderContext): void {
  const bearer = bearerOver(game, alien);
  if (!bearer) return;

  const at = drawnAt(alien, lag);
  painter.line(drawnAt(bearer, lag), at, "cyan", 0.35);
  painter.sprite("invaders/bubble", at.x, at.y, { frame: time * 10, alpha: 0.85 });
  drawOutline(painter, alienSheet(bearer), drawnAt(bearer, lag), {
    colour: "cyanLight",
    frame: game.block.steps,
    alpha: 0.15,
  });
}

function drawSight(
  painter: Painter,
  sniper: Alien,
  at: Vector,
  progress: number,
  { time }: RenderContext,
): void {
  painter.line(sniper, at, "red", 0.6 + 0.4 * progress);
  painter.lightLine(sniper, at, "pink", 12, 0.3 + 0.7 * progress);
  drawWarningRing(painter, sniper, 8, 1 - progress, "red");
  painter.sprite("invaders/dive-mark", at.x, FLOOR - 5, { frame: time * 6 });
}

function drawHealing(painter: Painter, healer: Alien, at: Vector, progress: number): void {
  painter.line(healer, at, "green", 0.4 + 0.6 * progress, 2);
  painter.light(at, "green", 24, progress);
  drawWarningRing(painter, at, 4, 1 - progress, "greenLight");
}

/** Marks a bomb whose blast would reach the ship. */
function drawSpoke(painter: Painter, bomb: Alien, ship: Vector, { time }: RenderContext): void {
  painter.line(bomb, ship, "amber", pulse(time, 10), 2);
  painter.ring(bomb, 15, "amberLight", pulse(time, 10), 2);
}

/** An alien that carries a power-up has a halo, and two sparks that circle it. */
function drawCarrier(painter: Painter, alien: Alien, frame: number, context: RenderContext): void {
  drawOutline(painter, alienSheet(alien), drawnAt(alien, context.lag), {
    colour: "amberLight",
    frame,
    alpha: pulse(context.time, 6),
  });

  for (const side of [-1, 1]) {
    const x = alien.x + side * 15 * Math.cos(context.time * 4);
    const y = alien.y + side * 11 * Math.sin(context.time * 4);
    painter.sprite("invaders/mote", x, y, { frame: context.time * 8 });
  }
}

/** A hot trail behind a diver, and where it will strike: a mark on the floor, under a glow that shows above the cannon. */
function drawSwoop(painter: Painter, diver: Alien, { targetX }: Dive, { time, lag }: RenderContext): void {
  const rotation = Math.atan2(diver.vy, diver.vx) - QUARTER_TURN;
  for (let ghost = 3; ghost > 0; ghost--) {
    const { x, y } = drawnAt(diver, lag + ghost * 1.5);
    painter.sprite(alienSheet(diver), x, y, { rotation, colour: "pink", alpha: 0.6 / ghost });
  }

  painter.light(drawnAt(diver, lag), "violet", 24);
  for (let height = 14; height <= 56; height += 14)
    painter.rect(targetX - 11, FLOOR - height, 22, height, "pinkDark", 0.13);
  painter.sprite("invaders/dive-mark", targetX, FLOOR - 5, { frame: time * 6 });
}

import { SHADES } from "#engine/art/palette";
import { drawnAt } from "#engine/model/motion";
import { seconds } from "#engine/model/units";
import { firstHit, sweepBody } from "#engine/physics/collider";
import { pointAlong, polar } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { drawOutline, drawWarningRing, pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { type Enemy, isAimLocked } from "../model/enemies/enemy";
import { ENEMY_KINDS } from "../model/enemies/enemy-kinds";
import type { Run } from "../model/run";
import type { Space } from "../model/sector/space";
import { enemySprite, shownOf } from "../model/sprites/sprites";

/** In pixels: as far as a ram goes, and further than a sniper's shot stays in view. */
const RAM_LINE = 225;
const SNIPER_LINE = 700;

/** Under the enemies: what each is about to do, and an outline that sets it off from the backdrop. */
export function drawEnemyOverlays(painter: Painter, run: Run, { time, lag }: RenderContext): void {
  for (const enemy of shownOf(run, run.space.enemies)) {
    if (enemy.phase === "wind-up") drawWindUp(painter, run.space, enemy, time);

    const at = drawnAt(enemy, lag);
    const { sheet, frame, rotation } = enemySprite(enemy, run.tick);
    // A fort is hit too often to flash whole, so only its outline flashes.
    const colour = enemy.flashTimer > 0 ? "white" : enemy.isAlert ? "red" : "steel";
    drawOutline(painter, sheet, at, { frame, rotation, colour, alpha: 0.8 });
    drawHealth(painter, enemy, at);
  }
}

function drawHealth(painter: Painter, { kind, health, shape: { reach } }: Enemy, { x, y }: Vector): void {
  const fraction = health / ENEMY_KINDS[kind].health;
  if (fraction < 1) painter.bar(x - reach, y + reach + 6, 2 * reach, 2, fraction, SHADES.hostile);
}

function drawWindUp(painter: Painter, space: Space, enemy: Enemy, time: number): void {
  const { windUp, showsLine } = ENEMY_KINDS[enemy.kind];
  const left = enemy.timer / seconds(windUp);
  if (showsLine) drawAimLine(painter, space, enemy);
  else drawWarningRing(painter, enemy, enemy.shape.reach, left);

  if (enemy.destination) drawSpawnWarning(painter, enemy, enemy.destination, left, time);
}

/** An enemy is about to appear here. `left` is the fraction of the warning still to run. */
export function drawSpawnWarning(
  painter: Painter,
  enemy: Enemy,
  at: Vector,
  left: number,
  time: number,
): void {
  painter.sprite(ENEMY_KINDS[enemy.kind].sheet, at.x, at.y, {
    colour: "pinkLight",
    alpha: pulse(time, 14) / 2,
  });
  drawWarningRing(painter, at, enemy.shape.reach, left);
}

/** A rammer may slide round a rock, so its line does not stop at one. A sniper's line stops where its shot would. */
function drawAimLine(painter: Painter, space: Space, enemy: Enemy): void {
  const isRam = enemy.kind === "rammer";
  const end = pointAlong(enemy, enemy.rotation, isRam ? RAM_LINE : clearRange(space, enemy));
  const isLocked = isAimLocked(enemy);

  if (isRam) painter.line(enemy, end, "red", isLocked ? 0.28 : 0.12, 2 * enemy.shape.reach);
  painter.line(enemy, end, isLocked ? "pinkLight" : "red", isLocked ? 0.95 : 0.6);
}

function clearRange({ solids }: Space, { x, y, rotation }: Enemy): number {
  const way = polar(rotation, SNIPER_LINE);
  const path = { x, y, dx: way.x, dy: way.y, radius: 0 };
  const hit = firstHit(solids.near({ x, y, radius: SNIPER_LINE }), (solid) => sweepBody(path, solid));
  return SNIPER_LINE * (hit?.fraction ?? 1);
}

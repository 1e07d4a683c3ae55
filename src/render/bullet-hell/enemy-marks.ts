import { isAimLocked } from "../../model/modes/bullet-hell/enemies/enemies";
import { ENEMY_KINDS, type Enemy } from "../../model/modes/bullet-hell/enemies/enemy-kinds";
import { enemySprite, shownOf } from "../../model/modes/bullet-hell/picture";
import type { Run } from "../../model/modes/bullet-hell/run";
import type { Space } from "../../model/modes/bullet-hell/sector/space";
import { seconds } from "../../model/units";
import { sweepBody } from "../../physics/collider";
import { compass, pointAlong, polar } from "../../physics/trig";
import type { Vector } from "../../physics/vector";
import type { Painter } from "../painter";
import type { Moment } from "../view";

/** In pixels: as far as a ram goes, and further than a sniper's shot stays in view. */
const RAM_LINE = 225;
const SNIPER_LINE = 700;
const RIM: readonly Vector[] = compass(4, 1);

/** Under the enemies: what each is about to do, and a rim that parts it from rock and nebula. */
export function drawEnemyMarks(painter: Painter, run: Run, { time, lag }: Moment): void {
  for (const enemy of shownOf(run, run.space.enemies)) {
    if (enemy.phase === "wind-up") drawWindUp(painter, run.space, enemy, time);

    const x = Math.round(enemy.x - enemy.vx * lag);
    const y = Math.round(enemy.y - enemy.vy * lag);
    const sprite = enemySprite(enemy, run.tick);
    const rim = { ...sprite, ink: enemy.isAlert ? "r" : "5", alpha: 0.8 } as const;
    for (const side of RIM) painter.sprite(sprite.sheet, x + side.x, y + side.y, rim);
    drawHealth(painter, enemy, { x, y });
  }
}

function drawHealth(painter: Painter, { kind, health, shape: { reach } }: Enemy, { x, y }: Vector): void {
  const share = health / ENEMY_KINDS[kind].health;
  if (share < 1) painter.bar(x - reach, y + reach + 6, 2 * reach, 2, share, ["n", "o", "p"]);
}

function drawWindUp(painter: Painter, space: Space, enemy: Enemy, time: number): void {
  const { windUp, showsLine, sheet } = ENEMY_KINDS[enemy.kind];
  const left = enemy.timer / seconds(windUp);
  if (showsLine) drawAimLine(painter, space, enemy);
  else painter.ring(enemy, enemy.shape.reach + 12 * left, "o", 1 - left);

  if (!enemy.destination) return;
  const { x, y } = enemy.destination;
  painter.sprite(sheet, x, y, { ink: "p", alpha: 0.35 + 0.15 * Math.sin(time * 14) });
  painter.ring(enemy.destination, 12 + 20 * left, "o");
}

/** A rammer may slide round a rock, so its lane runs on. A sniper's line stops where its shot would. */
function drawAimLine(painter: Painter, space: Space, enemy: Enemy): void {
  const isRam = enemy.kind === "rammer";
  const end = pointAlong(enemy, enemy.rotation, isRam ? RAM_LINE : clearRange(space, enemy));
  const isLocked = isAimLocked(enemy);

  if (isRam) painter.line(enemy, end, "r", isLocked ? 0.28 : 0.12, 2 * enemy.shape.reach);
  painter.line(enemy, end, isLocked ? "p" : "r", isLocked ? 0.95 : 0.6);
}

function clearRange({ solids }: Space, { x, y, rotation }: Enemy): number {
  const way = polar(rotation, SNIPER_LINE);
  const path = { x, y, dx: way.x, dy: way.y, radius: 0 };
  const shares = solids.near({ x, y, radius: SNIPER_LINE }).map((solid) => sweepBody(path, solid));
  return SNIPER_LINE * Math.min(1, ...shares);
}

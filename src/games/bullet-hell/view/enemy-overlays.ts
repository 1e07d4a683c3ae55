import { SHADES } from "#engine/art/palette";
import { drawnAt } from "#engine/model/motion";
import { seconds } from "#engine/model/units";
import { firstHit, sweepBody } from "#engine/physics/collider";
import { angleTo, pointAlong, polar } from "#engine/physics/trig";
import { distance, lerp, type Vector } from "#engine/physics/vector";
import { drawOutline, drawWarningRing, pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { type Enemy, isAimLocked } from "../model/enemies/enemy";
import { SHELL_RADIUS } from "../model/enemies/enemy-attacks";
import { ENEMY_KINDS } from "../model/enemies/enemy-kinds";
import { hasShipInBeam } from "../model/enemies/tug";
import { veilOf } from "../model/hazards/fog";
import type { Run } from "../model/run";
import type { Space } from "../model/sector/space";
import { enemySprite, shownOf } from "../model/sprites/bodies";

/** In pixels: as far as a ram goes, and further than a sniper's shot stays in view. */
const RAM_LINE = 225;
const SNIPER_LINE = 700;
/** In pixels. */
const SHELL_ARC = 70;
const BEAM_BAR_SPACING = 14;

/** Under the enemies: what each is about to do, and an outline that sets it off from the backdrop. */
export function drawEnemyOverlays(painter: Painter, run: Run, { time, lag }: RenderContext): void {
  for (const enemy of shownOf(run, run.space.enemies)) {
    if (enemy.phase === "wind-up") drawWindUp(painter, run, enemy, time);

    const at = drawnAt(enemy, lag);
    const veil = veilOf(run, enemy);
    if (hasShipInBeam(run, enemy)) drawBeam(painter, at, drawnAt(run.ship, lag), time);
    if (veil > 0 && enemy.isAlert)
      painter.sprite("bullet-hell/veiled-eyes", at.x, at.y, { frame: time * 3 + enemy.id, alpha: veil });
    if (veil === 1) continue;

    const { sheet, frame, rotation } = enemySprite(enemy, run.tick);
    // A fort is hit too often to flash whole, so only its outline flashes.
    const colour = enemy.flashTimer > 0 ? "white" : enemy.isAlert ? "red" : "steel";
    drawOutline(painter, sheet, at, { frame, rotation, colour, alpha: 0.8 * (1 - veil) ** 3 });
    drawHealth(painter, enemy, at);
  }
}

function drawHealth(painter: Painter, { kind, health, shape: { reach } }: Enemy, { x, y }: Vector): void {
  const fraction = health / ENEMY_KINDS[kind].health;
  if (fraction < 1) painter.bar(x - reach, y + reach + 6, 2 * reach, 2, fraction, SHADES.hostile);
}

function drawWindUp(painter: Painter, { space, ship }: Run, enemy: Enemy, time: number): void {
  const { windUp, showsLine } = ENEMY_KINDS[enemy.kind];
  const left = enemy.timer / seconds(windUp);
  painter.light(enemy, "pink", 24, 1 - left);
  if (showsLine) drawAimLine(painter, space, enemy);
  else drawWarningRing(painter, enemy, enemy.shape.reach, left);

  if (enemy.kind === "tug") painter.line(enemy, ship, "violet", 0.5 * pulse(time, 20));
  if (!enemy.destination) return;

  if (enemy.kind === "mortar") drawShell(painter, enemy, enemy.destination, left);
  else drawSpawnWarning(painter, enemy, enemy.destination, left, time);
}

/** The shell arcs high over everything, and its mark shows where it will land. */
function drawShell(painter: Painter, from: Vector, mark: Vector, left: number): void {
  const height = 4 * SHELL_ARC * left * (1 - left);
  painter.sprite("bullet-hell/shell-mark", mark.x, mark.y);
  drawWarningRing(painter, mark, SHELL_RADIUS, left, "red");
  painter.sprite("bullet-hell/mortar-shell", lerp(mark.x, from.x, left), lerp(mark.y, from.y, left) - height);
}

/** Bars slide along a tug's beam, the way that it hauls. */
function drawBeam(painter: Painter, tug: Vector, ship: Vector, time: number): void {
  const way = angleTo(ship, tug);
  painter.line(tug, ship, "violetDark", 0.35, 12);
  painter.lightLine(tug, ship, "violet", 24, 0.6);
  for (let along = (time * 90) % BEAM_BAR_SPACING; along < distance(ship, tug); along += BEAM_BAR_SPACING)
    painter.line(pointAlong(ship, way, along), pointAlong(ship, way, along + 2), "violet", 0.8, 12);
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

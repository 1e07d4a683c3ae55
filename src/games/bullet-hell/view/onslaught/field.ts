import { SHADES } from "#engine/art/palette";
import { drawnAt } from "#engine/model/motion";
import { seconds } from "#engine/model/units";
import { pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import { clamp, type Vector, wrap } from "#engine/physics/vector";
import { drawWarningRing, pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import { type BackdropName, drawBackdrop } from "#engine/render/scenery/backdrops";
import type { RenderContext } from "#engine/render/view";
import { STAMPEDE } from "../../model/onslaught/formations";
import { elitesOf, type Horde } from "../../model/onslaught/horde";
import { warningLeft } from "../../model/onslaught/horde-attacks";
import type { Onslaught, Stampede } from "../../model/onslaught/onslaught";
import type { Run } from "../../model/run";
import { drawMapEdge } from "../map-edge";
import { drawDust } from "../sky";

/** The sky changes after each boss. None is violet, as the gnats are. */
const SKIES: readonly BackdropName[] = ["nebula-teal", "nebula-ember", "nebula-teal", "nebula-ember", "void"];
/** It darkens as the horde grows, up to this much at so many enemies. */
const DIMMING = { least: 0.1, most: 0.55, crowd: 700 } as const;
/** In pixels: further each way than the ship can fly while a lane shows. */
const LANE_REACH = 1400;
const CHEVRON = { spacing: 70, speed: 220, size: 14 } as const;
const DEEPEST_SHADE = 0.85;
const SHADING_SHOTS = 1000;
const LANE_FADE: number = seconds(0.3);

export function drawFieldSky(
  painter: Painter,
  { space }: Run,
  onslaught: Onslaught,
  context: RenderContext,
): void {
  const { camera, time } = context;
  const fromMiddle = { x: camera.x - space.width / 2, y: camera.y - space.height / 2 };
  const crowding = Math.min(1, onslaught.horde.count / DIMMING.crowd);

  drawBackdrop(painter, SKIES[onslaught.record.bosses % SKIES.length] as BackdropName, fromMiddle, time);
  painter.fill("black", DIMMING.least + (DIMMING.most - DIMMING.least) * crowding);
}

export function drawFieldFloor(painter: Painter, run: Run, context: RenderContext): void {
  drawDust(painter, run.camera, context);
  drawMapEdge(painter, run.space, context);
}

/** Over the ship's own shots, and under the horde: a patch of dark that deepens as the shots grow more. */
export function drawShade(
  painter: Painter,
  { ship, shots }: Run,
  { motes }: Onslaught,
  { lag }: RenderContext,
): void {
  const { x, y } = drawnAt(ship, lag);
  const alpha = DEEPEST_SHADE * Math.min(1, (shots.count + motes.count) / SHADING_SHOTS);
  if (ship.hull > 0) painter.sprite("bullet-hell/shade", x, y, { alpha });
}

/** Over the horde, which would hide it: what is about to happen, and how each elite stands. */
export function drawWarnings(
  painter: Painter,
  { horde, stampedes }: Onslaught,
  { time, lag }: RenderContext,
): void {
  for (const stampede of stampedes) drawLane(painter, stampede, time);
  const { attackTimer } = horde.extra;
  for (let row = 0; row < horde.count; row++)
    if (attackTimer[row] !== 0 && warningLeft(horde, row) > 0) drawWindUp(painter, horde, row);
  for (const row of elitesOf(horde)) drawEliteMarks(painter, horde, row, lag);
}

/** The first cores of a run say what they are for. */
export function drawCoreLabels(
  painter: Painter,
  { drops, cores }: Onslaught,
  { time, hud }: RenderContext,
): void {
  if (cores > 0 || !hud) return;
  for (const { x, y } of drops)
    painter.text("Fetch it for stardust", x, y + 14, {
      align: "centre",
      colour: "cyanLight",
      alpha: pulse(time, 6, 0.15),
    });
}

function drawLane(painter: Painter, lane: Stampede, time: number): void {
  const { angle, age } = lane;
  const alpha = clamp(Math.min(age, STAMPEDE.over - age) / LANE_FADE, 0, 1);
  const at = (along: number, across: number): Vector =>
    pointAlong(pointAlong(lane, angle, along), angle + QUARTER_TURN, across);

  painter.line(at(-LANE_REACH, 0), at(LANE_REACH, 0), "green", 0.1 * alpha, STAMPEDE.width);
  for (const side of [-1, 1]) {
    const edge = (side * STAMPEDE.width) / 2;
    painter.line(at(-LANE_REACH, edge), at(LANE_REACH, edge), "green", alpha * pulse(time, 10, 0.2));

    const first = wrap(time * CHEVRON.speed, CHEVRON.spacing) - LANE_REACH;
    for (let tip = first; tip < LANE_REACH; tip += CHEVRON.spacing)
      painter.line(at(tip, 0), at(tip - CHEVRON.size, side * CHEVRON.size), "green", 0.45 * alpha, 2);
  }
}

function drawWindUp(painter: Painter, horde: Horde, row: number): void {
  const { charge, windUp } = horde.kindOf(row);
  const at = horde.circleOf(row);
  const left = warningLeft(horde, row) / seconds(windUp);
  if (charge === 0) {
    drawWarningRing(painter, at, at.radius + 2, left);
    return;
  }

  const end = pointAlong(at, horde.headingOf(row), charge);
  painter.line(at, end, "red", 0.4 - 0.25 * left, 2 * at.radius);
  painter.line(at, end, "pinkLight", 1 - 0.6 * left);
}

/** An elite is hit too often to flash whole, so only its ring does. */
function drawEliteMarks(painter: Painter, horde: Horde, row: number, lag: number): void {
  const { radius, health } = horde.kindOf(row);
  const x = (horde.x[row] as number) - (horde.vx[row] as number) * lag;
  const y = (horde.y[row] as number) - (horde.vy[row] as number) * lag;
  const isHit = (horde.extra.flashTimer[row] as number) > 0;

  painter.ring({ x, y }, radius + 6, isHit ? "white" : "amber", 0.9, 2);
  painter.bar(
    x - radius,
    y + radius + 10,
    2 * radius,
    3,
    (horde.extra.health[row] as number) / health,
    SHADES.hostile,
  );
}

import { nearestTo } from "#engine/model/least-by";
import { isTrial } from "#engine/model/time-trial";
import { clamp, distance, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { middleOfArena } from "../model/bosses/boss";
import { depthOf } from "../model/course";
import { wasFoundBefore } from "../model/journey";
import type { Run } from "../model/run";
import { isLit } from "../model/things/landmarks";

const LEFT = 200;
const WIDTH = 240;
const LINE = 17;

/** The point of the bar's top edge that stands for a point of the level. */
export function placeOnBar(run: Run, point: Vector): Vector {
  const { start, exit, course } = run.level;
  const depth = (to: Vector): number => depthOf(course, to) - depthOf(course, start);
  const fraction = course === "winding" ? windingFraction(run, point) : depth(point) / (depth(exit) || 1);
  return { x: LEFT + Math.round(WIDTH * clamp(fraction, -0.04, 1)), y: LINE };
}

/** The checkpoints stand evenly. Any other point lies between the lit one and the next, by how near it is to each. */
function windingFraction(run: Run, point: Vector): number {
  const { checkpoints } = run.level;
  const stops = stopsOf(run);
  if (stops.includes(point)) return stops.indexOf(point) / (stops.length - 1);

  const lit = checkpoints.filter((post) => isLit(post, run)).length;
  const [behind = 0, ahead = 0] = stops.slice(lit, lit + 2).map((stop) => distance(stop, point));
  return (lit + behind / (behind + ahead || 1)) / (stops.length - 1);
}

/** The level as a line from start to exit, with you, the serpent, the checkpoints, the relics and the boss on it. */
export function drawProgressBar(painter: Painter, run: Run): void {
  const { level, astronaut, serpent } = run;
  const placeOf = (point: Vector): number => placeOnBar(run, point).x;
  const you = placeOf(astronaut);

  painter.bar(LEFT, LINE, WIDTH, 3, (you - LEFT) / WIDTH, ["cyanDeep", "cyanDark", "cyan"]);
  if (serpent) painter.rect(LEFT, LINE, placeOf(serpent) - LEFT, 3, "violetDark");

  for (const post of level.checkpoints) {
    painter.sprite("side-scroll/hud-flag", placeOf(post) + 2, LINE - 4, {
      frame: Number(isLit(post, run)),
    });
  }
  if (!isTrial(run.options)) drawRelicMarks(painter, run);
  if (level.arena && run.bossHealth !== 0) {
    painter.sprite(
      "side-scroll/hud-boss",
      placeOf({ x: middleOfArena(level.arena), y: level.arena.floor }),
      LINE + 1,
    );
  }
  painter.sprite("side-scroll/hud-portal", LEFT + WIDTH + 3, LINE + 1);
  if (serpent) painter.sprite("side-scroll/hud-serpent", placeOf(serpent) - 6, LINE + 1);
  painter.sprite("side-scroll/hud-astronaut", you, LINE + 1);
}

/** Where to look for those that are still missing. On a winding course, that is near which checkpoint. */
function drawRelicMarks(painter: Painter, run: Run): void {
  const { relics, course } = run.level;

  for (const relic of relics) {
    if (run.paid.has(relic.id) || wasFoundBefore(run, relic.id)) continue;
    const near = course === "winding" ? (nearestTo(relic, stopsOf(run)) ?? relic) : relic;
    painter.sprite("side-scroll/map-relic", placeOnBar(run, near).x, LINE + 7, { frame: 1 });
  }
}

function stopsOf({ level: { start, checkpoints, exit } }: Run): Vector[] {
  return [start, ...checkpoints, exit];
}

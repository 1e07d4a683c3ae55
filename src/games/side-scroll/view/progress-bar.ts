import { clamp, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { middleOfArena } from "../model/bosses/boss";
import type { Level } from "../model/level";
import type { Run } from "../model/run";
import { isLit } from "../model/things/landmarks";

const LEFT = 200;
const WIDTH = 240;
const LINE = 17;

/** The point of the bar's top edge that stands for an x of the level. */
export function placeOnBar({ start, exit }: Level, x: number): Vector {
  const fraction = (x - start.x) / (exit.x - start.x || 1);
  return { x: LEFT + Math.round(WIDTH * clamp(fraction, -0.04, 1)), y: LINE };
}

/** The level as a line from start to exit, with you, the serpent, the checkpoints and the boss on it. */
export function drawProgressBar(painter: Painter, run: Run): void {
  const { level, astronaut, serpent } = run;
  const placeOf = (x: number): number => placeOnBar(level, x).x;
  const you = placeOf(astronaut.x);

  painter.bar(LEFT, LINE, WIDTH, 3, (you - LEFT) / WIDTH, ["cyanDeep", "cyanDark", "cyan"]);
  if (serpent) painter.rect(LEFT, LINE, placeOf(serpent.x) - LEFT, 3, "violetDark");

  for (const post of level.checkpoints) {
    painter.sprite("side-scroll/hud-flag", placeOf(post.x) + 2, LINE - 4, {
      frame: Number(isLit(post, run)),
    });
  }
  if (level.arena && run.bossHealth !== 0) {
    painter.sprite("side-scroll/hud-boss", placeOf(middleOfArena(level.arena)), LINE + 1);
  }
  painter.sprite("side-scroll/hud-portal", LEFT + WIDTH + 3, LINE + 1);
  if (serpent) painter.sprite("side-scroll/hud-serpent", placeOf(serpent.x) - 6, LINE + 1);
  painter.sprite("side-scroll/hud-astronaut", you, LINE + 1);
}

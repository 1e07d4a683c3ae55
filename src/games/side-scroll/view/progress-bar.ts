import { clamp } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { middleOfArena } from "../model/bosses/boss";
import type { Run } from "../model/run";
import { isLit } from "../model/things/landmarks";

const LEFT = 200;
const WIDTH = 240;
const LINE = 17;

/** The level as a line from start to exit, with you, the serpent, the checkpoints and the boss on it. */
export function drawProgressBar(painter: Painter, run: Run): void {
  const { level, astronaut, serpent } = run;
  const span = level.exit.x - level.start.x || 1;
  const placeOf = (x: number): number =>
    LEFT + Math.round(WIDTH * clamp((x - level.start.x) / span, -0.04, 1));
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

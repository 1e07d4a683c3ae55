import { seconds } from "#engine/model/units";
import { GRAVITY } from "../astronaut/movement";
import { slideDown } from "../astronaut/sliding";
import { hasLives } from "../journey";
import { respawn } from "../level-state";
import { enterPhase, type Run } from "../run";
import { gapOf, headOn } from "../serpent/serpent";
import { platformUnder } from "../things/footing";

const DYING_TICKS = { withLives: seconds(1.5), without: seconds(0.8) } as const;

// In pixels a tick.
const SINKING_SPEED = 4;
const GULP_SPEED = 3;
/** The serpent's jaws close on an astronaut this near its head, in pixels. */
const JAWS = 64;

/** The world stands still while the body falls, or the serpent surges over it. */
export function updateDying(run: Run): void {
  const { astronaut, serpent } = run;
  astronaut.vx = 0;
  astronaut.vy = Math.min(astronaut.vy + GRAVITY, SINKING_SPEED);
  if (!platformUnder(run, astronaut.x, astronaut.y, astronaut.y + astronaut.vy)) slideDown(run, astronaut.vy);

  if (serpent) {
    headOn(run, serpent, isSwallowed(run) ? GULP_SPEED : 0, 0);
    serpent.x += serpent.vx;
    serpent.y += serpent.vy;
  }

  if (run.phaseAge < dyingTicks(run)) return;
  if (run.lives > 0) respawn(run);
  else enterPhase(run, "lost");
}

export function dyingTicks(run: Run): number {
  return hasLives(run) ? DYING_TICKS.withLives : DYING_TICKS.without;
}

export function isSwallowed(run: Run): boolean {
  const { astronaut, serpent, boss } = run;
  return astronaut.health === 0 && serpent !== null && !boss && gapOf(run, serpent) < JAWS;
}

import { Random } from "#engine/model/random";
import { STAGE_WIDTH } from "#engine/model/units";
import { FULL_HEALTH } from "../model/astronaut/astronaut";
import type { Intent } from "../model/astronaut/intent";
import { PROPS } from "../model/level";
import { markPlace, play } from "../model/phases/play";
import type { Run } from "../model/run";
import { createShots, type Shots } from "../model/shots";
import type { Actor } from "../model/things/actor";
import { LANDMARKS } from "../model/things/landmarks";

/** It leaves these out of its plans. Counting on health ahead would make it careless of the hit before. */
const IGNORED: readonly string[] = [
  ...PROPS,
  ...Object.keys(LANDMARKS),
  "crystal",
  "relic",
  "health",
  "full-heal",
];
/** Things this far past the stage's edge still show, or their marks do. In pixels. */
const MARGIN = 32;
/** A debuff is worth avoiding as much as losing so much health. */
const DEBUFF_HARM = 8;

/** What is on the stage, as a game of its own. It uses the autopilot's random stream, never the game's. */
export function perceive(run: Run, rng: Random): Run {
  const isShown = ({ thing, x }: Actor): boolean =>
    Math.abs(x - run.camera.x - STAGE_WIDTH / 2) < (STAGE_WIDTH + thing.width) / 2 + MARGIN;
  const actors = run.actors.filter((actor) => isShown(actor) && !IGNORED.includes(actor.thing.name));

  return copyOf({
    ...run,
    actors,
    random: rng,
    gone: new Set(),
    paid: new Set(),
    aids: { ...run.aids, invulnerable: false },
  });
}

export function createRng(): Random {
  return new Random("autopilot");
}

/** A copy to play ahead on. */
export function copyOf(run: Run): Run {
  const { astronaut, serpent, boss } = run;
  return {
    ...run,
    events: [],
    milestones: [],
    astronaut: { ...astronaut, effects: { ...astronaut.effects } },
    actors: run.actors.map((actor) => ({ ...actor })),
    serpent: serpent && { ...serpent },
    boss: boss && { ...boss },
    shots: copyOfShots(run.shots),
  };
}

function copyOfShots(shots: Shots): Shots {
  const copy = createShots();
  for (let row = 0; row < shots.count; row++) {
    const { x, y, dx, dy } = shots.lastMove(row);
    copy.fire(shots.kindOf(row), x + dx, y + dy, dx, dy);
  }
  return copy;
}

export function simulateTick(copy: Run, intent: Intent): void {
  markPlace(copy);
  play(copy, intent);
}

/** How badly off the astronaut is, in health. */
export function harmOf({ astronaut: { health, effects } }: Run): number {
  return FULL_HEALTH - health + DEBUFF_HARM * (Math.sign(effects.brittle) + Math.sign(effects.sludge));
}

import { Random } from "#engine/model/random";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { FULL_HEALTH } from "../model/astronaut/astronaut";
import type { Intent } from "../model/astronaut/intent";
import { PROPS } from "../model/level";
import { markPlace, play } from "../model/phases/play";
import type { Run } from "../model/run";
import { createShots, type Shots } from "../model/shots";
import type { Actor } from "../model/things/actor";
import { FORCES } from "../model/things/forces";
import { LANDMARKS } from "../model/things/landmarks";

/** It leaves these out of its plans. Counting on health ahead would make it careless of the hit before. */
const IGNORED: readonly string[] = [
  ...PROPS,
  ...Object.keys(LANDMARKS),
  "crystal",
  "false-wall",
  "field",
  "health",
  "full-heal",
];
/** These are part of the map, which it knows beyond the stage too. */
const CHARTED: readonly string[] = [
  "ledge",
  "bridge",
  "ride",
  "door",
  "block",
  "switch",
  "timed-switch",
  "key",
  "relic",
  ...Object.keys(FORCES),
];
/** Things this far past the stage's edge still show, or their marks do. In pixels. */
const MARGIN = 32;
/** A debuff is worth avoiding as much as losing so much health. */
const DEBUFF_HARM = 8;

/** What is on the stage, as a game of its own. It uses the autopilot's random stream, never the game's. */
export function perceive(run: Run, rng: Random): Run {
  const isShown = ({ thing, x, y }: Actor): boolean =>
    CHARTED.includes(thing.name) ||
    (Math.abs(x - run.camera.x - STAGE_WIDTH / 2) < (STAGE_WIDTH + thing.width) / 2 + MARGIN &&
      Math.abs(y - run.camera.y - STAGE_HEIGHT / 2) < STAGE_HEIGHT + thing.height);
  const actors = run.actors.filter((actor) => isShown(actor) && !IGNORED.includes(actor.thing.name));

  return copyOf({
    ...run,
    actors,
    random: rng,
    gone: new Set(),
    paid: new Set(run.level.relics.map(({ id }) => id).filter((id) => run.paid.has(id))),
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
    paid: new Set(run.paid),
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

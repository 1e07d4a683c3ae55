import { hold } from "#engine/bot/bot-input";
import { delayed } from "#engine/bot/reaction";
import type { UserAction } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import { seconds } from "#engine/model/units";
import { distance } from "#engine/physics/vector";
import type { Intent } from "../model/astronaut/intent";
import type { Level } from "../model/level";
import type { Run } from "../model/run";
import { isPlatform } from "../model/things/footing";
import { copyOf, createRng, harmOf, perceive, simulateTick } from "./look-ahead";
import { Navigator } from "./navigator";
import { type Plan, plan } from "./planner";
import { FIGHT, followRoute, type Tactics } from "./tactics";

/** It simulates its plan again this often, to see that it still holds. */
const CHECK_PERIOD = 8;
/** On the ground, it plans anew when so few ticks of the plan are left. */
const RESERVE = 30;
/** The ticks that a point of health is worth. Held up for long, it would rather take a knock. */
const CAUTION = { usual: 50, impatient: 0.5 } as const;
/** The most ticks simulated for one plan. */
const USUAL_BUDGET = 2400;
const IMPATIENT_AFTER: number = seconds(2);

const IDLE: Intent = { steer: 0, startsJump: false, holdsJump: false, sprints: false, startsRoll: false };

/**
 * Finds its way by a navigation graph of the level, and picks its moves by playing them out on a copy of the
 * stage. `navigatorFor` makes its navigator for each level, and `restyle` may change how it follows its route.
 */
export function sideScrollPilot(
  reactionTicks = 0,
  budget: number = USUAL_BUDGET,
  navigatorFor: (level: Level) => Navigator = (level: Level): Navigator => new Navigator(level),
  restyle: (tactics: Tactics) => Tactics = (tactics: Tactics): Tactics => tactics,
): Pilot<Run> {
  const rng = createRng();
  const delay = delayed<Run>(reactionTicks);
  let navigator: Navigator | undefined;
  let current: Plan | undefined;
  let done = 0;

  function decide(run: Run): Intent {
    if (navigator?.level !== run.level) navigator = navigatorFor(run.level);
    const route = navigator.update(run);
    const past = reactionTicks > 0 ? delay(perceive(run, rng)) : undefined;
    if (!route) return IDLE;

    const left = current ? current.intents.length - done : 0;
    const isRunningOut = left === 0 || (left < RESERVE && run.astronaut.isGrounded && done >= CHECK_PERIOD);
    if (isRunningOut || run.clock % CHECK_PERIOD === 0) {
      const perception = past ? withReactionDelay(perceive(run, rng), past) : perceive(run, rng);

      if (isRunningOut || !current || !stillHolds(current, done, perception)) {
        const caution = navigator.stalled > IMPATIENT_AFTER ? CAUTION.impatient : CAUTION.usual;
        const fresh = plan(perception, run.boss ? FIGHT : restyle(followRoute(route)), caution, budget);
        // With no way out found, it stands a moment rather than search again in every tick.
        current = fresh.intents.length > 0 ? fresh : { ...fresh, intents: Array(CHECK_PERIOD).fill(IDLE) };
        done = 0;
      }
    }
    return current?.intents[done++] ?? IDLE;
  }

  return (run: Run): UserAction[] => {
    if (run.hitStop > 0) return [];
    if (run.phase === "play") return actionsFor(run, decide(run));

    current = undefined;
    return actionsFor(run, { ...IDLE, startsJump: run.phase === "card" });
  };
}

function stillHolds({ intents, outcome }: Plan, done: number, perception: Run): boolean {
  const copy = copyOf(perception);
  for (const intent of intents.slice(done)) if (copy.phase === "play") simulateTick(copy, intent);

  const endsAlike = copy.phase === outcome.phase && copy.bossHealth === outcome.bossHealth;
  return (
    endsAlike &&
    copy.signals.size >= outcome.signals.size &&
    harmOf(copy) <= harmOf(outcome) &&
    distance(copy.astronaut, outcome.astronaut) < 2
  );
}

/** It feels its own body and its footing at once, but sees shots, enemies and bosses as they were. */
function withReactionDelay(now: Run, past: Run): Run {
  if (past.level !== now.level || past.livesLost !== now.livesLost) return now;

  const actors = now.actors.flatMap((actor) =>
    isPlatform(actor.thing.name) ? actor : past.actors.filter(({ thing }) => thing === actor.thing),
  );
  return { ...now, actors, shots: past.shots, boss: now.boss && (past.boss ?? now.boss) };
}

function actionsFor(run: Run, intent: Intent): UserAction[] {
  const held = {
    left: intent.steer < 0,
    right: intent.steer > 0,
    jump: intent.holdsJump,
    sprint: intent.sprints,
  };
  const taps = { jump: intent.startsJump, roll: intent.startsRoll };
  const namesOf = (wants: Record<string, boolean>): string[] =>
    Object.keys(wants).filter((name) => wants[name]);

  // A tap on a button that is already down lets go of it first.
  const lifted = run.seats[0].held.filter((control) => namesOf(taps).includes(control));
  return [
    ...hold(run, 0, namesOf({ ...held, jump: held.jump || taps.jump, roll: taps.roll })),
    ...lifted.flatMap((control): UserAction[] => [
      { type: "release", seat: 0, control },
      { type: "press", seat: 0, control },
    ]),
  ];
}

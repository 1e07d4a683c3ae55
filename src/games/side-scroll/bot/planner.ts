import { leastBy } from "#engine/model/least-by";
import { seconds } from "#engine/model/units";
import type { Intent } from "../model/astronaut/intent";
import type { Run } from "../model/run";
import { copyOf, harmOf } from "./look-ahead";
import { type Manoeuvre, perform } from "./manoeuvre";
import type { Tactics } from "./tactics";

/** A simulated future, and how it was reached. */
interface Future {
  readonly run: Run;
  readonly intents: readonly Intent[];
  /** In ticks. Lower is better. */
  readonly badness: number;
  /** It ends with a moment on the ground, so it is not about to slide off or be hit as it lands. */
  readonly isSettled: boolean;
  options?: Manoeuvre[];
  tried: number;
}

export interface Plan {
  readonly intents: readonly Intent[];
  /** How it is meant to end. */
  readonly outcome: Run;
}

const HORIZON: number = seconds(1);
/** What a tick of waiting costs, and what each manoeuvre already tried adds to a future, in ticks. */
const TIME_COST = 0.3;
const RETRY_COST = 1.5;
/** What each tick by which a future falls short of the horizon costs. */
const BLIND_COST = 10;

/**
 * A best-first search that tries one manoeuvre at a time, so an open road costs hardly more than running it.
 * `caution` is how many ticks a point of health is worth, and `budget` the most ticks to simulate.
 */
export function plan(now: Run, tactics: Tactics, caution: number, budget: number): Plan {
  const { footingX: x, footingY: y } = now.astronaut;
  const badness = tactics.cost({ ...now, astronaut: { ...now.astronaut, x, y } });
  const root: Future = { run: now, intents: [], badness, isSettled: false, tried: 0 };
  const futures = [root];
  const seen = new Set<string>();
  let open = [root];

  for (let spent = 0; spent < budget && open.length > 0; ) {
    const future = leastBy(open, ({ badness, tried }) => badness + RETRY_COST * tried);
    if (isComplete(future)) return { intents: future.intents, outcome: future.run };

    future.options ??= tactics.manoeuvres(future.run);
    const manoeuvre = future.options[future.tried++] as Manoeuvre;
    if (future.tried === future.options.length) open = open.filter((other) => other !== future);

    const child = follow(future, manoeuvre);
    spent += child.intents.length - future.intents.length;
    const badness = judge(child.run, now, tactics, caution) + TIME_COST * child.intents.length;
    if (badness === Infinity || seen.has(likeness(child.run))) continue;

    seen.add(likeness(child.run));
    futures.push({ ...child, badness });
    open.push(futures.at(-1) as Future);
  }

  // Out of time, a future that is known to last is worth more than a better one that may not.
  const shortfall = ({ intents }: Future): number => Math.max(0, HORIZON - intents.length);
  const best = leastBy(futures, (future) =>
    future === root ? Infinity : future.badness + BLIND_COST * shortfall(future),
  );
  return { intents: best.intents, outcome: best.run };
}

function follow({ run, intents }: Future, manoeuvre: Manoeuvre): Omit<Future, "badness"> {
  const copy = copyOf(run);
  const added = perform(copy, manoeuvre);
  const isSettled =
    run.astronaut.isGrounded && !copy.events.some(({ type }) => type === "land" || type === "jump");
  return { run: copy, intents: [...intents, ...added], isSettled, tried: 0 };
}

/** How much worse off than now, in ticks. */
function judge(then: Run, now: Run, tactics: Tactics, caution: number): number {
  if (then.phase === "dying") return Infinity;
  if (then.phase === "leaving") return -Number.MAX_VALUE;
  return tactics.cost(then) + caution * (harmOf(then) - harmOf(now));
}

function isComplete({ run, intents, isSettled }: Future): boolean {
  return run.phase !== "play" || (isSettled && intents.length >= HORIZON);
}

/** Futures that are this alike are not both worth following. */
function likeness({
  astronaut: { x, y, vx, health },
  clock,
  bossHealth,
  boss,
  signals,
  opened,
  paid,
}: Run): string {
  return [
    x >> 2,
    y >> 2,
    Math.round(vx),
    clock >> 2,
    health,
    bossHealth,
    boss?.runes.length,
    signals.size,
    opened.size,
    paid.size,
  ].join();
}

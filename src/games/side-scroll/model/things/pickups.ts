import { emit } from "#engine/model/world";
import { compound, type Shape } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { type Effect, FULL_HEALTH } from "../astronaut/astronaut";
import { drain, EFFECT_TICKS, heal, isUntouchable } from "../astronaut/health";
import { hasLives } from "../journey";
import type { PickupName, ThingName } from "../level";
import type { Run } from "../run";
import { payOnce, relicsHere } from "../score";
import type { Actor, ThingKind } from "./actor";

const SMALL_DOSE = 20;
const CRYSTAL_POINTS = 10;
export const CRYSTALS_PER_LIFE = 100;
const RELIC_POINTS = 250;

export const LIFT = 10;
/** Good pickups have a larger shape than bad ones. */
export const GENEROUS: Shape = compound([0, -LIFT, 11]);
const MEAN: Shape = compound([0, -LIFT + 2, 6]);

export const EFFECT_LABELS: Readonly<Record<Effect, { label: string; isBuff: boolean }>> = {
  shield: { label: "Invincible", isBuff: true },
  boost: { label: "Endless sprint", isBuff: true },
  brittle: { label: "Double damage", isBuff: false },
  sludge: { label: "Slowed", isBuff: false },
};

export const PICKUPS: Readonly<Record<PickupName, ThingKind>> = {
  crystal: gift(takeCrystal),
  relic: gift((run, at, id) => {
    const points = payOnce(run, id, RELIC_POINTS);
    run.relicsFound++;
    emit(run, "relic", at, { points, text: `Relic ${relicsHere(run)} of ${run.level.relics.length}` });
  }),
  life: gift((run, at, id) => {
    payOnce(run, id, 0);
    grantLife(run, at);
  }),
  health: gift((run) => heal(run, SMALL_DOSE)),
  "full-heal": gift((run) => heal(run, FULL_HEALTH)),
  shield: gift((run, at) => startEffect(run, "shield", at)),
  boost: gift((run, at) => startEffect(run, "boost", at)),

  toxin: trap((run) => drain(run, SMALL_DOSE)),
  brittle: trap((run, at) => startEffect(run, "brittle", at)),
  sludge: trap((run, at) => startEffect(run, "sludge", at)),
};

/** These are found once in a run. Everything else is back with the next life. */
export function isOneOff(name: ThingName): boolean {
  return name === "crystal" || name === "relic" || name === "life";
}

type Take = (run: Run, at: Vector, id: string) => void;

function gift(take: Take): ThingKind {
  return {
    shape: GENEROUS,
    touch(pickup: Actor, run: Run): void {
      pickup.isGone = true;
      take(run, { x: pickup.x, y: pickup.y - LIFT }, pickup.thing.id);
    },
  };
}

/** A roll or a shield passes it by. */
function trap(take: Take): ThingKind {
  const asGift = gift(take);
  return {
    ...asGift,
    shape: MEAN,
    touch(pickup: Actor, run: Run): void {
      if (!isUntouchable(run)) asGift.touch?.(pickup, run);
    },
  };
}

function takeCrystal(run: Run, at: Vector, id: string): void {
  const points = payOnce(run, id, CRYSTAL_POINTS);
  if (points === 0) return;

  run.crystalsHere++;
  emit(run, "crystal", at, { points, amount: run.crystalsFound++ });
  if (run.crystalsFound % CRYSTALS_PER_LIFE === 0) grantLife(run, at);
}

/** Where there are no lives, one is worth full health. */
function grantLife(run: Run, at: Vector): void {
  if (!hasLives(run)) {
    heal(run, FULL_HEALTH);
    return;
  }

  run.lives++;
  emit(run, "extra-life", at);
}

function startEffect(run: Run, effect: Effect, at: Vector): void {
  run.astronaut.effects[effect] = EFFECT_TICKS[effect];
  const { label, isBuff } = EFFECT_LABELS[effect];
  emit(run, isBuff ? "buff" : "debuff", at, { text: label });
}

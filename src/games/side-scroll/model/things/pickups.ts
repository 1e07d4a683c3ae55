import type { Sprite } from "#engine/model/sprites";
import { emit } from "#engine/model/world";
import { compound, type Shape } from "#engine/physics/collider";
import { sin } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { type Effect, FULL_HEALTH } from "../astronaut/astronaut";
import { drain, EFFECT_TICKS, heal, isUntouchable } from "../astronaut/health";
import type { PickupName, ThingName } from "../level";
import type { Run } from "../run";
import { payOnce, relicsHere } from "../score";
import { type Actor, frameOf, spriteOf, type ThingKind } from "./actor";

const SMALL_DOSE = 20;
const CRYSTAL_POINTS = 10;
export const CRYSTALS_PER_LIFE = 100;
const RELIC_POINTS = 250;

const LIFT = 10;
/** Good pickups have a larger shape than bad ones. */
const GENEROUS: Shape = compound([0, -LIFT, 11]);
const MEAN: Shape = compound([0, -LIFT + 2, 6]);

export const EFFECT_STYLES: Readonly<Record<Effect, { sheet: string; label: string; isBuff: boolean }>> = {
  shield: { sheet: "side-scroll/shield", label: "Invincible", isBuff: true },
  boost: { sheet: "side-scroll/boost", label: "Endless sprint", isBuff: true },
  brittle: { sheet: "side-scroll/brittle", label: "Double damage", isBuff: false },
  sludge: { sheet: "side-scroll/sludge", label: "Slowed", isBuff: false },
};

export const PICKUPS: Readonly<Record<PickupName, ThingKind>> = {
  crystal: gift("side-scroll/crystal", takeCrystal),
  relic: gift("side-scroll/relic", (run, at, id) => {
    const points = payOnce(run, id, RELIC_POINTS);
    run.relicsFound++;
    emit(run, "relic", at, { points, text: `Relic ${relicsHere(run)} of ${run.level.relics.length}` });
  }),
  life: gift("side-scroll/life", (run, at, id) => {
    payOnce(run, id, 0);
    grantLife(run, at);
  }),
  health: gift("side-scroll/health", (run) => heal(run, SMALL_DOSE)),
  "full-heal": gift("side-scroll/full-heal", (run) => heal(run, FULL_HEALTH)),
  shield: gift(EFFECT_STYLES.shield.sheet, (run, at) => startEffect(run, "shield", at)),
  boost: gift(EFFECT_STYLES.boost.sheet, (run, at) => startEffect(run, "boost", at)),

  toxin: trap("side-scroll/toxin", (run) => drain(run, SMALL_DOSE)),
  brittle: trap(EFFECT_STYLES.brittle.sheet, (run, at) => startEffect(run, "brittle", at)),
  sludge: trap(EFFECT_STYLES.sludge.sheet, (run, at) => startEffect(run, "sludge", at)),
};

/** These are found once in a run. Everything else is back with the next life. */
export function isOneOff(name: ThingName): boolean {
  return name === "crystal" || name === "relic" || name === "life";
}

type Take = (run: Run, at: Vector, id: string) => void;

function gift(sheet: string, take: Take): ThingKind {
  return {
    shape: GENEROUS,
    touch(pickup: Actor, run: Run): void {
      pickup.isGone = true;
      take(run, { x: pickup.x, y: pickup.y - LIFT }, pickup.thing.id);
    },
    sprites: (pickup: Actor, run: Run): Sprite[] => [
      spriteOf(pickup, sheet, LIFT + 1.5 * sin(run.tick / 16 + pickup.x / 40), {
        layer: "pickups",
        frame: frameOf(pickup, run, 9),
      }),
    ],
  };
}

/** A roll or a shield passes it by. */
function trap(sheet: string, take: Take): ThingKind {
  const asGift = gift(sheet, take);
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

function grantLife(run: Run, at: Vector): void {
  run.lives++;
  emit(run, "extra-life", at);
}

function startEffect(run: Run, effect: Effect, at: Vector): void {
  run.astronaut.effects[effect] = EFFECT_TICKS[effect];
  const { label, isBuff } = EFFECT_STYLES[effect];
  emit(run, isBuff ? "buff" : "debuff", at, { text: label });
}

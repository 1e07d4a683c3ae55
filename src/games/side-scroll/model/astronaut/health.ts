import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { difficultyRules } from "../difficulty";
import { hasLives } from "../journey";
import { TUTORIAL } from "../level";
import { enterPhase, type Run } from "../run";
import { bottomOf } from "../terrain";
import { EFFECTS, type Effect, FULL_HEALTH, middleOf } from "./astronaut";
import { throwUp } from "./movement";

export const EFFECT_TICKS: Readonly<Record<Effect, number>> = {
  shield: seconds(8),
  boost: seconds(10),
  brittle: seconds(10),
  sludge: seconds(4),
};

const SAFE_TICKS: number = seconds(1.3);
const STUN_TICKS: number = seconds(0.15);
const HIT_STOP: number = seconds(0.07);
/** In pixels a tick. */
const KNOCKBACK: Vector = { x: 1.4, y: 2.8 };
/** How far below the map a fall ends, in pixels. */
const PIT_DEPTH = 32;
/** How far above it the surface of what fills a pit lies. */
const SURF = 10;

/** Whether blows and shots pass through the astronaut just now. */
export function isUntouchable({ astronaut, aids }: Run): boolean {
  return (
    astronaut.rollTimer > 0 || astronaut.safeTimer > 0 || astronaut.effects.shield > 0 || aids.invulnerable
  );
}

/** A blow from something at `source`, worth so much health on Classic. */
export function hurt(run: Run, damage: number, source: Vector): void {
  const { astronaut } = run;
  if (isUntouchable(run)) return;

  astronaut.safeTimer = SAFE_TICKS;
  astronaut.stunTimer = STUN_TICKS;
  astronaut.vx = (Math.sign(astronaut.x - source.x) || -astronaut.facing) * KNOCKBACK.x;
  throwUp(astronaut, KNOCKBACK.y);
  run.hitStop = HIT_STOP;
  drain(run, Math.round(damage * difficultyRules(run).damage * (astronaut.effects.brittle > 0 ? 2 : 1)));
}

/** Takes exactly so much health, and the life if that is all of it. */
export function drain(run: Run, amount: number): void {
  const { astronaut } = run;
  if (amount >= astronaut.health) {
    loseLife(run, "Suit breached");
    return;
  }

  astronaut.health -= amount;
  run.wounds += amount;
  emit(run, "hurt", middleOf(astronaut), { points: -amount });
}

export function heal(run: Run, amount: number): void {
  const { astronaut } = run;
  const healed = Math.min(amount, FULL_HEALTH - astronaut.health);
  astronaut.health += healed;
  run.wounds -= healed;
  emit(run, "heal", middleOf(astronaut), { amount: healed });
}

export function loseLife(run: Run, cause: string): void {
  const { astronaut } = run;
  if (run.phase !== "play") return;

  run.wounds += astronaut.health;
  astronaut.health = 0;
  // The tutorial never ends in a game over.
  if (hasLives(run) && (run.lives > 1 || run.levelName !== TUTORIAL)) run.lives--;
  run.livesLost++;
  enterPhase(run, "dying");
  emit(run, "life-lost", middleOf(astronaut), { text: cause, amount: hasLives(run) ? run.lives : undefined });
}

export function fallIntoPits(run: Run): void {
  const { x, y, lastY } = run.astronaut;
  const bottom = bottomOf(run.level);
  if (y > bottom && lastY <= bottom) emit(run, "splash", { x, y: bottom - SURF });
  if (y <= bottom + PIT_DEPTH) return;

  // With the designer's aid on, a pit throws the astronaut back out.
  if (run.aids.invulnerable) throwUp(run.astronaut, 3 * KNOCKBACK.y);
  else loseLife(run, "Lost in the deep");
}

export function wearOffEffects(run: Run): void {
  const { astronaut } = run;
  astronaut.safeTimer = Math.max(0, astronaut.safeTimer - 1);

  for (const effect of EFFECTS) {
    if (astronaut.effects[effect] > 0 && --astronaut.effects[effect] === 0)
      emit(run, "effect-over", astronaut);
  }
}

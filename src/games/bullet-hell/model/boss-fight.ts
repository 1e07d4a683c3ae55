import { seconds, TICKS_PER_SECOND } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { touchesCircle } from "#engine/physics/collider";
import { lowerShield, moveBoss, turnBoss } from "./arena";
import { type Attack, MIDDLE } from "./attack";
import { BOSSES, type Boss, type BossName } from "./bosses";
import { clearFire } from "./player/blast";
import { hurtShip, restoreShield } from "./player/damage";
import { FULL_HULL, HULL_RADIUS } from "./player/ship";
import { ageProps, type Prop } from "./props";
import type { Run } from "./run";
import { type Barrage, runScripts, startScript } from "./scripts";

export const ENTRANCE_TICKS: number = seconds(2.4);
/** It arrives as a shadow, and shows itself with a roar when this much of its entrance is left. */
export const UNVEILING_TICKS: number = seconds(1.5);
/** It comes down from the first height to the second, near enough to the ship for a close-up to hold both. */
const ENTRANCE = { from: 116, to: 172 } as const;
export const WARNING_TICKS: number = seconds(2.2);
const RESPITE_TICKS: number = seconds(1.3);
export const FALL_TICKS: number = seconds(2.2);
export const AFTERMATH_TICKS: number = seconds(4.5);
const TICKS_BETWEEN_CRACKS = 9;
const COUNTDOWN_SECONDS = 5;
export const BREAK_HIT_STOP: number = seconds(0.1);
/** In pixels. The boss pushes the hull away, so it is touching when it is this near. */
const CONTACT = 0.5;

export interface Fight {
  readonly boss: Boss;
  /** The attacks to get through, and the index of the one announced last or next to come. */
  attacks: readonly Attack[];
  index: number;
  /** What is going on, for `timer` more ticks. Each attack has a warning before it and a respite after. */
  phase: "respite" | "warning" | "attack" | "fall" | "aftermath" | "over";
  timer: number;
  /** The ship has not been hit during this attack. */
  isFlawless: boolean;
  readonly barrage: Barrage;
  props: Prop[];
}

/** The boss makes its entrance in the middle of the stage. Practice skips that. */
export function beginFight(run: Run, name: BossName, attacks: readonly Attack[]): Fight {
  const { shape } = BOSSES[name];
  const post = (run.practice && attacks[0]?.post) || { x: MIDDLE.x, y: ENTRANCE.to };
  const y = run.practice ? post.y : ENTRANCE.from;
  const timer = run.practice ? 0 : ENTRANCE_TICKS;
  const boss = {
    id: ++run.lastId,
    name,
    shape,
    x: post.x,
    y,
    vx: 0,
    vy: 0,
    facing: 1,
    arrivalTimer: timer,
    post,
    health: 0,
    chargeTimer: 0,
    flashTimer: 0,
  };

  moveBoss(run.space, boss);
  if (!run.practice) emit(run, "boss-entered", post);
  const barrage = { gunner: boss, scripts: [], error: null };
  return { boss, attacks, index: 0, phase: "respite", timer, isFlawless: true, barrage, props: [] };
}

export function fightBoss(run: Run, fight: Fight): void {
  const { boss } = fight;
  moveBoss(run.space, boss);
  turnBoss(boss, run.ship);
  if (boss.arrivalTimer > 0 && --boss.arrivalTimer === UNVEILING_TICKS) emit(run, "boss-unveiled", boss);
  if (boss.chargeTimer > 0) boss.chargeTimer--;
  if (boss.flashTimer > 0) boss.flashTimer--;
  if (run.ending) return;

  fight.timer--;
  if (fight.phase === "attack") updateAttack(run, fight);
  else if (fight.timer <= 0) nextPhase(run, fight);
  else if (fight.phase === "fall" && fight.timer % TICKS_BETWEEN_CRACKS === 0) crack(run, boss);
}

/** Stops whatever the boss is doing. The attack at `index` is announced after the pause. */
export function breakOff(run: Run, fight: Fight, pause: number): void {
  clearFire(run);
  fight.barrage.scripts = [];
  fight.barrage.error = null;
  fight.boss.chargeTimer = 0;
  fight.boss.pace = undefined;
  fight.props = [];
  lowerShield(run.space, fight.boss);
  enter(fight, "respite", pause);
  restoreShield(run);
}

function enter(fight: Fight, phase: Fight["phase"], ticks: number): void {
  fight.phase = phase;
  fight.timer = ticks;
}

function nextPhase(run: Run, fight: Fight): void {
  const attack = fight.attacks[fight.index];

  if (fight.phase === "aftermath") enter(fight, "over", 0);
  else if (fight.phase === "fall") explode(run, fight);
  else if (!attack) enter(fight, "fall", FALL_TICKS);
  else if (fight.phase === "respite") announce(run, fight, attack);
  else {
    enter(fight, "attack", seconds(attack.timeLimit));
    startScript(run, fight.barrage, attack.pattern);
  }
}

function announce(run: Run, fight: Fight, attack: Attack): void {
  enter(fight, "warning", WARNING_TICKS);
  fight.boss.post = attack.post;
  // Practice may start again at once, with no time for the boss to glide back.
  if (run.practice) Object.assign(fight.boss, attack.post);
  fight.boss.health = attack.health;
  fight.isFlawless = true;
  run.milestones.push({ id: attack.id });
  emit(run, "attack-announced", fight.boss, { text: attack.title });
}

function updateAttack(run: Run, fight: Fight): void {
  const { boss, timer } = fight;
  if (boss.health <= 0 || timer <= 0) {
    endAttack(run, fight);
    return;
  }

  ageProps(fight);
  runScripts(run, fight.barrage);
  if (touchesCircle(boss, { x: run.ship.x, y: run.ship.y, radius: HULL_RADIUS + CONTACT }))
    hurtShip(run, boss);
  if (timer % TICKS_PER_SECOND === 0 && timer <= seconds(COUNTDOWN_SECONDS)) emit(run, "countdown", boss);
}

/** An attack that runs out of time passes, but pays nothing. */
function endAttack(run: Run, fight: Fight): void {
  const { boss } = fight;
  if (boss.health > 0) emit(run, "attack-passed", run.ship);
  else reward(run, fight);

  if (run.setup.difficulty === "rogue") run.ship.hull = Math.min(FULL_HULL, run.ship.hull + 1);
  fight.index++;
  breakOff(run, fight, fight.index < fight.attacks.length ? RESPITE_TICKS : 0);
}

function reward(run: Run, { boss, isFlawless }: Fight): void {
  const { points, sheet } = BOSSES[boss.name];
  run.score += points;
  run.record.attacksBroken++;
  run.hitStop = BREAK_HIT_STOP;
  emit(run, "attack-broken", boss, { points, sheet });
  if (!isFlawless) return;

  run.score += points;
  run.record.flawless++;
  emit(run, "attack-flawless", run.ship, { points });
}

function crack(run: Run, boss: Boss): void {
  const stray = (): number => run.random.between(-0.8, 0.8) * boss.shape.reach;
  emit(
    run,
    "boss-cracking",
    { x: boss.x + stray(), y: boss.y + stray() },
    { sheet: BOSSES[boss.name].sheet },
  );
}

function explode(run: Run, fight: Fight): void {
  enter(fight, "aftermath", AFTERMATH_TICKS);
  for (const barrier of run.space.solids.around(fight.boss)) {
    run.space.solids.remove(barrier);
    emit(run, "boss-cracking", barrier, { sheet: barrier.sheet });
  }
  const { sheet, title } = BOSSES[fight.boss.name];
  emit(run, "boss-killed", fight.boss, { sheet, text: `${title} is beaten` });
}

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { touches } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { hurt } from "../astronaut/health";
import { bounce, isStomping } from "../astronaut/stomp";
import type { Arena, BossName } from "../level";
import type { Run } from "../run";
import { payOnce } from "../score";
import { recoil } from "../serpent/serpent";
import { TILE_SIZE } from "../tiles";
import type { Boss, BossKind, Move } from "./boss";
import { HOPPER } from "./hopper";
import { KRAKEN } from "./kraken";
import { RAM } from "./ram";
import { WARDEN } from "./warden";

export const BOSSES: Readonly<Record<BossName, BossKind>> = {
  hopper: HOPPER,
  ram: RAM,
  kraken: KRAKEN,
  warden: WARDEN,
};

const BOSS_POINTS = 500;
const TOUCH_DAMAGE = 20;
/** The gates shut when the astronaut is this far inside them, in pixels. */
const THRESHOLD: number = 2 * TILE_SIZE;
/** Feet above this fraction of its weak spot's height count as a stomp. */
const SHOULDER = 0.45;
const HIT_STOP: number = seconds(0.1);
const BURN_TICKS: number = seconds(2);
const TICKS_BETWEEN_BLASTS = 9;

export function kindOfBoss({ arena }: Boss): BossKind {
  return BOSSES[arena.boss];
}

export function moveOf(boss: Boss): Move {
  return kindOfBoss(boss).moves[boss.move] as Move;
}

export function weakSpotOf(boss: Boss): Vector {
  return { x: boss.x, y: boss.y - kindOfBoss(boss).crown };
}

/** Where it waits until the fight begins. */
export function createBoss(arena: Arena): Boss {
  const { shape, width, hover } = BOSSES[arena.boss];
  const at = { x: arena.right - width, y: arena.floor - hover };
  return {
    ...at,
    arena,
    shape,
    vx: 0,
    vy: 0,
    facing: -1,
    move: "enter",
    clock: 0,
    attacks: 0,
    from: at,
    to: at,
    runes: [],
  };
}

export function fightBoss(run: Run): void {
  const { boss } = run;
  if (!boss) meetBoss(run);
  else if (run.bossHealth === 0) burn(boss, run);
  else {
    act(boss, run);
    if (touches(boss, run.astronaut)) touch(boss, run);
  }
}

function meetBoss(run: Run): void {
  const { arena } = run.level;
  const { x } = run.astronaut;
  if (!arena || run.bossHealth === 0 || x < arena.left + THRESHOLD || x > arena.right - THRESHOLD) return;
  beginFight(run, arena);
}

/** After an edit of the level, the boss comes on again, however near the gates the astronaut stands. */
export function resumeFight(run: Run, former: Boss): void {
  const { arena } = run.level;
  const { x } = run.astronaut;
  if (run.bossHealth === 0) run.boss = former;
  else if (arena && x >= arena.left && x <= arena.right) beginFight(run, arena);
}

function beginFight(run: Run, arena: Arena): void {
  const { title, health } = BOSSES[arena.boss];
  run.bossHealth ??= health;
  run.boss = createBoss(arena);
  begin(run.boss, run, "enter");
  emit(run, "boss-appears", run.boss, { text: title });
}

function begin(boss: Boss, run: Run, name: string): void {
  boss.move = name;
  boss.clock = 0;
  boss.from = { x: boss.x, y: boss.y };

  const move = moveOf(boss);
  move.start?.(boss, run);
  if (move.guard !== "open") return;
  boss.attacks = 0;
  emit(run, "boss-opens", weakSpotOf(boss));
}

function act(boss: Boss, run: Run): void {
  const { x, y } = boss;
  const { act, until, ticks, next } = moveOf(boss);
  boss.clock++;

  act?.(boss, run);
  boss.vx = boss.x - x;
  boss.vy = boss.y - y;
  if (until?.(boss) || boss.clock >= ticks)
    begin(boss, run, typeof next === "string" ? next : next(boss, run));
}

function touch(boss: Boss, run: Run): void {
  const { guard, sheet } = moveOf(boss);
  if (!guard) hurt(run, TOUCH_DAMAGE, boss);
  if (guard !== "open" || !isStomping(run.astronaut, boss, SHOULDER * kindOfBoss(boss).crown)) return;

  bounce(run);
  run.hitStop = HIT_STOP;
  run.bossHealth = (run.bossHealth ?? 0) - 1;
  run.shots.clear();
  begin(boss, run, "reel");
  emit(run, "boss-hurt", weakSpotOf(boss), { sheet });
  if (run.bossHealth === 0) emit(run, "boss-falls", boss);
}

function burn(boss: Boss, run: Run): void {
  const { crown, title } = kindOfBoss(boss);
  const middle = { x: boss.x, y: boss.y - crown / 2 };
  recoil(run);

  if (++boss.clock % TICKS_BETWEEN_BLASTS === 0) emit(run, "boss-burns", middle, { amount: boss.clock });
  if (boss.clock < BURN_TICKS) return;

  run.boss = null;
  emit(run, "boss-beaten", middle, {
    sheet: moveOf(boss).sheet,
    text: title,
    points: payOnce(run, "boss", BOSS_POINTS),
  });
}

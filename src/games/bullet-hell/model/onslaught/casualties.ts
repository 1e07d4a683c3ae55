import type { BulletKind } from "#engine/model/bullet-pool";
import { FLASH_TICKS } from "#engine/model/hit-flash";
import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { pointAlong, TURN } from "#engine/physics/trig";
import { lerp } from "#engine/physics/vector";
import { hurtShip, isSafe } from "../player/damage";
import { experienceNeeded, gainExperience } from "../player/experience";
import { hullOf } from "../player/ship";
import { isRamming } from "../player/stats";
import type { Run } from "../run";
import { disturb, gridOf, spawn } from "./horde";
import { BURST_FRAMES, collect, type Onslaught, WINNING_CLOCK } from "./onslaught";
import { rateOf, toughnessOf } from "./waves";

/** Hits and kills are summed, and told this often. */
const TICKS_PER_TELLING = 8;
const TICKS_PER_BURST_FRAME = 4;
/** A ship that keeps up with the steady stream gains a level in so many seconds: at first, and by the win. */
const SECONDS_PER_LEVEL = { first: 13, last: 32 } as const;
/** No more scrap is kept than so many seconds will smelt. */
const SCRAP_SECONDS = 5;
/** More than one, so that a ship which kills only most of the stream keeps up. */
const SCRAP_PER_KILL = 1.5;
/** Each such span without a hit adds one to the multiplier. */
export const STREAK_STEP: number = seconds(30);
export const TOP_MULTIPLIER = 4;
/** In pixels. A hit kills the small fry this near, so that one mistake costs one hit. Any bomb does too, however tough. */
export const REPULSE = { hit: 72, bomb: 160 } as const;
const GNATS_IN_POD = 3;

export function multiplierOf({ streak }: Onslaught): number {
  return Math.min(TOP_MULTIPLIER, 1 + Math.floor(streak / STREAK_STEP));
}

/** A blow from one of the ship's weapons. Returns true if it kills. */
export function wound(run: Run, onslaught: Onslaught, row: number, damage: number): boolean {
  const { horde, untold } = onslaught;
  const { health, flashTimer } = horde.extra;
  if ((health[row] as number) <= 0) return false;

  // Few of a build's shots get through the crowd to an elite, so elites toughen more slowly.
  const toughness = toughnessOf(run, onslaught);
  (health[row] as number) -= damage / (horde.kindOf(row).isElite ? Math.sqrt(toughness) : toughness);
  flashTimer[row] = FLASH_TICKS;
  untold.hits++;
  return (health[row] as number) <= 0;
}

/** The horde hurts by touch, unless the ship is ramming it. */
export function meetShip(run: Run, onslaught: Onslaught): void {
  const grid = gridOf(onslaught.horde);
  if (isSafe(run) || isRamming(run.ship) || grid.gather(hullOf(run.ship), 1) === 0) return;

  hurtShip(run, onslaught.horde.circleOf(grid.found[0] as number));
  repel(run, onslaught, REPULSE.hit);
}

export function repel(run: Run, { horde }: Onslaught, radius: number): void {
  for (const row of gridOf(horde).within({ x: run.ship.x, y: run.ship.y, radius }))
    if (!horde.kindOf(row).isElite) horde.extra.health[row] = 0;
  emit(run, "horde-repelled", run.ship, { amount: radius });
}

export function countStreak(run: Run, onslaught: Onslaught): void {
  const before = multiplierOf(onslaught);
  onslaught.streak = run.ship.knockTimer > 0 ? 0 : onslaught.streak + 1;
  onslaught.record.longestStreak = Math.max(onslaught.record.longestStreak, onslaught.streak);
  if (multiplierOf(onslaught) > before) emit(run, "chain-raised", run.ship, { amount: before + 1 });
}

/** Pays for the dead, and frees their rows. */
export function clearDead(run: Run, onslaught: Onslaught): void {
  const { horde } = onslaught;
  const { health } = horde.extra;

  for (let row = horde.count - 1; row >= 0; row--) {
    if ((health[row] as number) > 0) continue;
    kill(run, onslaught, row);
    horde.remove(row);
  }
  disturb(horde);
}

function kill(run: Run, onslaught: Onslaught, row: number): void {
  const { horde, bursts, untold } = onslaught;
  const { name, sheet, isElite, points: worth } = horde.kindOf(row);
  const { x, y, radius } = horde.circleOf(row);
  const points = worth * multiplierOf(onslaught);

  run.score += points;
  run.record.kills++;
  onslaught.scrap += SCRAP_PER_KILL;
  untold.kills++;
  untold.x = x;
  untold.y = y;
  bursts.fire(
    BURST_FRAMES[0] as BulletKind,
    x,
    y,
    -(horde.vx[row] as number) / 4,
    -(horde.vy[row] as number) / 4,
  );

  if (name === "pod" && !run.ending) {
    for (let gnat = 0; gnat < GNATS_IN_POD; gnat++) {
      const heading = (gnat * TURN) / GNATS_IN_POD;
      spawn(run, horde, "gnat", pointAlong({ x, y }, heading, radius), heading);
    }
  }
  if (!isElite) return;

  onslaught.record.elites++;
  onslaught.drops.push({ x, y });
  emit(run, "elite-killed", { x, y }, { points, sheet });
}

/** One event for all the kills of a moment. */
export function tellCasualties(run: Run, onslaught: Onslaught): void {
  const { untold } = onslaught;
  if (run.tick % TICKS_PER_TELLING !== 0) return;

  smeltScrap(run, onslaught);
  if (untold.kills > 0) emit(run, "horde-killed", untold, { amount: untold.kills });
  else if (untold.hits > 0) emit(run, "horde-hit", run.ship);
  untold.kills = 0;
  untold.hits = 0;
}

/** Kills become experience no faster than the stream brings enemies, so that levels never crowd each other. */
function smeltScrap(run: Run, onslaught: Onslaught): void {
  const rate = rateOf(run, onslaught);
  const pace = lerp(SECONDS_PER_LEVEL.first, SECONDS_PER_LEVEL.last, onslaught.clock / WINNING_CLOCK);
  const smelted = Math.min(onslaught.scrap, perSecond(rate) * TICKS_PER_TELLING);
  const experience = collect(onslaught, "experience", (smelted / (rate * pace)) * experienceNeeded(run.ship));

  onslaught.scrap = Math.min(onslaught.scrap - smelted, rate * SCRAP_SECONDS);
  if (experience > 0) gainExperience(run, experience, onslaught.untold);
}

export function ageBursts({ tick }: Run, { bursts }: Onslaught): void {
  bursts.move();
  if (tick % TICKS_PER_BURST_FRAME !== 0) return;

  for (let row = bursts.count - 1; row >= 0; row--)
    if (++(bursts.kind[row] as number) === BURST_FRAMES.length) bursts.remove(row);
}

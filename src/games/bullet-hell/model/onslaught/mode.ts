import * as v from "valibot";
import type { Counts, Levels, Mode, Status, Winner } from "#engine/model/mode";
import type { SpriteList } from "#engine/model/sprites";
import type { StageStart, Stages } from "#engine/model/stage";
import { seconds } from "#engine/model/units";
import { emit, type World } from "#engine/model/world";
import type { Attack } from "../attack";
import { fightBoss } from "../boss-fight";
import { followShip } from "../camera";
import { moveBullets } from "../hostile-fire/bullets";
import { updateLasers } from "../hostile-fire/lasers";
import { commandShip } from "../mode";
import { clearFire } from "../player/blast";
import { choose, offerUpgrades } from "../player/choice";
import { outfit } from "../player/outfit";
import { moveShots } from "../player/shots";
import { targetsOf } from "../player/targets";
import { markLanding } from "../player/teleport";
import type { Run } from "../run";
import type { SectorTable } from "../sector/sector-table";
import { createRun } from "../start";
import { leaveBoss, meetBoss } from "./boss-visits";
import { countStreak, REPULSE, repel } from "./casualties";
import { beginWave, direct } from "./director";
import { enterField, updateField } from "./field";
import { MOST_ENEMIES } from "./horde";
import { HORDE_KINDS } from "./horde-kinds";
import { HordeTargets } from "./horde-targets";
import {
  BURST_FRAMES,
  createOnslaught,
  MINUTE,
  MOTE,
  ONSLAUGHT,
  type Onslaught,
  WINNING_CLOCK,
} from "./onslaught";
import { withHorde } from "./sprites";
import { CARRIED_WAVE, type CarriedWave, carryWave, restartWave, waveId, waveTitle } from "./stages";

const VICTORY_TICKS: number = seconds(3);

function tick(run: Run, onslaught: Onslaught): void {
  if (run.choice) {
    choose(run, run.choice);
    return;
  }

  const targets = run.fight ? targetsOf(run) : new HordeTargets(run, onslaught);
  const { bombs } = run.ship;
  if (run.ship.hull > 0) commandShip(run, targets);
  if (run.ship.bombs < bombs && !run.fight) repel(run, onslaught, REPULSE.bomb);
  followShip(run);
  moveShots(run, targets);
  if (run.fight) fightBoss(run, run.fight);
  else updateField(run, onslaught);
  moveBullets(run);
  updateLasers(run);
  if (run.ending) run.ending.ticksLeft--;
  else advance(run, onslaught);
  offerUpgrades(run);
  markLanding(run);
}

/** Keeps the clock, and goes from the field to a boss and back, or to the win. */
function advance(run: Run, onslaught: Onslaught): void {
  onslaught.clock++;
  countStreak(run, onslaught);

  if (run.fight) leaveBoss(run, onslaught, run.fight);
  else if (onslaught.clock >= WINNING_CLOCK && !onslaught.isEndless) win(run, onslaught);
  else if (onslaught.routTimer === 0) direct(run, onslaught);
  else if (--onslaught.routTimer === 0) meetBoss(run, onslaught);
}

/** The whole horde dies at once. */
function win(run: Run, onslaught: Onslaught): void {
  run.ending = { winner: 0, ticksLeft: VICTORY_TICKS };
  onslaught.horde.extra.health.fill(0);
  onslaught.stampedes = [];
  clearFire(run);
  emit(run, "onslaught-won", run.ship);
}

function start(world: World<never>, levels: Levels<SectorTable>, attacks: readonly Attack[]): Run {
  const onslaught = createOnslaught();
  const run = { ...createRun(world, levels, attacks), practice: null, onslaught };

  outfit(run, 0);
  enterField(run);
  beginWave(run, onslaught, 0);
  return run;
}

/** The game's mode, with Onslaught as a variant of it. The ship, its build and the bosses are the same in both. */
export function withOnslaught(
  usual: Mode<Run, SectorTable>,
  attacks: () => readonly Attack[],
): Mode<Run, SectorTable> {
  return {
    ...usual,
    stages: withWaves(usual.stages),
    constants: (): unknown => [usual.constants(), HORDE_KINDS, MOTE, BURST_FRAMES],

    start(world: World<never>, levels: Levels<SectorTable>): Run {
      return world.setup.options.variant === ONSLAUGHT
        ? start(world, levels, attacks())
        : usual.start(world, levels);
    },

    tick: (run: Run): void => (run.onslaught ? tick(run, run.onslaught) : usual.tick(run)),

    // Onslaught reads no level, and takes up an edited attack at the next boss.
    reload(run: Run, levels: Levels<SectorTable>): void {
      if (run.onslaught) run.attacks = attacks();
      else usual.reload(run, levels);
    },

    getSprites(run: Run): SpriteList {
      return run.onslaught
        ? withHorde(usual.getSprites(run), run.onslaught, run.tick)
        : usual.getSprites(run);
    },

    getStatus(run: Run): Status {
      const status = usual.getStatus(run);
      return run.onslaught ? { ...status, bullets: status.bullets + run.onslaught.motes.count } : status;
    },

    getCounts(run: Run): Counts {
      if (!run.onslaught) return usual.getCounts(run);
      return { enemies: run.onslaught.horde.count, cleared: Math.floor(run.onslaught.clock / MINUTE) };
    },

    decidedWinner(run: Run): Winner | null {
      return (run.onslaught ? run.ending?.winner : usual.decidedWinner?.(run)) ?? null;
    },

    canGoOn: ({ onslaught, ending }: Run): boolean => onslaught !== undefined && ending?.winner === 0,

    goOn(run: Run): void {
      run.ending = null;
      if (run.onslaught) run.onslaught.isEndless = true;
    },

    // Only a stress test has a larger horde, which would stall a frame.
    canSnapshot: (run: Run): boolean =>
      (run.onslaught?.horde.capacity ?? 0) <= MOST_ENEMIES && usual.canSnapshot?.(run) !== false,
  };
}

function withWaves(usual: Stages<Run>): Stages<Run> {
  return {
    idOf: (run: Run): string => (run.onslaught ? waveId(run.onslaught) : usual.idOf(run)),
    titleOf: (run: Run): string => (run.onslaught ? waveTitle(run.onslaught) : usual.titleOf(run)),
    carry: (run: Run): unknown => (run.onslaught ? carryWave(run, run.onslaught) : usual.carry(run)),
    schema: v.lazy((carried) =>
      v.is(v.object({ wave: v.number() }), carried) ? CARRIED_WAVE : usual.schema,
    ),

    restart(run: Run, stage: StageStart): void {
      if (run.onslaught) restartWave(run, run.onslaught, stage as StageStart<CarriedWave>);
      else usual.restart(run, stage);
    },
  };
}

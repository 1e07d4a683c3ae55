// `&stress=N` for benchmarks: the ordinary rules, with a ship that cannot be hurt. N bullets are kept in view or, in
// Onslaught, N enemies and three times as many shots.

import type { BulletKind } from "#engine/model/bullet-pool";
import type { Levels, Mode } from "#engine/model/mode";
import { perSecond, STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import type { World } from "#engine/model/world";
import { TURN } from "#engine/physics/trig";
import { clamp, contains, type Vector } from "#engine/physics/vector";
import { BULLET_STYLES } from "./model/bullet-styles";
import { viewOf } from "./model/camera";
import { createBullets } from "./model/hostile-fire/bullet-pool";
import { spawn } from "./model/onslaught/horde";
import { createOnslaught, MOTE, type Onslaught } from "./model/onslaught/onslaught";
import { MOST_CORES, MOTE_LIFE, MOTE_SPEED } from "./model/onslaught/stardust";
import type { Run } from "./model/run";
import type { SectorTable } from "./model/sector/sector-table";

export const MOST_STRESS = 100_000;
const SHOTS_PER_ENEMY = 3;

const PELLETS: readonly BulletKind[] = [
  BULLET_STYLES["rose-pellet"],
  BULLET_STYLES["amber-pellet"],
  BULLET_STYLES["violet-pellet"],
];
const SLOWEST: number = perSecond(30);
const FASTEST: number = perSecond(90);

/** Zero in a real game. */
export function stressOf({ setup }: World): number {
  return clamp(Number(setup.options.stress) || 0, 0, MOST_STRESS);
}

export function withStressTest(mode: Mode<Run, SectorTable>): Mode<Run, SectorTable> {
  return {
    ...mode,

    start(world: World<never>, levels: Levels<SectorTable>): Run {
      const real = mode.start(world, levels);
      if (stressOf(world) === 0) return real;

      const count = stressOf(world);
      const pools = real.onslaught
        ? { onslaught: { ...createOnslaught(count, SHOTS_PER_ENEMY * count), cores: MOST_CORES } }
        : { bullets: createBullets(count), bulletMargin: 0 };
      const run = { ...real, ...pools, unranked: "Stress test" };
      run.aids.invulnerable = true;
      refill(run);
      return run;
    },

    tick(run: Run): void {
      mode.tick(run);
      if (stressOf(run) === 0) return;

      refill(run);
      // Thousands of bullets a second end on the rocks: too many to give each a spark.
      run.events.push(...run.events.splice(0).filter(({ type }) => type !== "bullet-blocked"));
    },
  };
}

/** Replaces whatever left the screen, hit something or died with a new one in view. */
function refill(run: Run): void {
  const { bullets, random, onslaught } = run;
  if (onslaught) {
    refillField(run, onslaught);
    return;
  }
  for (let missing = stressOf(run) - bullets.count; missing > 0; missing--) {
    const at = spotInView(run);
    bullets.launch(random.pick(PELLETS), at, random.between(0, TURN), random.between(SLOWEST, FASTEST));
  }
}

/** The clock and the level stand still, so that no boss or card interrupts. */
function refillField(run: Run, onslaught: Onslaught): void {
  const { horde, motes } = onslaught;
  const view = viewOf(run.camera);
  onslaught.clock = 0;
  run.ship.experience = 0;

  for (let row = horde.count - 1; row >= 0; row--)
    if (!contains(view, horde.x[row] as number, horde.y[row] as number)) horde.remove(row);
  while (horde.count < horde.capacity) spawn(run, horde, "gnat", spotInView(run));

  while (motes.count < motes.capacity) {
    const row = motes.launch(MOTE, spotInView(run), run.random.between(0, TURN), MOTE_SPEED);
    motes.extra.life[row] = MOTE_LIFE;
  }
}

function spotInView({ camera, random }: Run): Vector {
  return { x: camera.x + random.between(0, STAGE_WIDTH), y: camera.y + random.between(0, STAGE_HEIGHT) };
}

// `&stress=N` for benchmarks: the ordinary rules, with N bullets kept in view and a ship that cannot be hurt.

import type { BulletKind } from "#engine/model/bullet-pool";
import type { Levels, Mode } from "#engine/model/mode";
import { perSecond, STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import type { World } from "#engine/model/world";
import { TURN } from "#engine/physics/trig";
import { clamp } from "#engine/physics/vector";
import { BULLET_STYLES } from "./model/bullet-styles";
import { createBullets } from "./model/hostile-fire/bullet-pool";
import type { Run } from "./model/run";
import type { SectorTable } from "./model/sector/sector-table";

export const MOST_STRESS = 100_000;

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

      const run = {
        ...real,
        bullets: createBullets(stressOf(world)),
        bulletMargin: 0,
        unranked: "Stress test",
      };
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

/** Replaces each bullet that left the screen or hit something with a new one in view. */
function refill(run: Run): void {
  const { bullets, camera, random } = run;
  for (let missing = stressOf(run) - bullets.count; missing > 0; missing--) {
    const at = {
      x: camera.x + random.between(0, STAGE_WIDTH),
      y: camera.y + random.between(0, STAGE_HEIGHT),
    };
    bullets.launch(random.pick(PELLETS), at, random.between(0, TURN), random.between(SLOWEST, FASTEST));
  }
}

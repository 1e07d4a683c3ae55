// Two walls slide to and fro before each ship. A brick stops one blast of any kind, and later grows back.

import type { Sprite } from "#engine/model/sprites";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { firstHit, sweepCircle } from "#engine/physics/collider";
import { fromMiddle } from "#engine/physics/vector";
import { allBlasts } from "../blast-kinds";
import { CENTRE, TOWARDS } from "../field";
import type { Brick, Duel } from "../state";
import { zigzag } from "../zigzag";
import type { Variant } from "./variant";

const BRICKS_IN_WALL = 4;
/** In pixels. A wall slides `SWING` to each side of its home, which is `HOME` from the centre. */
const BRICK_WIDTH = 14;
const BRICK_RADIUS = 6;
const DEPTH = 118;
const HOME = 112;
const SWING = 82;
const SPEED = 0.5;
const REGROWTH_TICKS: number = seconds(4);

function bricksOf(side: number, towards: number): Brick[] {
  return Array.from({ length: BRICKS_IN_WALL }, (_, place) => {
    const home = CENTRE.x + side * HOME + fromMiddle(place, BRICKS_IN_WALL) * BRICK_WIDTH;
    return { home, side, x: home, y: CENTRE.y + towards * DEPTH, vx: 0, brokenTimer: 0 };
  });
}

export function standingBricks({ bricks = [] }: Duel): Brick[] {
  return bricks.filter(({ brokenTimer }) => brokenTimer === 0);
}

export const movingWalls: Variant = {
  option: "walls",
  values: ["on"],

  startRound(duel: Duel): void {
    duel.bricks = TOWARDS.flatMap((towards) => [-1, 1].flatMap((side) => bricksOf(side, towards)));
  },

  tick(duel: Duel): void {
    for (const brick of duel.bricks ?? []) {
      const x = brick.home - brick.side * zigzag(duel.phaseAge * SPEED, SWING);
      Object.assign(brick, { x, vx: x - brick.x, brokenTimer: Math.max(0, brick.brokenTimer - 1) });
    }

    const standing = standingBricks(duel);
    for (const blasts of allBlasts(duel)) {
      for (let row = blasts.count - 1; row >= 0; row--) {
        const path = blasts.lastMove(row);
        const brick = firstHit(standing, ({ x, y }) => sweepCircle(path, x, y, BRICK_RADIUS))?.item;
        if (!brick) continue;

        blasts.remove(row);
        brick.brokenTimer = REGROWTH_TICKS;
        emit(duel, "brick", brick, { sheet: "duel/brick" });
      }
    }
  },

  sprites: ({ bricks = [], phase }: Duel): Sprite[] =>
    bricks.map(({ x, y, vx, brokenTimer }) => ({
      sheet: "duel/brick",
      layer: "enemies",
      x,
      y,
      vx: phase === "fight" ? vx : 0,
      frame: Math.ceil((2 * brokenTimer) / REGROWTH_TICKS),
    })),
};

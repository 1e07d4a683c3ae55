import type { Sprite } from "#engine/model/sprites";
import { sin } from "#engine/physics/trig";
import type { EnemyName } from "../level";
import type { Run } from "../run";
import type { Actor } from "../things/actor";
import { BUG, SOLDIER } from "../things/enemies";
import { type ActorSprites, frameOf, spriteOf } from "./actor";

export const ENEMY_SPRITES: Readonly<Record<EnemyName, ActorSprites>> = {
  robot: (robot: Actor, run: Run): Sprite[] => [
    spriteOf(robot, "side-scroll/robot", 10, { frame: frameOf(robot, run, 8), scaleX: robot.facing }),
  ],

  ufo: (ufo: Actor, run: Run): Sprite[] => [
    spriteOf(ufo, "side-scroll/ufo", 9, { frame: frameOf(ufo, run, ufo.timer > 0 ? 4 : 12) }),
  ],

  bug: (bug: Actor, run: Run): Sprite[] => [
    spriteOf(bug, bug.timer >= BUG.warns ? "side-scroll/bug-spitting" : "side-scroll/bug", 17, {
      frame: frameOf(bug, run, 10),
      scaleX: bug.facing,
    }),
  ],

  soldier: (soldier: Actor, run: Run): Sprite[] => [
    spriteOf(
      soldier,
      soldier.timer >= SOLDIER.warns ? "side-scroll/soldier-aiming" : "side-scroll/soldier",
      13,
      {
        frame: frameOf(soldier, run, soldier.timer >= SOLDIER.warns ? 5 : 22),
        scaleX: soldier.facing,
      },
    ),
  ],

  squid: (squid: Actor, run: Run): Sprite[] => [
    spriteOf(squid, "side-scroll/squid", 9 + sin(run.tick / 14), { frame: frameOf(squid, run, 10) }),
  ],
};

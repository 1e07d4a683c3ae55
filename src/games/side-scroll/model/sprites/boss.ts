import { FLASH_TICKS } from "#engine/model/hit-flash";
import type { Sprite } from "#engine/model/sprites";
import { createBoss, kindOfBoss, moveOf, weakSpotOf } from "../bosses/fight";
import type { Run } from "../run";
import { shiverOf } from "./actor";

/** The boss and its marks. Before the fight it waits in plain view. */
export function bossSprites(run: Run): Sprite[] {
  const { arena } = run.level;
  if (!arena || (!run.boss && run.bossHealth === 0)) return [];

  const boss = run.boss ?? createBoss(arena);
  const { sheet, trembles, marksGoal, guard } = moveOf(boss);
  const { vx, vy } = boss;
  const isReeling = boss.move === "reel";
  const frame = Math.floor(run.tick / 8);
  const shiver = trembles || isReeling ? shiverOf(run) : 0;
  const marker = (name: string, x: number, y: number): Sprite => ({
    sheet: name,
    layer: "effects",
    x,
    y,
    frame,
  });

  return [
    {
      sheet,
      layer: "enemies",
      x: boss.x + shiver,
      y: boss.y - kindOfBoss(boss).middle,
      vx,
      vy,
      frame,
      scaleX: boss.facing,
      flash: isReeling && boss.clock < FLASH_TICKS,
    },
    ...boss.runes.map(({ x, y }) => marker("side-scroll/rune", x, y)),
    ...(marksGoal ? [marker("side-scroll/mark", boss.to.x, arena.floor - 6)] : []),
    ...(guard === "open" ? [marker("side-scroll/stomp-here", boss.x, weakSpotOf(boss).y - 20)] : []),
  ];
}

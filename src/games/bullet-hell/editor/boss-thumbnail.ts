import { stillGame } from "#engine/editor/still-game";
import type { Thumbnail } from "#engine/editor/thumbnail";
import type { Painter } from "#engine/render/painter";
import { bulletHell } from "../game";
import { sectorFormat } from "../levels/format";
import type { BossName } from "../model/bosses";
import { enterArena } from "../model/progression";
import { bossSprites } from "../model/sprites/boss";

const SIZE = 132;
const ANY_SECTOR = "size 4 4\nquota 0\nenemy dart 1";

/** A boss is made of parts, which only a fight puts together. */
export function bossThumbnail(name: BossName): Thumbnail {
  const paint = (painter: Painter): void => {
    const run = stillGame(bulletHell.mode, sectorFormat.read([{ path: "", text: ANY_SECTOR }]));
    const { boss } = enterArena(run, name);
    for (const part of bossSprites(run))
      painter.sprite(part.sheet, part.x - boss.x + SIZE / 2, part.y - boss.y + SIZE / 2, part);
  };
  return { width: SIZE, height: SIZE, paint };
}

import type { Thumbnail } from "#engine/editor/thumbnail";
import type { Painter } from "#engine/render/painter";
import type { BossName } from "../model/bosses";
import { drawBossPortrait } from "../view/boss-portrait";

const SIZE = 132;

export function bossThumbnail(name: BossName): Thumbnail {
  const paint = (painter: Painter): void =>
    drawBossPortrait(painter, name, { x: SIZE / 2, y: SIZE / 2 }, { scale: 0.7 });
  return { width: SIZE, height: SIZE, paint };
}

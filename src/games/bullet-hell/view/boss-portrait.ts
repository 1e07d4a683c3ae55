import type { Colour } from "#engine/art/palette";
import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { BossName } from "../model/bosses";
import { bossPortrait } from "../model/sprites/boss";

interface PortraitStyle {
  readonly scale: number;
  /** In seconds, for a portrait that moves. */
  readonly time?: number;
  /** Draws it as a silhouette. */
  readonly colour?: Colour;
}

/** A whole boss, outside its fight. At full size the widest is 250 px across. */
export function drawBossPortrait(
  painter: Painter,
  name: BossName,
  at: Vector,
  { scale, time, colour }: PortraitStyle,
): void {
  for (const part of bossPortrait(name, time)) {
    const { sheet, x, y, scaleX = 1, scaleY = 1 } = part;
    painter.sprite(sheet, at.x + x * scale, at.y + y * scale, {
      ...part,
      colour,
      scaleX: scaleX * scale,
      scaleY: scaleY * scale,
    });
  }
}

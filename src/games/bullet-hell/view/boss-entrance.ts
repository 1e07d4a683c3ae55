// A boss arrives as a shadow against a red glow, and is named as it shows itself.

import { STAGE_WIDTH, seconds } from "#engine/model/units";
import { clamp } from "#engine/physics/vector";
import { GLYPH_ADVANCE } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import { type Fight, UNVEILING_TICKS } from "../model/boss-fight";
import { BOSSES } from "../model/bosses";
import type { Run } from "../model/run";
import { bossSprites } from "../model/sprites/boss";
import { SIDES } from "../model/sprites/bosses/pose";
import { fadeNear } from "./hud/box";

const FADE_TICKS: number = seconds(0.2);
/** At the top, where the health bar will be. */
const TITLE = { x: STAGE_WIDTH / 2 - 130, y: 6, width: 260, height: 34 } as const;
const TITLE_SCALE = 3;

/** From 1 while the boss is a shadow to 0 once it has shown itself. */
function veilOf({ boss }: Fight): number {
  return clamp(1 + (boss.arrivalTimer - UNVEILING_TICKS) / FADE_TICKS, 0, 1);
}

export function drawBacklight(painter: Painter, fight: Fight): void {
  const { x, y, arrivalTimer } = fight.boss;
  if (arrivalTimer === 0) return;
  const alpha = Math.min(1, arrivalTimer / UNVEILING_TICKS);
  const half = painter.sizeOf("bullet-hell/backlight").width / 2;

  for (const scaleX of SIDES)
    for (const scaleY of SIDES)
      painter.sprite("bullet-hell/backlight", x + scaleX * half, y + scaleY * half, {
        alpha,
        scaleX,
        scaleY,
      });
}

export function drawVeil(painter: Painter, run: Run, fight: Fight): void {
  const alpha = veilOf(fight);
  if (alpha === 0) return;
  for (const part of bossSprites(run))
    painter.sprite(part.sheet, part.x, part.y, { ...part, colour: "black", alpha });
}

/** The name is spelt out, a letter in each tick. */
export function drawBossTitle(painter: Painter, { ship }: Run, { boss }: Fight): void {
  const age = UNVEILING_TICKS - boss.arrivalTimer;
  if (age < 0 || boss.arrivalTimer === 0) return;

  const { title, epithet } = BOSSES[boss.name];
  const alpha = Math.min(fadeNear(TITLE, ship), boss.arrivalTimer / FADE_TICKS);
  const left = (STAGE_WIDTH - title.length * GLYPH_ADVANCE * TITLE_SCALE) / 2;
  painter.text(title.slice(0, age), left, TITLE.y, { scale: TITLE_SCALE, colour: "pinkLight", alpha });
  painter.text(epithet, STAGE_WIDTH / 2, TITLE.y + 27, {
    align: "centre",
    alpha: Math.min(alpha, age / FADE_TICKS),
  });
}

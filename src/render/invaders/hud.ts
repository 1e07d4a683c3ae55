import type { Ink } from "../../art/palette";
import { FLOOR, MIDDLE } from "../../model/modes/invaders/field";
import { healthShare, MOTHERSHIPS, type Mothership } from "../../model/modes/invaders/mothership";
import { CAPSULE_SHEETS, WEAPON_TICKS } from "../../model/modes/invaders/power-ups";
import type { Invaders } from "../../model/modes/invaders/state";
import { DIFFICULTY_NAMES } from "../../model/setup";
import { STAGE_WIDTH } from "../../model/units";
import type { Painter } from "../painter";
import type { Moment } from "../view";

const TEXT_TOP: number = FLOOR + 16;
const MARGIN = 12;
const LIFE_PITCH = 15;
const MOST_LIVES_DRAWN = 5;
const BOSS_BAR_WIDTH = 200;

export function drawHud(painter: Painter, game: Invaders, { best }: Moment): void {
  const { score, waveNumber, finalWave, options, setup, mothership } = game;
  const rank = options.custom ? "Custom" : DIFFICULTY_NAMES[setup.difficulty];

  drawFigure(painter, "Score", String(score), MARGIN, score < 0 ? "o" : "h");
  drawFigure(painter, "Best", String(Math.max(best, score)), 112, score > best ? "h" : "6");
  drawFigure(painter, "Wave", finalWave === null ? `${waveNumber}` : `${waveNumber}/${finalWave}`, 392, "7");
  painter.text(rank, 492, TEXT_TOP, { ink: "g", align: "centre" });
  drawWeapon(painter, game);
  drawLives(painter, game.lives);
  if (mothership) drawBossBar(painter, mothership);
}

function drawFigure(painter: Painter, label: string, figure: string, x: number, ink: Ink): void {
  painter.text(label, x, TEXT_TOP, { ink: "5" });
  painter.text(figure, x + (label.length + 1) * 6, TEXT_TOP, { ink });
}

function drawWeapon(painter: Painter, { cannon: { weapon } }: Invaders): void {
  if (weapon === null) return;
  painter.sprite(CAPSULE_SHEETS[weapon.kind], MIDDLE - 44, TEXT_TOP + 3);
  painter.bar(MIDDLE - 30, TEXT_TOP + 1, 72, 5, weapon.ticks / WEAPON_TICKS, ["f", "g", "h"]);
}

function drawLives(painter: Painter, lives: number): void {
  const right = STAGE_WIDTH - MARGIN;
  const isCounted = lives > MOST_LIVES_DRAWN || lives === 0;
  if (isCounted) painter.text(`${lives}×`, right - LIFE_PITCH, TEXT_TOP, { align: "right" });

  for (let life = 0; life < (isCounted ? 1 : lives); life++) {
    painter.sprite("invaders/life", right - 6 - life * LIFE_PITCH, TEXT_TOP + 3);
  }
}

function drawBossBar(painter: Painter, ship: Mothership): void {
  const left = MIDDLE - BOSS_BAR_WIDTH / 2;
  const isShielded = ship.pods.length > 0;

  painter.text(MOTHERSHIPS[ship.class].title, left - 8, 6, { align: "right", ink: "p" });
  painter.bar(left, 7, BOSS_BAR_WIDTH, 5, healthShare(ship), isShielded ? ["b", "c", "d"] : ["n", "o", "p"]);
  painter.text(isShielded ? "Hit the pods" : "Hit the eye", left + BOSS_BAR_WIDTH + 8, 6, { ink: "6" });
}

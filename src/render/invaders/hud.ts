import { type Ink, SHADES } from "../../art/palette";
import { CAPSULE_SHEETS, WEAPON_TICKS } from "../../model/modes/invaders/defence/power-ups";
import { BUNKER_TOP, FLOOR, MIDDLE } from "../../model/modes/invaders/field";
import { MOTHERSHIPS } from "../../model/modes/invaders/mothership/designs";
import { healthShare, type Mothership } from "../../model/modes/invaders/mothership/mothership";
import type { Invaders } from "../../model/modes/invaders/state";
import { DIFFICULTY_NAMES } from "../../model/setup";
import { STAGE_WIDTH, seconds } from "../../model/units";
import type { Painter } from "../painter";
import type { Moment } from "../view";
import { POWER_UP_NAMES } from "./power-up-names";

const TEXT_TOP: number = FLOOR + 16;
const MARGIN = 12;
const LIFE_PITCH = 15;
const MOST_LIVES_DRAWN = 5;
/** Below this, a weapon's gauge turns red. */
const LOW_WEAPON_SHARE = 0.25;
const HINT_TOP: number = BUNKER_TOP - 16;
const HINT_TICKS: number = seconds(4.5);
const HINT_FADE_TICKS: number = seconds(0.5);
const BOSS_BAR_WIDTH = 200;

export function drawHud(painter: Painter, game: Invaders, { best }: Moment): void {
  const { score, waveNumber, finalWave, options, setup, mothership } = game;
  const rank = options.custom ? "Custom" : DIFFICULTY_NAMES[setup.difficulty];

  drawFigure(painter, "Score", String(score), MARGIN, score < 0 ? "o" : "h");
  if (best > 0)
    drawFigure(painter, score > best ? "Beaten" : "Best", String(best), 112, score > best ? "k" : "6");
  drawFigure(painter, "Wave", finalWave === null ? `${waveNumber}` : `${waveNumber}/${finalWave}`, 392, "7");
  painter.text(rank, 492, TEXT_TOP, { ink: "g", align: "centre" });
  drawWeapon(painter, game);
  drawLives(painter, game.lives);
  drawHint(painter, game);
  if (mothership) drawBossBar(painter, mothership);
}

/** Bare words, with no plate, so that they hide no bullet. */
function drawHint(painter: Painter, { wave, tick, startedAt, waveNumber, waves }: Invaders): void {
  const alpha = Math.min(1, (HINT_TICKS - (tick - startedAt)) / HINT_FADE_TICKS);
  const isFirstLoop = waveNumber <= waves.length;
  if (alpha > 0 && isFirstLoop)
    painter.text(wave.hint, MIDDLE, HINT_TOP, { ink: "d", align: "centre", alpha });
}

function drawFigure(painter: Painter, label: string, figure: string, x: number, ink: Ink): void {
  painter.text(label, x, TEXT_TOP, { ink: "5" });
  painter.text(figure, x + (label.length + 1) * 6, TEXT_TOP, { ink });
}

function drawWeapon(painter: Painter, { cannon: { weapon } }: Invaders): void {
  if (weapon === null) return;
  const share = weapon.ticks / WEAPON_TICKS;

  painter.sprite(CAPSULE_SHEETS[weapon.kind], MIDDLE - 80, TEXT_TOP + 3);
  painter.text(POWER_UP_NAMES[weapon.kind], MIDDLE - 67, TEXT_TOP, { ink: "h" });
  painter.bar(
    MIDDLE - 2,
    TEXT_TOP + 1,
    56,
    5,
    share,
    share > LOW_WEAPON_SHARE ? SHADES.amber : SHADES.hostile,
  );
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
  painter.bar(left, 7, BOSS_BAR_WIDTH, 5, healthShare(ship), isShielded ? SHADES.cyan : SHADES.hostile);
  painter.text(isShielded ? "Hit the pods" : "Hit the eye", left + BOSS_BAR_WIDTH + 8, 6, { ink: "6" });
}

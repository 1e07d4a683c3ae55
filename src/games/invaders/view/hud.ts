import { type Colour, SHADES } from "#engine/art/palette";
import { DIFFICULTY_NAMES } from "#engine/model/setup";
import { STAGE_WIDTH, seconds } from "#engine/model/units";
import { GLYPH_ADVANCE } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import { bestLabel, type RenderContext } from "#engine/render/view";
import { CAPSULE_SHEETS, type Weapon } from "../model/defence/power-ups";
import { BUNKER_TOP, FLOOR, MIDDLE } from "../model/field";
import { healthFraction } from "../model/mothership/damage";
import { MOTHERSHIPS } from "../model/mothership/designs";
import type { Mothership } from "../model/mothership/mothership";
import type { Invaders } from "../model/state";
import { POWER_UP_NAMES } from "./power-up-names";
import { drawWaveSummary } from "./wave-summary";

const TEXT_TOP: number = FLOOR + 16;
const MARGIN = 12;
const LIFE_PITCH = 16;
const MOST_LIVES_DRAWN = 5;
/** Where each figure starts, in pixels. */
const COLUMNS = { best: 106, streak: 208, weapon: 304, wave: 406, difficulty: 494 } as const;
const HINT_TOP: number = BUNKER_TOP - 16;
const HINT_TICKS: number = seconds(4.5);
const HINT_FADE_TICKS: number = seconds(0.5);
const BOSS_BAR_WIDTH = 200;

export function drawHud(painter: Painter, game: Invaders, context: RenderContext): void {
  drawBottomLine(painter, game, context);
  drawHint(painter, game);
  if (game.mothership) drawBossBar(painter, game.mothership);
  if (game.intermission) drawWaveSummary(painter, game, game.intermission, context);
}

function drawBottomLine(painter: Painter, game: Invaders, { best }: RenderContext): void {
  const { score, waveNumber, finalWave, options, setup, cannon, record } = game;
  const wave = finalWave === null ? `${waveNumber}` : `${waveNumber}/${finalWave}`;
  const difficulty = options.custom ? "Custom" : DIFFICULTY_NAMES[setup.difficulty];

  painter.text(`${score}`, MARGIN, TEXT_TOP - 4, { scale: 2, colour: score < 0 ? "pink" : "amberLight" });
  if (best > 0)
    drawFigure(
      painter,
      bestLabel(score, best),
      `${best}`,
      COLUMNS.best,
      score > best ? "green" : "steelLight",
    );
  if (record.streak > 1) drawFigure(painter, "Streak", `${record.streak}`, COLUMNS.streak, "cyanLight");
  if (cannon.weapon) drawWeapon(painter, cannon.weapon.kind);
  drawFigure(painter, "Wave", wave, COLUMNS.wave, "white");
  painter.text(difficulty, COLUMNS.difficulty, TEXT_TOP, { colour: "amber" });
  drawLives(painter, game.lives);
}

/** Text with no panel behind it, so that it hides no bullet. */
function drawHint(painter: Painter, { wave, tick, startedAt, waveNumber, waves }: Invaders): void {
  const alpha = Math.min(1, (HINT_TICKS - (tick - startedAt)) / HINT_FADE_TICKS);
  const isFirstLoop = waveNumber <= waves.length;
  if (alpha > 0 && isFirstLoop)
    painter.text(wave.hint, MIDDLE, HINT_TOP, { colour: "cyanLight", align: "centre", alpha });
}

function drawFigure(painter: Painter, label: string, figure: string, x: number, colour: Colour): void {
  painter.text(label, x, TEXT_TOP, { colour: "steel" });
  painter.text(figure, x + (label.length + 1) * GLYPH_ADVANCE, TEXT_TOP, { colour });
}

function drawWeapon(painter: Painter, weapon: Weapon): void {
  painter.sprite(CAPSULE_SHEETS[weapon], COLUMNS.weapon, TEXT_TOP + 3);
  painter.text(POWER_UP_NAMES[weapon], COLUMNS.weapon + 13, TEXT_TOP, { colour: "amberLight" });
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

  painter.text(MOTHERSHIPS[ship.class].title, left - 8, 6, { align: "right", colour: "pinkLight" });
  painter.bar(left, 7, BOSS_BAR_WIDTH, 5, healthFraction(ship), isShielded ? SHADES.cyan : SHADES.hostile);
  painter.text(isShielded ? "Hit the pods" : "Hit the eye", left + BOSS_BAR_WIDTH + 8, 6, {
    colour: "steelLight",
  });
}

import { type Colour, SHADES, type Shades } from "#engine/art/palette";
import { DIFFICULTY_NAMES } from "#engine/model/setup";
import { STAGE_WIDTH, seconds } from "#engine/model/units";
import { GLYPH_ADVANCE, LINE_HEIGHT } from "#engine/render/font";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import { bestLabel, type RenderContext } from "#engine/render/view";
import { BUNKER_TOP, FLOOR, MIDDLE } from "../model/field";
import { isArriving } from "../model/mothership/mothership";
import { FULL_GAUGE, type Gauge } from "../model/scoring/gauge";
import type { Invaders } from "../model/state";
import { drawChainPanel } from "./chain-panel";
import { drawFinaleWords } from "./finale";
import { drawTopBar, TOP_LINE } from "./top-bar";
import { drawWaveSummary } from "./wave-summary";

const TEXT_TOP: number = FLOOR + 16;
const LARGE_TOP: number = TEXT_TOP - 4;
const MARGIN = 8;
const LIFE_PITCH = 16;
const MOST_LIVES_DRAWN = 4;
/** Where the two places beside the gauge start, in pixels. Two cannons have one each, on their own sides. */
const SLOTS = { left: 110, right: 412 } as const;
const GAUGE_WIDTH = 144;
/** Dark enough for white letters. */
const BLAZE: Shades = ["amberDeep", "amberDark", "amberLight"];
/** The card of two players' controls lies over the corner for this long. */
const CARD_TICKS: number = seconds(6);
const HINT_TOP: number = BUNKER_TOP - 16;
const HINT_TICKS: number = seconds(5);
const HINT_FADE_TICKS: number = seconds(0.5);

export function drawHud(painter: Painter, game: Invaders, context: RenderContext): void {
  drawDeck(painter, game, context);
  drawCorner(painter, game, context);
  // A close-up lifts the bunkers to where the hint stands.
  if (!game.mothership || !isArriving(game.mothership)) drawHint(painter, game);

  drawTopBar(painter, game);
  if (game.intermission) drawWaveSummary(painter, game, game.intermission, context);
  if (game.finaleAge > 0) drawFinaleWords(painter, game);
}

function drawDeck(painter: Painter, game: Invaders, { time, flashes }: RenderContext): void {
  const { score, cannons, record, rules, gauge, lives } = game;
  const [first, second] = cannons;

  painter.text(`${score}`, MARGIN, LARGE_TOP, { scale: 2, colour: score < 0 ? "pink" : "amberLight" });
  drawLives(painter, lives);
  if (game.finaleAge > 0) return;
  if (!second || !rules.hasChains) drawWave(painter, game, SLOTS.right, TEXT_TOP);
  if (!rules.hasChains) {
    if (record.streak > 1)
      drawFigure(painter, "Streak", `${record.streak}`, SLOTS.left, TEXT_TOP, "cyanLight");
    return;
  }

  drawGauge(painter, gauge, flashes ? time : 0);
  drawChainPanel(painter, second ?? first, SLOTS.left, LARGE_TOP);
  if (!second) return;

  drawChainPanel(painter, first, SLOTS.right, LARGE_TOP);
  painter.rect(SLOTS.left - 5, LARGE_TOP, 2, 14, "amber");
  painter.rect(SLOTS.right - 5, LARGE_TOP, 2, 14, "cyan");
}

/** What the deck has no room for. */
function drawCorner(painter: Painter, game: Invaders, { best }: RenderContext): void {
  const { score, cannons, rules, tick } = game;
  if (cannons.length > 1 && tick < CARD_TICKS) return;

  const hasWave = cannons.length > 1 && rules.hasChains;
  const top = TOP_LINE + (hasWave ? LINE_HEIGHT : 0);

  if (hasWave) drawWave(painter, game, MARGIN, TOP_LINE);
  if (best > 0)
    drawFigure(
      painter,
      bestLabel(score, best),
      `${best}`,
      MARGIN,
      top,
      score > best ? "green" : "steelLight",
    );
}

function drawWave(
  painter: Painter,
  { waveNumber, finalWave, options, setup }: Invaders,
  x: number,
  top: number,
): void {
  const wave = finalWave === null ? `${waveNumber}` : `${waveNumber}/${finalWave}`;
  const difficulty = options.custom ? "Custom" : DIFFICULTY_NAMES[setup.difficulty];

  drawFigure(painter, "Wave", wave, x, top, "white");
  painter.text(difficulty, x + `Wave ${wave} `.length * GLYPH_ADVANCE, top, { colour: "amber" });
}

function drawGauge(painter: Painter, { charge, isOverdrive }: Gauge, time: number): void {
  const left = MIDDLE - GAUGE_WIDTH / 2;
  const fraction = charge / FULL_GAUGE;
  const isHot = isOverdrive || fraction > 0.85;

  painter.bar(left, LARGE_TOP + 2, GAUGE_WIDTH, 11, fraction, isOverdrive ? BLAZE : SHADES.violet);
  painter.border(
    left - 1,
    LARGE_TOP + 1,
    GAUGE_WIDTH + 2,
    13,
    isHot ? "amberLight" : "steelDark",
    isHot ? pulse(time, 10) : 1,
  );
  painter.text("Overdrive", MIDDLE, TEXT_TOP, { align: "centre", colour: isHot ? "white" : "steelLight" });
}

/** Text with no panel behind it, so that it hides no bullet. */
function drawHint(painter: Painter, { wave, tick, startedAt, waveNumber, waves }: Invaders): void {
  const alpha = Math.min(1, (HINT_TICKS - (tick - startedAt)) / HINT_FADE_TICKS);
  const isFirstLoop = waveNumber <= waves.length;
  if (alpha > 0 && isFirstLoop)
    painter.text(wave.hint, MIDDLE, HINT_TOP, { colour: "cyanLight", align: "centre", alpha });
}

function drawFigure(
  painter: Painter,
  label: string,
  figure: string,
  x: number,
  top: number,
  colour: Colour,
): void {
  painter.text(label, x, top, { colour: "steel" });
  painter.text(figure, x + (label.length + 1) * GLYPH_ADVANCE, top, { colour });
}

function drawLives(painter: Painter, lives: number): void {
  const right = STAGE_WIDTH - MARGIN;
  const isCounted = lives > MOST_LIVES_DRAWN || lives === 0;
  if (isCounted) painter.text(`${lives}×`, right - LIFE_PITCH, TEXT_TOP, { align: "right" });

  for (let life = 0; life < (isCounted ? 1 : lives); life++) {
    painter.sprite("invaders/life", right - 6 - life * LIFE_PITCH, TEXT_TOP + 3);
  }
}

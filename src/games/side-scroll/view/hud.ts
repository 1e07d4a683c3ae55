import { SHADES } from "#engine/art/palette";
import { isTrial } from "#engine/model/time-trial";
import { TICKS_PER_SECOND } from "#engine/model/units";
import type { Painter } from "#engine/render/painter";
import { bestLabel, type RenderContext } from "#engine/render/view";
import { clockText } from "../clock-text";
import { type Astronaut, EFFECTS, FULL_HEALTH } from "../model/astronaut/astronaut";
import { EFFECT_TICKS } from "../model/astronaut/health";
import { hasLives, wasFoundBefore } from "../model/journey";
import type { Run } from "../model/run";
import { bonusOf } from "../model/score";
import { PICKUP_SHEETS } from "../model/sprites/pickups";
import { CRYSTALS_PER_LIFE, EFFECT_LABELS } from "../model/things/pickups";
import { drawBossPanel } from "./boss-panel";
import { drawLevelSummary } from "./level-summary";
import { drawProgressBar } from "./progress-bar";
import { drawFade, drawSerpentShadow } from "./screen-shading";
import { drawTrialHud } from "./trial-hud";

const MARGIN = 8;
const GAUGE = { left: 20, width: 80 } as const;
const HEALTHY = ["greenDeep", "greenDark", "green"] as const;
const FAILING = ["pinkDeep", "red", "pink"] as const;
const STAMINA = ["cyanDeep", "cyanDark", "cyan"] as const;
const CRYSTALS_LEFT = 455;
const RELICS_LEFT = 513;
const LOW_HEALTH = 30;
const MOST_RELICS_SHOWN = 4;
/** The top of the stage is shaded down to each of these heights, in pixels. */
const SHADE_HEIGHTS: readonly number[] = [26, 30, 34, 38];

export function drawHud(painter: Painter, run: Run, context: RenderContext): void {
  drawSerpentShadow(painter, run, context);
  drawShade(painter);
  drawGauges(painter, run, context);
  if (run.phase === "play") drawEffects(painter, run.astronaut);
  drawProgressBar(painter, run);
  drawLives(painter, run);
  if (isTrial(run.options)) drawTrialHud(painter, run, context);
  else {
    drawScore(painter, run, context);
    drawRelics(painter, run);
  }
  if (run.boss) drawBossPanel(painter, run.boss, run.bossHealth ?? 0);
  if (run.phase === "leaving") drawLevelSummary(painter, run);
  drawFade(painter, run);
}

/** High ledges and arena gates pass behind the gauges, so the top is shaded to keep them legible. */
function drawShade(painter: Painter): void {
  for (const height of SHADE_HEIGHTS) painter.rect(0, 0, painter.width, height, "black", 0.26);
}

function drawGauges(painter: Painter, { astronaut }: Run, { time }: RenderContext): void {
  const { health, stamina, isWinded, effects } = astronaut;
  const isLow = health <= LOW_HEALTH;
  const staminaShades = isWinded ? SHADES.grey : effects.boost > 0 ? SHADES.amber : STAMINA;

  painter.sprite("side-scroll/hud-health", MARGIN + 4, MARGIN + 3 - Number(isLow && time % 0.6 < 0.2));
  painter.bar(GAUGE.left, MARGIN, GAUGE.width, 7, health / FULL_HEALTH, isLow ? FAILING : HEALTHY);
  painter.text(`${health}`, GAUGE.left + GAUGE.width + 5, MARGIN, { colour: isLow ? "pink" : "white" });
  painter.sprite("side-scroll/hud-stamina", MARGIN + 4, MARGIN + 13);
  painter.bar(GAUGE.left, MARGIN + 11, GAUGE.width, 4, stamina, staminaShades);
}

/** Or deaths, where there are no lives. */
function drawLives(painter: Painter, run: Run): void {
  painter.sprite(hasLives(run) ? "side-scroll/life" : "side-scroll/hud-deaths", 142, MARGIN + 7);
  painter.text(`×${hasLives(run) ? run.lives : run.livesLost}`, 152, MARGIN + 4);
}

function drawEffects(painter: Painter, { effects }: Astronaut): void {
  for (const [row, effect] of EFFECTS.filter((name) => effects[name] > 0).entries()) {
    const { label, isBuff } = EFFECT_LABELS[effect];
    const sheet = PICKUP_SHEETS[effect];
    const top = 32 + row * 19;
    const [dark, middle, colour] = isBuff ? SHADES.green : SHADES.hostile;

    painter.sprite(sheet, MARGIN + 7, top + 6);
    painter.text(`${label} ${Math.ceil(effects[effect] / TICKS_PER_SECOND)}`, 27, top, { colour });
    painter.bar(27, top + 10, 60, 2, effects[effect] / EFFECT_TICKS[effect], [dark, middle, middle]);
  }
}

function drawScore(painter: Painter, run: Run, { best }: RenderContext): void {
  const right = painter.width - MARGIN;
  const colour = run.phase === "leaving" || run.phase === "won" ? "green" : "amber";

  painter.text(`${run.score}`.padStart(5, "0"), right, MARGIN - 1, { align: "right", scale: 2 });
  painter.text(`Bonus ${bonusOf(run)}`, right, MARGIN + 17, { align: "right", colour });
  painter.text(markOf(run, best), right, MARGIN + 27, { align: "right", colour: "steelLight" });

  // A run counts towards its next life, and the journey towards all that the level has.
  const crystals = hasLives(run)
    ? `${run.crystalsFound % CRYSTALS_PER_LIFE}`
    : `${run.crystalsHere}/${run.level.crystalCount}`;
  painter.sprite("side-scroll/crystal", CRYSTALS_LEFT, MARGIN + 7);
  painter.text(crystals, CRYSTALS_LEFT + 7, MARGIN + 4, { colour: "amberLight" });
}

/** What is kept of this game: on the journey its time, and else its place among the scores. */
function markOf(run: Run, best: number): string {
  if (!hasLives(run)) return clockText(run.clock);
  return best > 0 ? `${bestLabel(run.score, best)} ${best}` : "";
}

function drawRelics(painter: Painter, run: Run): void {
  for (const [index, { id }] of run.level.relics.slice(0, MOST_RELICS_SHOWN).entries()) {
    const x = RELICS_LEFT + index * 15;
    painter.sprite("side-scroll/relic", x, MARGIN + 7);
    if (!run.paid.has(id))
      painter.sprite("side-scroll/relic", x, MARGIN + 7, {
        colour: "space",
        alpha: wasFoundBefore(run, id) ? 0.35 : 0.82,
      });
  }
}

import { SHADES } from "#engine/art/palette";
import { STAGE_WIDTH } from "#engine/model/units";
import type { Box } from "#engine/physics/vector";
import { LINE_HEIGHT } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import { formatClock } from "#ui/format";
import { isInView } from "../../model/camera";
import { multiplierOf, STREAK_STEP, TOP_MULTIPLIER } from "../../model/onslaught/casualties";
import { elitesOf } from "../../model/onslaught/horde";
import { MINUTE, type Onslaught, WINNING_CLOCK } from "../../model/onslaught/onslaught";
import { MOST_CORES } from "../../model/onslaught/stardust";
import { WAVES } from "../../model/onslaught/waves";
import type { Run } from "../../model/run";
import { stressOf } from "../../stress-test";
import { arrowTo, drawPointer } from "../hud/arrows";
import { drawHudBox, shipOnStage } from "../hud/box";

const CLOCK_BOX: Box = { x: STAGE_WIDTH / 2 - 60, y: 7, width: 120, height: 22 };
const TALLY_BOX: Box = { x: STAGE_WIDTH - 111, y: 7, width: 104, height: 37 };
/** In a boss fight, under the attack's own clock. */
const SMALL_BOX: Box = { x: STAGE_WIDTH - 78, y: 41, width: 71, height: 7 };
const GAUGE_WIDTH = 46;
const ARROW_INSET = 22;

export function drawOnslaughtHud(painter: Painter, run: Run, onslaught: Onslaught): void {
  const ship = shipOnStage(run);
  if (run.fight) {
    const { x, y, width } = SMALL_BOX;
    drawHudBox(painter, SMALL_BOX, ship, () => {
      painter.text(formatClock(onslaught.clock), x, y);
      painter.text(`×${multiplierOf(onslaught)}`, x + width, y, { align: "right", colour: "amberLight" });
    });
    return;
  }

  const drawMiddle = stressOf(run) > 0 ? drawCounts : drawClock;
  drawHudBox(painter, CLOCK_BOX, ship, () => drawMiddle(painter, onslaught));
  drawHudBox(painter, TALLY_BOX, ship, () => drawTally(painter, run, onslaught));
  drawArrows(painter, run, onslaught);
}

/** The time survived, over a gauge of the way to the win that marks each boss. */
function drawClock(painter: Painter, { clock, isEndless, wave }: Onslaught): void {
  const { x, y, width, height } = CLOCK_BOX;
  const top = y + height - 4;

  painter.text(formatClock(clock), x + width / 2, y, {
    scale: 2,
    align: "centre",
    colour: isEndless ? "amber" : "white",
  });
  painter.bar(x, top, width, 3, clock / WINNING_CLOCK, isEndless ? SHADES.amber : SHADES.cyan);
  for (const [minute, { hasBoss }] of WAVES.entries()) {
    const left = x + (width * minute * MINUTE) / WINNING_CLOCK - 1;
    if (hasBoss) painter.rect(left, top - 1, 3, 5, minute > wave ? "pink" : "steel");
  }
}

function drawCounts(painter: Painter, { horde, motes }: Onslaught): void {
  const { x, y, width } = CLOCK_BOX;
  painter.text(`${horde.count} enemies`, x + width / 2, y + 2, { align: "centre" });
  painter.text(`${motes.count} shots`, x + width / 2, y + 2 + LINE_HEIGHT, { align: "centre" });
}

function drawTally(painter: Painter, { record }: Run, onslaught: Onslaught): void {
  const { x, y, width } = TALLY_BOX;
  const multiplier = multiplierOf(onslaught);
  const toNext = multiplier === TOP_MULTIPLIER ? 1 : (onslaught.streak % STREAK_STEP) / STREAK_STEP;
  const gaugeLeft = x + width - GAUGE_WIDTH;
  const [second, third] = [y + 19, y + 19 + LINE_HEIGHT];

  painter.text("Kills", x, y + 4, { colour: "steelLight" });
  painter.text(String(record.kills), x + width, y, {
    scale: record.kills < 1_000_000 ? 2 : 1,
    align: "right",
  });
  painter.text("Stardust", x, second, { colour: "steelLight" });
  painter.bar(gaugeLeft, second + 1, GAUGE_WIDTH, 5, onslaught.cores / MOST_CORES, SHADES.cyan);
  painter.text(`No hit ×${multiplier}`, x, third, { colour: multiplier > 1 ? "amberLight" : "steelLight" });
  painter.bar(gaugeLeft, third + 1, GAUGE_WIDTH, 5, toNext, SHADES.amber);
}

/** To the cores and the elites that are off the screen. */
function drawArrows(painter: Painter, run: Run, { drops, horde }: Onslaught): void {
  for (const core of drops.filter((drop) => !isInView(run, drop)))
    drawPointer(painter, arrowTo(run, core, ARROW_INSET), "bullet-hell/stardust-core", "cyan", 0.9);

  for (const row of elitesOf(horde)) {
    const elite = horde.circleOf(row);
    if (!isInView(run, elite, elite.radius))
      drawPointer(painter, arrowTo(run, elite, ARROW_INSET), "bullet-hell/pip-elite", "amber", 0.9);
  }
}

import { type Colour, SHADES } from "#engine/art/palette";
import { STAGE_WIDTH, seconds, TICKS_PER_SECOND } from "#engine/model/units";
import type { Box } from "#engine/physics/vector";
import { GLYPH_ADVANCE, LINE_HEIGHT } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import { ENEMY_KINDS } from "../../model/enemies/enemy-kinds";
import { isShipHidden } from "../../model/hazards/fog";
import { HAZARDS } from "../../model/hazards/hazard-kinds";
import type { Run } from "../../model/run";
import { bountiesLeft } from "../../model/sector/bounties";
import { CHAIN_TICKS, type Chain, multiplierOf } from "../../model/sector/chain";
import { type Hunt, isGateOpen } from "../../model/sector/hunt";
import { SALVAGE_TICKS } from "../../model/sites/derelict";
import { BUOYS } from "../../model/sites/relay";
import { SITE_KINDS, type Site } from "../../model/sites/site";
import { activeSite } from "../../model/sites/sites";
import { stressOf } from "../../stress-test";

const MIDDLE: number = STAGE_WIDTH / 2;
const GOAL_BAR = 120;
const INTRODUCTION = { from: seconds(2.1), until: seconds(10) } as const;
/** Under the ship's status. */
const CHAIN_BOX: Box = { x: 7, y: 71, width: 83, height: 2 };
/** Under the minimap. */
const SITE_ROW = { right: STAGE_WIDTH - 12, y: 67, spacing: 14 } as const;

export function drawHuntStatus(painter: Painter, run: Run, hunt: Hunt): void {
  drawGoal(painter, run, hunt);
  drawHazardNotice(painter, run, hunt);
  if (hunt.chain.kills > 1) drawChain(painter, hunt.chain);

  for (const [index, { name, isDone }] of hunt.plan.sites.entries()) {
    const x = SITE_ROW.right - index * SITE_ROW.spacing;
    painter.sprite(SITE_KINDS[name].pip, x, SITE_ROW.y, isDone ? { colour: "spaceLight" } : undefined);
  }
}

/** The active site's task, or else progress towards the gate. */
function drawGoal(painter: Painter, run: Run, hunt: Hunt): void {
  const site = activeSite(run);
  const write = (text: string, height = 14): void => {
    const width = Math.max(GOAL_BAR, text.length * GLYPH_ADVANCE);
    // Faint, so that a bullet shows through.
    painter.panel(MIDDLE - width / 2 - 4, 14, width + 8, height + 6, "spaceLight", 0.55);
    painter.text(text, MIDDLE, 17, { align: "centre" });
  };
  const left = MIDDLE - GOAL_BAR / 2;

  if (stressOf(run) > 0) write(`${run.bullets.count} bullets`, 7);
  else if (site) {
    write(`${SITE_KINDS[site.name].title}: ${SITE_KINDS[site.name].task}`);
    painter.bar(left, 27, GOAL_BAR, 4, progressOf(site), SHADES.green);
  } else if (!isGateOpen(hunt)) {
    write(`Gate: ${hunt.kills}/${hunt.quota} kills`);
    painter.bar(left, 27, GOAL_BAR, 4, hunt.kills / hunt.quota, ["violetDark", "violet", "pinkLight"]);
  } else write(`Fly to the gate · ${bountiesLeft(hunt) || "no"} more kills pay`, 7);
}

/** The hazard is named on arrival, once the sector's banner has gone. A flare counts down, and fog says when it hides. */
function drawHazardNotice(painter: Painter, run: Run, { plan, sun: { flare }, age }: Hunt): void {
  const { hazard } = plan.table;
  const write = (text: string, colour: Colour): void =>
    painter.text(text, MIDDLE, 39, { align: "centre", colour });

  if (flare && flare.warning > 0)
    write(`Flare in ${Math.ceil(flare.warning / TICKS_PER_SECOND)}: get into a shadow`, "amberLight");
  else if (hazard && age > INTRODUCTION.from && age < INTRODUCTION.until)
    write(`${HAZARDS[hazard].title}: ${HAZARDS[hazard].advice}`, "cyanLight");
  else if (isShipHidden(run)) write("Hidden in the fog", "steelLight");
}

function progressOf(site: Site): number {
  if (site.name === "relay") return site.lit / BUOYS;
  return site.name === "derelict"
    ? site.held / SALVAGE_TICKS
    : 1 - site.enemy.health / ENEMY_KINDS[site.name].health;
}

function drawChain(painter: Painter, chain: Chain): void {
  const { x, y, width, height } = CHAIN_BOX;
  const multiplier = multiplierOf(chain);
  painter.text(`Chain ${chain.kills}`, x, y, { colour: multiplier > 1 ? "amberLight" : "steelLight" });
  if (multiplier > 1) painter.text(`×${multiplier}`, x + width, y, { colour: "amber", align: "right" });
  painter.bar(x, y + LINE_HEIGHT, width, height, chain.timer / CHAIN_TICKS, SHADES.amber);
}

import type { Ink } from "../../../art/palette";
import { SHADES } from "../../../art/palette";
import { ENEMY_KINDS } from "../../../model/modes/bullet-hell/enemies/enemy-kinds";
import type { Run } from "../../../model/modes/bullet-hell/run";
import type { Chain } from "../../../model/modes/bullet-hell/sector/chain";
import { CHAIN_TICKS, multiplierOf } from "../../../model/modes/bullet-hell/sector/chain";
import type { Hunt } from "../../../model/modes/bullet-hell/sector/hunt";
import { bountiesLeft, isGateOpen } from "../../../model/modes/bullet-hell/sector/hunt";
import { SALVAGE_TICKS } from "../../../model/modes/bullet-hell/sites/derelict";
import { BUOYS } from "../../../model/modes/bullet-hell/sites/relay";
import type { Site } from "../../../model/modes/bullet-hell/sites/site";
import { SITE_KINDS } from "../../../model/modes/bullet-hell/sites/site";
import { siteInHand } from "../../../model/modes/bullet-hell/sites/sites";
import { STAGE_WIDTH } from "../../../model/units";
import type { Box } from "../../../physics/vector";
import { LINE_HEIGHT } from "../../font";
import type { Painter } from "../../painter";

const MIDDLE: number = STAGE_WIDTH / 2;
const GOAL_BAR = 120;
/** Under the ship's status. */
const CHAIN_BOX: Box = { x: 7, y: 71, width: 83, height: 2 };
/** Under the minimap. */
const SITE_ROW = { right: STAGE_WIDTH - 12, y: 67, spacing: 14 } as const;

export function drawHuntStatus(painter: Painter, run: Run, hunt: Hunt): void {
  drawGoal(painter, run, hunt);
  if (hunt.chain.kills > 1) drawChain(painter, hunt.chain);

  for (const [index, { name, isDone }] of hunt.plan.sites.entries()) {
    const x = SITE_ROW.right - index * SITE_ROW.spacing;
    painter.sprite(SITE_KINDS[name].pip, x, SITE_ROW.y, isDone ? { ink: "3" } : undefined);
  }
}

/** The task in hand, or else the gate. */
function drawGoal(painter: Painter, run: Run, hunt: Hunt): void {
  const site = siteInHand(run);
  const { kills, quota } = hunt;

  if (run.stress > 0) drawLine(painter, `${run.bullets.count} bullets`);
  else if (site)
    drawLine(
      painter,
      `${SITE_KINDS[site.name].title}: ${SITE_KINDS[site.name].task}`,
      progressOf(site),
      SHADES.green,
    );
  else if (!isGateOpen(hunt))
    drawLine(painter, `Gate: ${kills}/${quota} kills`, kills / quota, ["t", "u", "p"]);
  else drawLine(painter, `Gate open · ${bountiesLeft(hunt)} bounties left`);
}

function drawLine(painter: Painter, text: string, share = 0, inks?: readonly [Ink, Ink, Ink]): void {
  painter.text(text, MIDDLE, 17, { align: "centre" });
  if (inks) painter.bar(MIDDLE - GOAL_BAR / 2, 27, GOAL_BAR, 4, share, inks);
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
  painter.text(`Chain ${chain.kills}`, x, y, { ink: multiplier > 1 ? "h" : "6" });
  if (multiplier > 1) painter.text(`×${multiplier}`, x + width, y, { ink: "g", align: "right" });
  painter.bar(x, y + LINE_HEIGHT, width, height, chain.timer / CHAIN_TICKS, SHADES.amber);
}

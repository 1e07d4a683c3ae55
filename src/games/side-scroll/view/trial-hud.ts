import { currentDevice } from "#engine/input/device";
import { RESTART } from "#engine/input/restart";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { GLYPH_ADVANCE } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { formatTicks } from "#ui/format";
import { isOnStartLine, LONGEST_WAIT } from "../model/phases/start-line";
import type { Run } from "../model/run";
import { MEDAL_SHEETS, medalInReach, medalTimesOf } from "../trial/medals";

// In pixels.
const MARGIN = 8;
const TARGET_LEFT = 474;
const NOTICE = { top: 52, height: 42, leastWidth: 200 } as const;

/** The clock, the best medal that it still allows, the player's best, and how to start again. */
export function drawTrialHud(painter: Painter, run: Run, { bindingOf }: RenderContext): void {
  const right = painter.width - MARGIN;
  const best = Number(run.options.bestTicks ?? 0);
  const colour = run.phase === "leaving" ? "green" : "white";

  painter.text(formatTicks(run.clock), right, MARGIN - 1, { align: "right", scale: 2, colour });
  if (best > 0)
    painter.text(`Best ${formatTicks(best)}`, right, MARGIN + 17, { align: "right", colour: "cyanLight" });
  drawTarget(painter, run);

  // Only while it is wanted. Touch has a button for it.
  if (currentDevice() !== "touch" && (isOnStartLine(run) || run.livesLost > 0))
    painter.text(`${bindingOf(RESTART.id)}: restart`, right, MARGIN + 27, { align: "right" });
  if (isOnStartLine(run)) drawStartNotice(painter, run);
}

function drawTarget(painter: Painter, run: Run): void {
  const medal = medalInReach(run);
  const ticks = medal && medalTimesOf(run)?.[medal];
  if (!ticks) return;

  painter.sprite(MEDAL_SHEETS[medal].small, TARGET_LEFT, MARGIN + 7);
  painter.text(formatTicks(ticks), TARGET_LEFT + 10, MARGIN + 4, { colour: "amberLight" });
}

function drawStartNotice(painter: Painter, { level, phaseAge }: Run): void {
  const middle = painter.width / 2;
  const width = Math.max(NOTICE.leastWidth, 2 * GLYPH_ADVANCE * level.title.length + 20);
  const left = Math.ceil((LONGEST_WAIT - phaseAge) / TICKS_PER_SECOND);

  painter.panel(middle - width / 2, NOTICE.top, width, NOTICE.height, "cyanDark");
  painter.text(level.title, middle, NOTICE.top + 7, { align: "centre", scale: 2, colour: "cyan" });
  painter.text(
    left > 3 ? "The clock starts as you move" : `The clock starts in ${left}`,
    middle,
    NOTICE.top + 28,
    { align: "centre" },
  );
}

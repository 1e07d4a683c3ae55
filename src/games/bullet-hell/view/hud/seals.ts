import type { Colour } from "#engine/art/palette";
import { STAGE_WIDTH } from "#engine/model/units";
import { GLYPH_ADVANCE } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import { type SealsOutlook, sealsNeeded } from "../../model/route/seals";
import type { Run } from "../../model/run";

const RIGHT: number = STAGE_WIDTH - 7;
/** Under the sites' marks in a sector, and under the clock in an arena. */
const TOPS = { hunt: 77, fight: 41 } as const;
const COLOURS: Readonly<Record<SealsOutlook, Colour>> = {
  "within-reach": "steelLight",
  won: "amber",
  missed: "steel",
};

/** How near the run is to the last boss. */
export function drawSeals(painter: Painter, run: Run): void {
  const { route, hunt } = run;
  // They are won from bosses, and would only puzzle a player who has met none.
  if (sealsNeeded(run) === 0 || route.isFinale || (hunt && run.sectorIndex === route.firstLeg)) return;

  const isMissed = route.seals === "missed";
  const text = isMissed ? "Seals missed" : `Seals ${tally(run)}`;
  const top = hunt ? TOPS.hunt : TOPS.fight;
  painter.sprite(
    "bullet-hell/pip-seal",
    RIGHT - text.length * GLYPH_ADVANCE - 7,
    top + 3,
    isMissed ? { colour: "steelDark" } : {},
  );
  painter.text(text, RIGHT, top, { align: "right", colour: COLOURS[route.seals] });
}

/** The same in a sentence, or nothing for a run with no last boss. */
export function sealsLine(run: Run): string {
  if (sealsNeeded(run) === 0 || run.route.isFinale) return "";

  const lines: Record<SealsOutlook, string> = {
    "within-reach": `Seals ${tally(run)}. Each flawless attack wins one, and ${sealsNeeded(run)} wake a last boss.`,
    won: "You have every seal. A last boss waits at the end.",
    missed: `Seals ${tally(run)}: too few flawless attacks to wake the last boss.`,
  };
  return lines[run.route.seals];
}

function tally(run: Run): string {
  return `${Math.min(run.record.flawless, sealsNeeded(run))}/${sealsNeeded(run)}`;
}

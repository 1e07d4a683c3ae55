import type { Levels } from "#engine/model/mode";
import {
  type DifficultyPreset,
  difficultyPresets,
  type GamePresentation,
  type HelpEntry,
  type Progress,
  type Result,
  type Start,
} from "#games/presentation";
import { DAILY, today } from "#games/seed";
import { formatClock, formatPoints } from "#ui/format";
import { BOSSES } from "../../model/bosses";
import { HORDE_KINDS } from "../../model/onslaught/horde-kinds";
import { ONSLAUGHT, type Onslaught } from "../../model/onslaught/onslaught";
import type { Run } from "../../model/run";
import type { SectorTable } from "../../model/sector/sector-table";
import { HABITS, titleOf } from "./horde-words";
import { withField } from "./view";

type Presentation = GamePresentation<Run, SectorTable>;

const PRESETS: readonly DifficultyPreset[] = difficultyPresets({
  rogue: "Last 15 minutes against a slow horde. Bombs save you.",
  classic: "One field, no gate, and a horde that grows for 15 minutes.",
  master: "More of them, faster, and harder to kill.",
  inhuman: "The fastest horde, and seven of them may attack at once.",
}).map((preset) => ({
  ...preset,
  id: `${ONSLAUGHT}-${preset.id}`,
  variant: "Onslaught",
  options: { variant: ONSLAUGHT },
}));

const HELP: readonly HelpEntry[] = [
  ...HORDE_KINDS.map(({ name, sheet, points }) => ({
    sheet,
    name: `${titleOf(name)}: ${points}`,
    note: HABITS[name],
    isStill: true,
  })),
  { sheet: "bullet-hell/stardust-core", name: "Core, from an elite", note: "More stardust burns the horde" },
  { sheet: "bullet-hell/pip-elite", name: "No hit, in Onslaught", note: "Each 30 s: points up to ×4" },
];

/** The game's presentation, with Onslaught's tables, starts, picture, tune, Help and result. */
export function withOnslaughtShown(usual: Presentation): Presentation {
  return {
    ...usual,
    presets: [...usual.presets, ...PRESETS],
    help: { ...usual.help, things: [...usual.help.things, ...HELP] },
    view: withField(usual.view),
    music: (run: Run): string | null => (run.onslaught && !run.fight ? "onslaught" : usual.music(run)),
    result: (run: Run): Result => (run.onslaught ? resultOf(run, run.onslaught) : usual.result(run)),

    starts(progress: Progress, levels: Levels<SectorTable>, preset: DifficultyPreset): readonly Start[] {
      if (!PRESETS.includes(preset)) return usual.starts?.(progress, levels, preset) ?? [];
      return [
        { label: "New horde", hint: "Fresh cards and bosses, from a new seed." },
        { label: "Daily", hint: `The same seed and ship for everyone on ${today()} (UTC).`, seed: DAILY },
      ];
    },
  };
}

function resultOf({ ending, fight, record }: Run, onslaught: Onslaught): Result {
  const { elites, mostEnemies } = onslaught.record;
  const time = formatClock(onslaught.clock);
  const fall = fight ? `Lost to ${BOSSES[fight.boss.name].title.replace("The", "the")}` : "Overrun";

  return {
    headline: ending?.winner === 0 ? "The horde is broken" : `${fall} at ${time}`,
    note: `${time}, ${formatPoints(record.kills)} kills`,
    facts: [
      ["Time", time],
      ["Kills", formatPoints(record.kills)],
      ["Elites", String(elites)],
      ["Largest horde", formatPoints(mostEnemies)],
    ],
  };
}

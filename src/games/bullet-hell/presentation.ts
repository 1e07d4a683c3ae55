import type { Figures } from "#games/logbook-figures";
import type { ChoiceRow, DifficultyPreset, GamePresentation, LoadoutItem } from "#games/presentation";
import { card } from "./card";
import { controls } from "./controls";
import { settleShip, shipRow } from "./hangar";
import { help } from "./help";
import { loadoutOf } from "./loadout";
import { STEERING } from "./model/player/flight";
import type { Run } from "./model/run";
import type { SectorTable } from "./model/sector/sector-table";
import { music } from "./music";
import { PRESETS } from "./presets";
import { result } from "./result";
import { starts } from "./starts";
import { bulletHellCues } from "./view/cues";
import { withOnslaughtShown } from "./view/onslaught/presentation";
import { view } from "./view/view";

const BANNER_TOP_OVER_CARDS = 30;

export const presentation: GamePresentation<Run, SectorTable> = withOnslaughtShown({
  ...card,
  help,
  presets: PRESETS,
  starts,
  choices: (_preset: DifficultyPreset, figures: Figures): ChoiceRow[] => [shipRow(figures)],
  prepare: settleShip,
  options: {
    heading: "Bullet Hell",
    rows: [
      {
        id: STEERING.option,
        label: "Steering",
        choices: [
          [STEERING.byNose, "Turn and thrust"],
          [STEERING.byScreen, "Screen-relative"],
        ],
        initial: STEERING.byNose,
        live: true,
      },
    ],
  },
  showsSeed: true,
  controls,
  controlsCardBottom: 358,
  view,
  cues: bulletHellCues,
  lowestBannerTop: ({ choice }: Run): number | undefined => (choice ? BANNER_TOP_OVER_CARDS : undefined),
  music,
  result,
  loadout: ({ ship }: Run): LoadoutItem[] => loadoutOf(ship),
});

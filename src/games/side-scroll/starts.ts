import type { Levels } from "#engine/model/mode";
import type { Progress, Start } from "#games/presentation";
import type { StartPage } from "#games/start-page";
import { clockText } from "./clock-text";
import { CAMPAIGN, FIRST_LEVEL, PLACES } from "./model/campaign";
import { hasLives, isOnMap } from "./model/journey";
import { type Level, TUTORIAL } from "./model/level";
import type { Run } from "./model/run";

const STAR_MAP: Start = {
  label: "Star map",
  hint: "The journey across four worlds, with no lives to lose, and its time trials.",
  page: async (): Promise<StartPage> => (await import("./menu/star-map")).starMap,
};

export function returnsTo(run: Run): Start | undefined {
  return !hasLives(run) && isOnMap(run.levelName) ? STAR_MAP : undefined;
}

/** The journey, the full run, the tutorial, the planets reached so far, and any level that stands alone. */
export function starts(progress: Progress, levels: Levels<Level>): Start[] {
  const offer = (name: string, hint: string): Start[] => {
    const level = levels.get(name);
    if (!level) return [];

    const ticks = progress.get(name);
    const label = `${PLACES.get(name) ?? name}: ${ticks ? `best ${clockText(ticks)}` : level.title}`;
    return [{ label, hint, level: name }];
  };

  const reached = [...CAMPAIGN.keys()].filter((name) => progress.has(name));
  const others = [...levels.keys()].filter((name) => !isOnMap(name));
  return [
    { ...STAR_MAP, label: "Journey" },
    { label: "Full run", hint: "The four bosses' levels, with lives. Only a full run is ranked." },
    ...offer(TUTORIAL, "Learn every move, with no serpent."),
    ...reached.flatMap((name) =>
      offer(name, name === FIRST_LEVEL ? "Where the full run begins." : "Go on from here, unranked."),
    ),
    ...others.flatMap((name) => offer(name, "A level on its own, unranked.")),
  ];
}

import type { StartPageHost } from "#games/start-page";
import { counted } from "#ui/format";
import { bestTrial, crystalsKept, hasCleared, medalWon, relicsKept } from "../level-record";
import { PLACES } from "../model/campaign";
import { captionOf, isBSide, relicsWanted, type Stop } from "../stops";
import type { Medal } from "../trial/medals";

/** A stop, and what the player has done there. */
export interface Standing extends Stop {
  readonly state: "shut" | "open" | "cleared";
  /** What would open it. */
  readonly key: string;
  readonly relics: readonly boolean[];
  readonly medal: Medal | undefined;
  readonly crystals: string;
  /** In ticks: the best at the chosen difficulty, and the best trial. */
  readonly best: number | undefined;
  readonly trial: number | undefined;
}

export function standingsOf(
  stops: readonly Stop[],
  open: readonly Stop[],
  { figures, progress }: StartPageHost,
): Standing[] {
  const keyTo = (stop: Stop, index: number): string => {
    if (isBSide(stop)) {
      const wanted = counted(relicsWanted(stop.world, stops, figures), "more relic");
      return `${PLACES.get(stop.world ?? "")}: find ${wanted} to open it.`;
    }
    const before = stops.slice(0, index).findLast((other) => !isBSide(other));
    return before ? `Clear ${captionOf(before)} to open it.` : "";
  };

  return stops.map((stop, index) => ({
    ...stop,
    state: hasCleared(stop.name, figures) ? "cleared" : open.includes(stop) ? "open" : "shut",
    key: keyTo(stop, index),
    relics: relicsKept(stop.name, stop.level, figures),
    medal: medalWon(stop.name, figures),
    crystals: crystalsKept(stop.name, stop.level, figures),
    best: progress.get(stop.name) ?? undefined,
    trial: bestTrial(stop.name, figures),
  }));
}

/** As "2/3". */
export function relicCount(stops: readonly Standing[]): string {
  const relics = stops.flatMap((stop) => stop.relics);
  return `${relics.filter(Boolean).length}/${relics.length}`;
}

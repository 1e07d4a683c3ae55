// The star map's panel about the selected level, with the ways to play it.

import type { Options } from "#engine/model/setup";
import { TRIAL } from "#engine/model/time-trial";
import type { StartPageHost } from "#games/start-page";
import { type Child, div, element, span } from "#ui/element";
import { formatTicks } from "#ui/format";
import { button, facts } from "#ui/widgets";
import { clockText } from "../clock-text";
import { JOURNEY } from "../model/journey";
import { captionOf } from "../stops";
import { MEDAL_NAMES, MEDAL_SHEETS, MEDALS, type MedalTimes, trialRecordOf } from "../trial/medals";
import { drawLevelPicture } from "../view/level-picture";
import { relicCount, type Standing } from "./standing";

const PICTURE = { width: 128, height: 64 } as const;
const ICON = { width: 11, height: 15 } as const;

export function stopCard(stop: Standing, host: StartPageHost): Child[] {
  const { name, level, state } = stop;
  const times = trialRecordOf(name);
  const way = (label: string, options: Options): HTMLElement =>
    button(label, () => host.play({ level: name, options }));

  return [
    host.picture(PICTURE.width, PICTURE.height, (painter, time) =>
      drawLevelPicture(painter, level, state === "shut" ? 0 : time, state === "shut"),
    ),
    element("h3", {}, span("", captionOf(stop)), " ", element("strong", {}, level.title)),
    facts(factsOf(stop)),
    times && medalList(stop, times, host),
    state === "shut"
      ? element("p", { class: "key" }, stop.key)
      : div(
          "row",
          way("Play", { variant: JOURNEY }),
          way("Time trial", { variant: TRIAL }),
          times && way("Gold ghost", { variant: TRIAL, rival: "gold" }),
        ),
  ];
}

/** All that the map shows of a stop, for a screen reader. */
export function describeStop(stop: Standing): string {
  const { level, state, key, medal } = stop;
  const heading = `${captionOf(stop)}: ${level.title}`;
  if (state === "shut") return `${heading}. Locked. ${key}`;

  const known = factsOf(stop).flatMap(([label, value]) => (value === "-" ? [] : [`${label} ${value}`]));
  return [heading, state === "cleared" && "Cleared", ...known, medal && `${MEDAL_NAMES[medal]} medal`]
    .filter(Boolean)
    .join(". ");
}

function factsOf(stop: Standing): [string, string][] {
  const { best, trial, crystals } = stop;
  return [
    ["Relics", relicCount([stop])],
    ["Best", best ? clockText(best) : "-"],
    ["Crystals", crystals],
    ["Trial", trial ? formatTicks(trial) : "-"],
  ];
}

function medalList({ medal: won }: Standing, times: MedalTimes, host: StartPageHost): HTMLElement {
  const rows = MEDALS.map((medal, rank) => {
    const isWon = won !== undefined && rank <= MEDALS.indexOf(won);
    const icon = host.picture(ICON.width, ICON.height, (painter) =>
      painter.tile(MEDAL_SHEETS[medal].small, 0, 0),
    );
    const name = span("unseen", `${MEDAL_NAMES[medal]}${isWon ? ", won" : ""}: `);
    return element(
      "li",
      { class: isWon && "won" },
      icon,
      name,
      formatTicks(times[medal]).replace(/\.00$/, ""),
    );
  });
  return element("ul", { class: "medal-times", "aria-label": "Medal times" }, ...rows.reverse());
}

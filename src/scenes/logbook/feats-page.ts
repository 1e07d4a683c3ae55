import { type Feat, goalOf, progressOf } from "#games/feats";
import type { GameLogbook } from "#games/logbook";
import type { Figures } from "#games/logbook-figures";
import { div, element, span } from "#ui/element";
import { meter } from "./meter";
import { badge } from "./still-pictures";

export function featsPage(logbook: GameLogbook, figures: Figures): HTMLElement {
  const items = logbook.feats.map((feat) => {
    const done = progressOf(feat, figures);
    const goal = goalOf(feat);
    const isEarned = done === goal;
    const standing = isEarned
      ? span("earned", "Earned")
      : span("gauge", meter(done / goal), span("", `${done}/${goal} ${feat.unit ?? ""}`.trim()));

    return element(
      "li",
      { class: isEarned ? "complete" : "" },
      badge(feat, isEarned),
      div("", span("name", feat.title), span("hint", feat.task), standing, prizeText(feat, logbook)),
    );
  });
  return element("ul", { class: "feats" }, ...items);
}

export function prizeText({ id, opens }: Feat, { schemes }: GameLogbook): HTMLElement | null {
  const scheme = schemes.find(({ feat }) => feat === id);
  const prize = scheme ? `${scheme.title} colours` : opens;
  return prize ? span("prize", `Opens ${prize}`) : null;
}

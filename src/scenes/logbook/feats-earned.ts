import { logbookOf } from "#games/logbook";
import { featsEarnedIn } from "#games/logbook-keeper";
import type { Match } from "#games/match";
import { div, element, span } from "#ui/element";
import type { Services } from "../services";
import { prizeText } from "./feats-page";
import { badge } from "./still-pictures";

/** For the result screen: the feats that the run earned, and what they opened. */
export function featsEarned(match: Match, { profile }: Services): HTMLElement | null {
  const logbook = logbookOf(match.request.game);
  const items = featsEarnedIn(match, profile).map((feat) =>
    element(
      "li",
      { title: feat.task },
      badge(feat),
      div("", span("name", feat.title), prizeText(feat, logbook)),
    ),
  );
  return items.length > 0
    ? element("ul", { class: "feats-earned", "aria-label": "Feats earned" }, ...items)
    : null;
}

import { writeLink } from "#games/link";
import type { Match } from "#games/match";
import { element } from "#ui/element";
import { notify } from "#ui/notices";
import { button } from "#ui/widgets";
import { shareLink } from "./share-link";

/** The seed, on a button that copies a link to the same game. Null for a game that does not show its seed. */
export function seedLink({ presentation, model, request }: Match): HTMLElement | null {
  if (!presentation.showsSeed || request.levels) return null;

  const link = new URL(`?${writeLink(model.state.setup)}`, location.href).href;
  const copy = (): void => void shareLink(link, () => notify("The link is copied."), node);
  const seed = element("bdi", { class: "seed" }, model.state.setup.seed);
  const node = button(["Seed", seed, "Copy link"], copy, { class: "seed-link", "data-link": link });
  return node;
}

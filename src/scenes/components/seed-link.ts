import { writeLink } from "#games/link";
import type { Match } from "#games/match";
import { element } from "#ui/element";
import { notify } from "#ui/notices";
import { button } from "#ui/widgets";

/** The seed, on a button that copies a link to the same game. Null for a game that does not show its seed. */
export function seedLink({ presentation, model, request }: Match): HTMLElement | null {
  if (!presentation.showsSeed || request.levels) return null;

  const link = new URL(`?${writeLink(model.state.setup)}`, location.href).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      notify("The link is copied.");
    } catch {
      notify(`The browser would not copy the link. It is ${link}`, "trouble");
    }
  };
  const seed = element("bdi", { class: "seed" }, model.state.setup.seed);
  return button(["Seed", seed, "Copy link"], () => void copy(), { class: "seed-link", "data-link": link });
}

import type { GameCard } from "#games/card";
import { CARDS } from "#games/cards";
import { completionOf, goalsOf } from "#games/goals";
import { whenLoaded } from "#games/parts";
import { type Child, div, element, fill, span } from "#ui/element";
import { button } from "#ui/widgets";
import { chosenPreset } from "../last-chosen";
import type { Services } from "../services";
import { bestOnCard } from "./best-score";

interface HomeParts {
  readonly services: Services;
  /** The card that starts in focus. */
  readonly first: GameCard;
  /** Stands above the cards, and takes the focus from them. */
  readonly continuing: HTMLElement | null;
  /** The row of buttons under the cards. */
  readonly others: readonly Child[];
  poster(game: GameCard): HTMLElement;
  select(game: GameCard): void;
  /** `isByKey` is for a key or a pad's button, and not the mouse or a finger. */
  open(game: GameCard, isByKey: boolean): void;
}

/** The menu's first page: a card for each game, a caption for the selected one, and the ways to the other screens. */
export function home({ services, first, continuing, others, poster, select, open }: HomeParts): HTMLElement {
  const caption = div("panel caption");

  const cards = CARDS.map((game) => {
    const { title, tagline } = game;
    const onfocus = (): void => {
      for (const other of cards) other.classList.toggle("selected", other === card);
      fill(caption, element("h2", {}, title), element("p", { class: "tagline" }, tagline));
      select(game);
    };

    let isByKey = false;
    const onclick = ({ detail }: MouseEvent): void => {
      isByKey = detail === 0;
    };

    const words = span("words", span("title", title), figures(services, game), span("tagline", tagline));
    const card: HTMLElement = button([poster(game), words], () => open(game, isByKey), {
      class: "card",
      "data-first": game === first,
      onfocus,
      onclick,
    });
    return card;
  });

  continuing?.addEventListener("focusin", () => {
    for (const card of cards) card.classList.remove("selected");
    fill(caption);
  });
  return div("home", div("cards scrolls", continuing, ...cards), caption, div("row others", ...others));
}

/** The figures in a card's corner. They are the game's own to reckon, so they wait for its code. */
function figures(services: Services, { id }: GameCard): HTMLElement {
  const node = span("figures");
  whenLoaded(id, (game) => {
    const best = bestOnCard(services, game, chosenPreset(game, services.profile));
    const percent = completionOf(goalsOf(game, services.profile));
    const completion = span("completion", `${percent}%`, span("unseen", " of its Logbook"));
    completion.style.setProperty("--fraction", String(percent / 100));
    fill(node, best, completion);
  });
  return node;
}

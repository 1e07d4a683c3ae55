import { repainted } from "#engine/art/repaint";
import { type ColourScheme, schemeSetting, schemeWorn } from "#games/colour-schemes";
import { isOpen } from "#games/feats";
import type { Game } from "#games/game";
import { logbookOf } from "#games/logbook";
import type { Figures } from "#games/logbook-figures";
import { giveFeedback } from "#ui/commands";
import { div, element, fill, span } from "#ui/element";
import { button } from "#ui/widgets";
import type { Services } from "../services";
import { sheetNamed, still } from "./still-pictures";

/** The game's own colours and each of its schemes, to choose from. */
export function coloursPage(game: Game, figures: Figures, services: Services): HTMLElement {
  const { schemes, feats, playerSheets } = logbookOf(game);
  const player = sheetNamed(playerSheets[0] as string);

  const choiceOf = (scheme?: ColourScheme): { node: HTMLElement; show(): void } => {
    const isLocked = scheme !== undefined && !isOpen(scheme, feats, figures);
    const feat = feats.find(({ id }) => id === scheme?.feat);
    const note = span("hint");
    const content = [
      div("swatch", still(scheme ? repainted(player, scheme.from, scheme.to) : player)),
      div("", span("name", scheme?.title ?? "Standard"), note),
    ];

    const node = isLocked
      ? element(
          "button",
          { type: "button", "aria-disabled": "true", onclick: (): void => giveFeedback(node, "change", 0.5) },
          ...content,
        )
      : button(content, () => wear(scheme));
    const show = (): void => {
      const isWorn = schemeWorn(game, services.profile) === scheme;
      node.ariaPressed = String(isWorn);
      fill(note, isLocked ? `Locked. ${feat?.task}` : isWorn ? "In use" : "Use these colours");
    };
    show();
    return { node, show };
  };

  const choices = [undefined, ...schemes].map((scheme) => choiceOf(scheme));
  const wear = (scheme?: ColourScheme): void => {
    services.set(schemeSetting(game), scheme?.id ?? "");
    for (const { show } of choices) show();
  };
  return div("schemes", ...choices.map(({ node }) => node));
}

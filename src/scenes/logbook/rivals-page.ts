import type { Game } from "#games/game";
import { logbookOf } from "#games/logbook";
import { type Rivalry, readRivalries } from "#games/rivalries";
import { div, element, fill, span } from "#ui/element";
import type { Services } from "../services";
import { tryStorage } from "../try-storage";
import { meter } from "./meter";
import { sheetNamed, still } from "./still-pictures";

const HOW = "Name both players after a match for two. High Scores can rename them later.";

/** The record between each pair of names. */
export function rivalsPage(game: Game, { scores }: Services): HTMLElement {
  const page = div("log-page");
  const ships = logbookOf(game).playerSheets;

  void tryStorage("The matches could not be read", readRivalries(game, scores)).then((rivalries = []) =>
    fill(
      page,
      element("ul", { class: "rivalries" }, ...rivalries.map((rivalry) => rivalryOf(rivalry, ships))),
      element("p", { class: "hint" }, rivalries.length > 0 ? HOW : `No match has been finished yet. ${HOW}`),
    ),
  );
  return page;
}

function rivalryOf({ sides }: Rivalry, ships: readonly string[]): HTMLElement {
  const [first, second] = sides;
  const [left, right] = sides.map(({ name }, side) =>
    span("side", still(sheetNamed(ships[side] as string)), element("bdi", {}, name)),
  );
  const tally = element("strong", {}, `${first.wins}:${second.wins}`);
  return element("li", {}, left, tally, right, meter(first.wins / (first.wins + second.wins)));
}

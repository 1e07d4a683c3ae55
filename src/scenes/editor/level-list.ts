import { levelsOf } from "#content/levels";
import { editorOf } from "#games/editors";
import type { Game } from "#games/game";
import { presentationOf } from "#games/presentations";
import { projectLevels } from "#games/project-levels";
import { GAMES } from "#games/registry";
import type { LevelRecord } from "#storage/level-records";
import { div, element, fill } from "#ui/element";
import { button, tabs } from "#ui/widgets";
import type { EditRequest } from "./edit-request";

interface Actions {
  open(request: EditRequest): void;
  openOwn(level: LevelRecord): void;
  hints(): void;
  quit(): void;
}

/** Every level that the editor can open, game by game. */
export function levelList(
  first: Game,
  own: readonly LevelRecord[],
  { open, openOwn, hints, quit }: Actions,
): HTMLElement {
  const games = GAMES.filter(editorOf);
  const node = div("list");

  const show = (game: Game): void => {
    const choose = (index: number): void => {
      show(games[index] ?? game);
      node.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
    };
    const gameTabs = tabs(
      "Game",
      games.map((each) => presentationOf(each).title),
      games.indexOf(game),
      choose,
    );
    gameTabs.classList.add("row");
    for (const tab of gameTabs.querySelectorAll("button")) tab.tabIndex = 0;

    const shipped = [...projectLevels(game).keys()].map((level) => {
      const title = levelsOf(game).has(level) && game.format.titleOf(levelsOf(game).get(level));
      return button(title || level, () => open({ game, level }));
    });
    const mine = own
      .filter(({ mode }) => mode === game.id)
      .map((level) => button(element("bdi", {}, level.name), () => openOwn(level)));
    fill(
      node,
      gameTabs,
      button("New level", () => open({ game, files: [] }), { class: "offer" }),
      mine.length > 0 && element("h3", {}, "My levels"),
      mine.length > 0 && div("row", ...mine),
      element("h3", {}, import.meta.env.DEV ? "In assets/levels" : "Remix one of the game's"),
      div("row", ...shipped),
      div("row", button("Hints", hints), button("Back to the menu", quit)),
    );
  };
  show(first);
  return node;
}

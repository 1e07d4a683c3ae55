import { levelFiles } from "#content/level-files";
import { levelErrorsOf, levelsOf } from "#content/levels";
import { audioFiles } from "#content/sound-files";
import { spriteFiles } from "#content/sprite-files";
import { loadSprites } from "#content/sprites";
import type { Levels } from "#engine/model/mode";
import type { Game } from "#games/game";
import { editOf } from "#games/level-edit";
import type { Match } from "#games/match";
import { GAMES } from "#games/registry";
import type { StartRequest } from "#games/start-request";
import { notify } from "#ui/notices";
import type { SceneController } from "../controller";
import { refreshSprites } from "../logbook/wear-schemes";
import type { Services } from "../services";
import type { SceneName } from "../transitions";
import { showFileErrors } from "./file-errors";
import { playNow } from "./play-now";

const PLAYING: readonly SceneName[] = ["Gameplay", "Pause", "Options"];
const RESULTS: readonly SceneName[] = ["Winner", "Ending"];
/** How soon a run takes up a level that was saved before the run came to it. */
const CHECK_MS = 50;

/** Under the dev server: brings each saved level, sprite, sound and attack into the running game. */
export function followEdits(
  services: Services,
  controller: SceneController,
  levelsChanged: () => void,
): void {
  const readLevels = (): Map<Game, Levels<unknown>> => new Map(GAMES.map((game) => [game, levelsOf(game)]));
  let levels = readLevels();

  const showErrors = (): void =>
    showFileErrors("project", [
      ...GAMES.flatMap(levelErrorsOf),
      ...loadSprites().errors,
      ...services.audio.errors,
    ]);

  const follow = (before: typeof levels, codeOf?: Game): void =>
    controller.guard(() => {
      const { match } = services;
      if (!match || match.original) return;

      const { game, levels: own } = match.request;
      const edit = own
        ? null
        : editOf(game, match.model.state, before.get(game) ?? new Map(), levels.get(game) ?? new Map());
      if (edit?.kind === "renamed") followRename(match, edit.name, controller);
      else if (edit || codeOf === game)
        takeUp(match, codeOf === game, before !== levels || codeOf === game, controller);
    });

  levelFiles.subscribe(() => {
    const before = levels;
    levels = readLevels();
    follow(before);
    showErrors();
    levelsChanged();
  });
  spriteFiles.subscribe(() => {
    showErrors();
    refreshSprites(services);
  });
  audioFiles.subscribe(() => {
    services.audio.reload();
    showErrors();
  });
  for (const game of GAMES) game.code?.subscribe(() => follow(levels, game));
  setInterval(() => follow(levels), CHECK_MS);
  showErrors();
}

function takeUp(match: Match, codeChanged: boolean, isJustSaved: boolean, controller: SceneController): void {
  if (RESULTS.includes(controller.current) && isJustSaved) restart(match.again);
  if (!PLAYING.includes(controller.current) || match.isOver) return;

  const wasStored = !match.unstored;
  match.reload(codeChanged);
  if (wasStored && match.unstored)
    notify("This level was edited, so the run is no longer saved or ranked.", "trouble");
  // The first save shows that a level is being worked on, so the Pause that came with leaving the tab gives way.
  if (controller.current === "Pause" && match.wasReloaded && isJustSaved && !document.hasFocus())
    controller.take("resume");
}

/** The address follows too, so that a reload of the page comes back here. */
function followRename(match: Match, level: string, controller: SceneController): void {
  if (![...PLAYING, ...RESULTS].includes(controller.current)) return;

  const address = new URL(location.href);
  if (address.searchParams.has("level")) address.searchParams.set("level", level);
  history.replaceState(history.state, "", address);
  restart({ ...match.again, level });
  notify(`The level is now called "${level}".`);
}

function restart(request: StartRequest): void {
  playNow({ ...request, unstored: request.unstored ?? "The level was reloaded" });
  // The new game has not heard that the designer is away, and would run on unwatched.
  if (!document.hasFocus()) dispatchEvent(new Event("blur"));
}

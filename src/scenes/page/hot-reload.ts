import { levelFiles } from "#content/level-files";
import { levelErrorsOf } from "#content/levels";
import { spriteFiles } from "#content/sprite-files";
import { loadSprites } from "#content/sprites";
import { GAMES } from "#games/registry";
import type { SceneController } from "../controller";
import type { Services } from "../services";
import { showFileErrors } from "./file-errors";

/** Under the dev server: brings each saved level, sprite and attack into the running game. */
export function followEdits(
  services: Services,
  controller: SceneController,
  levelsChanged: () => void,
): void {
  const showErrors = (): void =>
    showFileErrors("project", [...GAMES.flatMap(levelErrorsOf), ...loadSprites().errors]);

  levelFiles.subscribe(() => {
    showErrors();
    controller.guard(() => services.match?.reload(false));
    levelsChanged();
  });
  spriteFiles.subscribe(() => {
    showErrors();
    services.atlas.replace(loadSprites().sheets);
  });
  for (const game of GAMES) {
    game.code?.subscribe(() =>
      controller.guard(() => services.match?.request.game === game && services.match.reload(true)),
    );
  }
  showErrors();
}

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

  // The first save shows that a level is being worked on, so the Pause that came with leaving the tab gives way.
  const reload = (codeChanged: boolean): void =>
    controller.guard(() => {
      services.match?.reload(codeChanged);
      if (controller.current === "Pause" && services.match?.wasReloaded && !document.hasFocus())
        controller.take("resume");
    });

  levelFiles.subscribe(() => {
    showErrors();
    reload(false);
    levelsChanged();
  });
  spriteFiles.subscribe(() => {
    showErrors();
    services.atlas.replace(loadSprites().sheets);
  });
  for (const game of GAMES) {
    game.code?.subscribe(() => services.match?.request.game === game && reload(true));
  }
  showErrors();
}

import { levelFiles } from "../../content/level-files";
import { levelFaultsOf } from "../../content/levels";
import { spriteFiles } from "../../content/sprite-files";
import { loadSprites } from "../../content/sprites";
import { GAMES } from "../../games/registry";
import type { Arcade } from "../arcade";
import type { SceneController } from "../controller";
import { showFileFaults } from "./file-faults";

/** Under the dev server: brings each saved level, sprite and attack into the running game. */
export function followEdits(arcade: Arcade, controller: SceneController, levelsChanged: () => void): void {
  const showFaults = (): void =>
    showFileFaults("project", [...GAMES.flatMap(levelFaultsOf), ...loadSprites().faults]);

  levelFiles.subscribe(() => {
    showFaults();
    controller.guard(() => arcade.play?.reload(false));
    levelsChanged();
  });
  spriteFiles.subscribe(() => {
    showFaults();
    arcade.atlas.replace(loadSprites().sheets);
  });
  for (const game of GAMES) {
    game.code?.subscribe(() =>
      controller.guard(() => arcade.play?.order.game === game && arcade.play.reload(true)),
    );
  }
  showFaults();
}

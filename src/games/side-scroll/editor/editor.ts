import type { EditorHost, GameEditor, Workbench } from "#engine/editor/game-editor";
import type { World } from "#engine/model/world";
import type { Box, Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { div } from "#ui/element";
import type { Level } from "../model/level";
import type { Run } from "../model/run";
import { bottomOf, nearestFreeSpot } from "../model/terrain";
import { TILE_SIZE } from "../model/tiles";
import { drawLevel, drawScenery, stillRun } from "./scene-picture";
import { STARTER } from "./starter";

export const editor: GameEditor<Level> = {
  starter: STARTER,
  hints: ["Text shows the level's files. Edit them, and the picture follows."],
  levelPlayed: (run: World): string => (run as Run).levelName,

  open(host: EditorHost<Level>): Workbench<Level> {
    let run = stillRun(host.level);
    return {
      panel: div(""),
      step: { x: TILE_SIZE, y: TILE_SIZE },
      bounds: (): Box => ({
        x: 0,
        y: 0,
        width: host.level.map.width * TILE_SIZE,
        height: bottomOf(host.level),
      }),
      home: (): Vector => host.level.start,
      refresh(): void {
        run = stillRun(host.level);
      },
      backdrop: (painter: Painter, time: number): void => drawScenery(painter, host.level, host.view, time),
      paint: (painter: Painter, time: number): void => drawLevel(painter, run, host.level.map, time),
      levelToTry: (cursor: Vector): Level => ({ ...host.level, start: nearestFreeSpot(host.level, cursor) }),
    };
  },
};

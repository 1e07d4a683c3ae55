import type { EditorHost, GameEditor, Workbench } from "#engine/editor/game-editor";
import { GridBench } from "#engine/editor/grid-bench";
import type { DuelLevel } from "../model/state";
import { duelGrid } from "./duel-grid";

const STARTER = `// v faces down, ^ faces up,
// and a dot is a gap.
name My grid
lives 3

row ..^^^.^^^..
row ^^^^^^^^^^^
row vvvvvvvvvvv
row ..vvv.vvv..
`;

export const editor: GameEditor<DuelLevel> = {
  starter: [{ path: "my-grid.txt", text: STARTER }],
  hints: [
    "Paint allies for either seat. Paint on the faint cells, and the grid grows.",
    "While Fair play is on, the other seat gets the same as you paint.",
  ],
  open: (host: EditorHost<DuelLevel>): Workbench<DuelLevel> => new GridBench(host, duelGrid),
};

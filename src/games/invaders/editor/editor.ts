import type { EditorHost, GameEditor, Workbench } from "#engine/editor/game-editor";
import { GridBench } from "#engine/editor/grid-bench";
import type { Wave } from "../model/wave";
import { waveGrid } from "./wave-grid";

const STARTER = `// One letter to an alien.
// A dot is a gap.
title My wave
world moon
power-ups 1

row . . S S S . .
row . C C C C C .
row O O O O O O O
`;

export const editor: GameEditor<Wave> = {
  starter: [{ path: "my-wave.txt", text: STARTER }],
  hints: [
    "Choose an alien, and paint it on the grid. Paint on the faint cells round it, and the grid grows.",
    "Under the palette are the world, the bunkers, a mothership, and how the formation arrives and moves.",
  ],
  open: (host: EditorHost<Wave>): Workbench<Wave> => new GridBench(host, waveGrid),
};

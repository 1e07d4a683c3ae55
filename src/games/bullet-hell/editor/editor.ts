import type { EditorHost, GameEditor, Workbench } from "#engine/editor/game-editor";
import type { SectorTable } from "../model/sector/sector-table";
import { SectorBench } from "./sector-bench";

const STARTER = `// A recipe for many maps.
// A QUID is about one screen.
name      My sector
backdrop  nebula-teal
size      6 6
asteroids 4 7
enemies   3 5
sites     relay mill
quota     15
boss      orrery

enemy dart    4
enemy trident 2
`;

export const editor: GameEditor<SectorTable> = {
  starter: [{ path: "my-sector.txt", text: STARTER }],
  hints: [
    "A sector is a recipe. Change the form, and the map is dealt again.",
    "Every game deals another map: the die shows more. Press the map for a close look.",
  ],
  open: (host: EditorHost<SectorTable>): Workbench<SectorTable> => new SectorBench(host),
};

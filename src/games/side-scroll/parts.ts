import type { GameParts } from "#games/parts";
import { sideScroll } from "./game";
import { logbook } from "./logbook";
import { presentation } from "./presentation";
import { scoreDetails } from "./score-details";

export const parts: GameParts = { game: sideScroll, presentation, logbook, scoreDetails };

import type { GameParts } from "#games/parts";
import { bulletHell } from "./game";
import { logbook } from "./logbook";
import { presentation } from "./presentation";
import { scoreDetails } from "./score-details";

export const parts: GameParts = { game: bulletHell, presentation, logbook, scoreDetails };

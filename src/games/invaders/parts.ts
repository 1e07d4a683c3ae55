import type { GameParts } from "#games/parts";
import { invaders } from "./game";
import { logbook } from "./logbook";
import { presentation } from "./presentation";

export const parts: GameParts = { game: invaders, presentation, logbook };

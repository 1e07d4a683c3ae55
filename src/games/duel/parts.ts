import type { GameParts } from "#games/parts";
import { duel } from "./game";
import { logbook } from "./logbook";
import { presentation } from "./presentation";

export const parts: GameParts = { game: duel, presentation, logbook };

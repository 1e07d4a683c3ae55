import type { StartRequest } from "#games/start-request";

type Play = (request: StartRequest) => void;

let play: Play | undefined;

/** The page says how, once its scenes are there. */
export function setPlayNow(how: Play): void {
  play = how;
}

/** Starts a game from whatever screen is up. */
export function playNow(request: StartRequest): void {
  play?.(request);
}

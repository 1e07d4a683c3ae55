import type { GameEvent } from "#engine/model/world";

/** Is called after each frame of a match, with that frame's events. */
export type MatchFollower = (events: readonly GameEvent[]) => void;

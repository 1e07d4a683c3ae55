// A mark that a friend has set, and how a match measures up to it.

import { levelsOf } from "#content/levels";
import { checksum } from "#engine/model/checksum";
import { CURRENT_RULES } from "./current-rules";
import type { Game } from "./game";
import type { Ghost } from "./ghost";
import type { Match } from "./match";

/** Links hold these words, so none may change. */
export const AIDS = ["autopilot", "slowed", "cheats"] as const;
export type Aid = (typeof AIDS)[number];

export interface Mark {
  readonly score: number;
  /** If it is set, the contest is for time and not for points. */
  readonly ticks?: number;
  /** What made it easier than a game that ranks. */
  readonly aid?: Aid;
}

export interface Challenge extends Mark {
  readonly name: string;
  readonly seed: string;
  /** The game's rules version and `contentOf` it, when the mark was set. */
  readonly rules: number;
  readonly content: number;
  readonly ghosts: readonly Ghost[];
  /** The link that it came in, from its "#". A saved run keeps this. */
  readonly fragment: string;
}

export type Outcome = "won" | "lost" | "tied";

/** A request keeps its challenge when it is given a new seed, but that is another game. */
export function challengeOf({ request: { challenge }, model }: Match): Challenge | undefined {
  return challenge?.seed === model.state.setup.seed ? challenge : undefined;
}

/** A friend would not have the player's own level, and a score between two people is no one player's mark. */
export function canChallenge({ request, model }: Match): boolean {
  return !request.levels && request.game.opponent?.(model.state.setup) !== "person";
}

export function markOf(match: Match): Mark {
  const { model, presentation } = match;
  const { score = model.getStatus().score, ticks } = presentation.result(model.state);
  return { score: Math.max(0, Math.round(score)), ticks, aid: aidOf(match) };
}

/** For the player whose mark is `own`. Whoever has a time has finished, and beats one who has not. */
export function outcomeAgainst(theirs: Mark, own: Mark): Outcome {
  const isTimed = (theirs.ticks ?? own.ticks) !== undefined;
  const lead = isTimed ? (theirs.ticks ?? Infinity) - (own.ticks ?? Infinity) : own.score - theirs.score;
  return lead === 0 ? "tied" : lead > 0 ? "won" : "lost";
}

/** Changes whenever any of the game's levels does. */
export function contentOf(game: Game): number {
  return checksum([...levelsOf(game).keys()].map((name) => CURRENT_RULES.levelHashOf(game.id, name)).join());
}

/** What has changed in the game since the mark was set, if anything. */
export function changeSince({ rules, content }: Challenge, game: Game): "rules" | "levels" | undefined {
  if (rules !== game.rulesVersion) return "rules";
  return content === contentOf(game) ? undefined : "levels";
}

/** A start that does not rank, such as a later level, is no aid: the friend gets the same start. */
function aidOf({ request, model, presentation, unstored, wasSlowed, wasReloaded }: Match): Aid | undefined {
  if (request.autopilot) return "autopilot";

  const usedTools = [...model.recording.values()]
    .flat()
    .some(({ type }) => type === "aid" || type === "place");
  const wasTamperedWith = unstored !== request.unstored || wasReloaded;
  if (usedTools || wasTamperedWith || presentation.result(model.state).isVoid) return "cheats";
  return wasSlowed ? "slowed" : undefined;
}

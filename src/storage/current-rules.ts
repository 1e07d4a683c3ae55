import { UNKNOWN_RULES } from "./records";

/** What a score or time must have been set under to count today. Storage knows no game, so it is told. */
export interface CurrentRules {
  versionOf(mode: string): number;
  /** Undefined if the game has no such level. */
  levelHashOf(mode: string, level: string): string | undefined;
}

let rules: CurrentRules = { versionOf: (): number => UNKNOWN_RULES, levelHashOf: (): undefined => undefined };

export function currentRules(): CurrentRules {
  return rules;
}

export function setCurrentRules(current: CurrentRules): void {
  rules = current;
}

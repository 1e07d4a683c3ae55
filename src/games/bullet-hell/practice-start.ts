import type { Progress, Start } from "#games/presentation";
import type { StartPage } from "#games/start-page";
import { attackFiles } from "./attack-files";

const PRACTICE: Start = {
  label: "Practice",
  hint: "Any attack that you have met, with your choice of ship and build.",
  page: async (): Promise<StartPage> => (await import("./menu/practice-page")).practicePage,
};

/** It is offered once there is something to practise. */
export function practiceStarts(progress: Progress): Start[] {
  return attackFiles.value.some(({ id }) => progress.has(id)) ? [PRACTICE] : [];
}

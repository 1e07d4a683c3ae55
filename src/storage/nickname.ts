const LONGEST_NICKNAME = 16;
/** Stands in until the player gives a name. */
export const NO_NAME = "Pilot";

/** Room for the longest emoji sequences, but not for one letter under a tower of accents. */
const MOST_UNITS_PER_CHARACTER = 32;
const CHARACTERS: Intl.Segmenter = new Intl.Segmenter();

/** The first sixteen characters as a reader counts them, so that no emoji or accent is cut in half. */
export function clipNickname(text: string): string {
  const characters = Array.from(CHARACTERS.segment(text.slice(0, 1024)), ({ segment }) => segment);
  return characters
    .slice(0, LONGEST_NICKNAME)
    .map((character) => character.slice(0, MOST_UNITS_PER_CHARACTER))
    .join("");
}

export function cleanNickname(text: string): string {
  return clipNickname(text.replace(/\p{Cc}/gu, " ").trim()).trim() || NO_NAME;
}

/** The same, but empty if nothing was typed. */
export function givenNickname(text: string): string {
  return text.trim() && cleanNickname(text);
}

import type { Help } from "#games/presentation";
import { ENEMY_BLAST, SHIP_BLASTS } from "./model/blast-kinds";
import { BOTTOM, TOP } from "./model/field";
import { ALLY_SHEETS, SHIP_SHEETS } from "./model/sprites";
import { PRIZE_SHEETS } from "./model/variants/capsules";

export const HELP: Help = {
  goal:
    "Take your rival's three lives. Shoot the enemies that face you: they flip, join you and fire the " +
    "other way. Your blast passes through your allies, so a cleared column is a lane to your rival.",
  things: [
    { group: "Every match", sheet: SHIP_SHEETS[BOTTOM], name: "Cyan", note: "The bottom seat" },
    { sheet: SHIP_SHEETS[TOP], name: "Amber", note: "A friend, or the computer" },
    { sheet: ALLY_SHEETS[BOTTOM], name: "Cyan's ally", note: "Fires up. Amber flips it" },
    { sheet: ALLY_SHEETS[TOP], name: "Amber's ally", note: "Fires down. Cyan flips it" },
    { sheet: SHIP_BLASTS[BOTTOM].sheet, name: "Your blast, one at a time", note: "A flip scores 10 to 60" },
    { sheet: ENEMY_BLAST.sheet, name: "Enemy blast", note: "More with every flip" },
    { sheet: "duel/sight", name: "Sight", note: "What your blast will hit" },
    { sheet: "duel/knot", name: "Tug of war", note: "Shows who holds the grid" },
    {
      group: "House rules",
      sheet: PRIZE_SHEETS.shield,
      name: "Shield capsule",
      note: "Shoot it. It takes one blast",
    },
    { sheet: PRIZE_SHEETS.lance, name: "Lance capsule", note: "Flip a whole column, for 7 s" },
    { sheet: PRIZE_SHEETS.burst, name: "Burst capsule", note: "Flip neighbours too, for 7 s" },
    { sheet: "duel/ricochet", name: "Ricochets", note: "Fire on the move to slant it" },
    { sheet: "duel/wall-icon", name: "Moving walls", note: "A brick stops one blast" },
    { sheet: "duel/closing", name: "Sudden death", note: "One life. The sides close in" },
    { sheet: "duel/scales", name: "Handicap", note: "A life more, and a shield" },
    {
      sheet: "duel/star-top",
      name: "A match of a set",
      note: "Light them all to take the set",
      isStill: true,
    },
  ],
};

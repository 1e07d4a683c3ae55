import { type Live, live } from "#content/live";
import { type Attack, type AttackScript, listAttacks } from "./model/attack";

// Releases up to 0.2.1 kept attacks here. Someone's own must not just vanish from the game.
const [leftBehind]: string[] = Object.keys(
  import.meta.glob("/src/model/modes/bullet-hell/attacks/**/*.ts", { query: "?raw" }),
);
if (leftBehind) {
  throw new Error(
    `Move ${leftBehind.slice(1)} to src/games/bullet-hell/model/attacks/<boss>/, and import all that it needs from "../../attack-api"`,
  );
}

/** Nothing else imports an attack, so saving one reaches only this module, and the page does not reload. */
export const attackFiles: Live<readonly Attack[]> = live(
  import.meta.hot,
  "attacks",
  listAttacks(
    import.meta.glob<AttackScript>("/src/games/bullet-hell/model/attacks/*/*.ts", {
      import: "attack",
      eager: true,
    }),
  ),
);

if (import.meta.hot) import.meta.hot.accept();

import { type Live, live } from "#content/live";
import { type Attack, type AttackScript, listAttacks } from "./model/attack";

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

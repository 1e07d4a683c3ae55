import { type Attack, type AttackScript, listAttacks } from "../model/modes/bullet-hell/attack";
import { type Live, live } from "./live";

/** Nothing else imports an attack, so saving one reaches only this module, and the page does not reload. */
export const attackFiles: Live<readonly Attack[]> = live(
  import.meta.hot,
  "attacks",
  listAttacks(
    import.meta.glob<AttackScript>("/src/model/modes/bullet-hell/attacks/*/*.ts", {
      import: "attack",
      eager: true,
    }),
  ),
);

if (import.meta.hot) import.meta.hot.accept();

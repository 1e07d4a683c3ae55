import type { Result } from "#games/presentation";
import { BOSSES } from "./model/bosses";
import { decidedWinner } from "./model/progression";
import { currentSector, type Run } from "./model/run";

export function result(run: Run): Result {
  const { fight, record, practice } = run;
  const attack = fight?.attacks[Math.min(fight.index, fight.attacks.length - 1)];
  const where = attack?.title ?? currentSector(run).name;
  const isWon = decidedWinner(run) === 0;
  const victory = practice || !fight ? `${where} survived` : `${BOSSES[fight.boss.name].title} is beaten`;

  return {
    headline: isWon ? victory : `Lost ${attack ? "to" : "in"} ${where}`,
    note: isWon ? `Cleared, ${record.flawless} flawless` : where,
    facts: [
      ["Kills", `${record.kills} (chain of ${record.bestChain})`],
      ["Sites cleared", String(record.sites)],
      ["Attacks broken", `${record.attacksBroken} (${record.flawless} flawless)`],
    ],
  };
}

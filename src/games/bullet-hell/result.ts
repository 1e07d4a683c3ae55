import type { Result } from "#games/presentation";
import { BOSSES } from "./model/bosses";
import { decidedWinner } from "./model/progression";
import { legsCleared } from "./model/route/route";
import { currentSector, type Run } from "./model/run";

export function result(run: Run): Result {
  const { fight, record, route } = run;
  const attack = fight?.attacks[Math.min(fight.index, fight.attacks.length - 1)];
  const where = attack?.title ?? currentSector(run).name;
  const isWon = decidedWinner(run) === 0;
  const broken = ["Attacks broken", `${record.attacksBroken} (${record.flawless} flawless)`] as const;
  const feat = route.isFinale && run.ship.hull > 0 ? "Last boss" : "Cleared";

  return {
    headline: isWon ? victoryOf(run, where) : `Lost ${attack ? "to" : "in"} ${where}`,
    note: isWon ? `${feat}, ${record.flawless} flawless` : where,
    facts: route.isRush
      ? [["Bosses beaten", `${legsCleared(run)} of ${run.sectors.length}`], broken]
      : [
          ["Kills", `${record.kills} (chain of ${record.bestChain})`],
          ["Sites cleared", String(record.sites)],
          broken,
        ],
  };
}

function victoryOf({ fight, practice, ship }: Run, where: string): string {
  if (practice || !fight) return `${where} survived`;

  const { title } = BOSSES[fight.boss.name];
  return ship.hull > 0 ? `${title} is beaten` : `Won, but ${title} still stands`;
}

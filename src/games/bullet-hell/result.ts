import type { Result } from "#games/presentation";
import type { Attack } from "./model/attack";
import { BOSSES } from "./model/bosses";
import { OWN_BUILD, writeBuild } from "./model/player/own-build";
import { decidedWinner } from "./model/progression";
import { legsCleared } from "./model/route/route";
import { currentSector, type Run } from "./model/run";

type Fact = readonly [label: string, value: string];

export function result(run: Run): Result {
  const { fight, record, route, practice, options } = run;
  const attack = fight?.attacks[Math.min(fight.index, fight.attacks.length - 1)];
  const where = attack?.title ?? currentSector(run).name;
  const isWon = decidedWinner(run) === 0;
  const fatal = run.ship.hull === 0 ? attack : undefined;
  const feat = route.isFinale && run.ship.hull > 0 ? "Last boss" : "Cleared";

  return {
    headline: isWon ? victoryOf(run, where) : `Lost ${attack ? "to" : "in"} ${where}`,
    note: isWon ? `${feat}, ${record.flawless} flawless` : where,
    facts: factsOf(run, fatal),
    ...(fatal && !practice && !options.singleLevel && { sequel: practiceOf(run, fatal) }),
  };
}

/** `fatal` is the attack that wrecked the ship, if one did. */
function factsOf(run: Run, fatal: Attack | undefined): Fact[] {
  const { fight, record, route, practice } = run;
  const broken: Fact = ["Attacks broken", `${record.attacksBroken} (${record.flawless} flawless)`];
  const left = fatal && fight ? Math.max(1, Math.ceil((100 * fight.boss.health) / fatal.health)) : 0;
  const nearness: Fact[] = fatal ? [[fatal.title, `${left}% left`]] : [];

  if (practice) return fatal ? nearness : [broken];
  if (route.isRush)
    return [["Bosses beaten", `${legsCleared(run)} of ${run.sectors.length}`], broken, ...nearness];
  return [
    ["Kills", `${record.kills} (chain of ${record.bestChain})`],
    broken,
    nearness[0] ?? ["Sites cleared", String(record.sites)],
  ];
}

function practiceOf({ ship }: Run, { id }: Attack): Result["sequel"] {
  return {
    label: "Practise it",
    isAside: true,
    level: id,
    options: { ship: ship.kind, [OWN_BUILD]: writeBuild(ship) },
  };
}

function victoryOf({ fight, practice, ship }: Run, where: string): string {
  if (practice || !fight) return `${where} survived`;

  const { title } = BOSSES[fight.boss.name];
  return ship.hull > 0 ? `${title} is beaten` : `Won, but ${title} still stands`;
}

import type { Winner } from "#engine/model/mode";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { ARENA_START, createArena } from "./arena";
import type { Attack } from "./attack";
import { beginFight, type Fight } from "./boss-fight";
import type { BossName } from "./bosses";
import { followShip } from "./camera";
import { arrive } from "./player/arrival";
import { FULL_HULL } from "./player/ship";
import { chosenSector, type Fork, openFork } from "./route/fork";
import { bossOfLeg, currentLeg, isLastLeg, sectorSeed } from "./route/route";
import { grantLevels, RUSH_LEVELS, takeBreather } from "./route/rush";
import { hasEverySeal, LAST_BOSS, watchSeals } from "./route/seals";
import { openSideGate, watchSideGate } from "./route/side-gate";
import { currentNamedSector, type Run } from "./run";
import { generateSector } from "./sector/generator";
import { beginHunt, isThroughGate } from "./sector/hunt";
import type { Space } from "./sector/space";

const PRACTICE_OUTRO: number = seconds(1.5);
/** A boss's prize is offered with this much of its aftermath left, once the summary has been read. */
const PRIZE_TICKS: number = seconds(0.5);

/** From a sector through its gate to its boss, and from a beaten boss to the next leg or the win. */
export function advanceRun(run: Run): void {
  const { route, hunt, fight, ending } = run;
  if (ending) {
    ending.ticksLeft--;
    // The last boss is a prize, and cannot take away the win that earned it.
    if (route.isFinale) run.ending = { ...ending, winner: 0 };
  } else if (isThroughGate(run) || (route.breather > 0 && --route.breather === 0))
    enterArena(run, bossOfLeg(run, run.sectorIndex));
  else if (hunt) watchSideGate(run, hunt);
  else if (isPracticeOver(run)) run.ending = { winner: 0, ticksLeft: PRACTICE_OUTRO };
  else if (fight?.phase === "over") leaveArena(run);
  else if (isPrizeDue(run)) grantLevels(run, 1);
  else if (fight && fight.phase !== "attack") watchSeals(run);
}

/** One tick of the choice between two sectors. A ship that came by the side gate may stay where it is. */
export function chooseSector(run: Run, fork: Fork): void {
  const chosen = chosenSector(run, fork);
  if (!chosen) return;

  run.route.fork = null;
  if (run.hunt && chosen[0] === currentNamedSector(run)[0]) return;
  run.sectors = run.sectors.with(run.sectorIndex, chosen);
  enterSector(run);
}

/** A run is won with the last boss's last attack, before the boss has fallen. */
export function decidedWinner(run: Run): Winner | null {
  const { ending, fight } = run;
  if (ending) return ending.winner;
  return fight && !goesOn(run) && fight.index >= fight.attacks.length ? 0 : null;
}

/** Stops at a fork, if the leg has one. */
export function approachLeg(run: Run): void {
  if (currentLeg(run).length === 1) beginLeg(run);
  else {
    run.hunt = null;
    openFork(run, 0);
  }
}

export function beginLeg(run: Run): void {
  if (!run.route.isRush) enterSector(run);
  else {
    moveInto(run, emptyArena(), ARENA_START);
    run.grazes = 0;
    takeBreather(run);
  }
}

export function enterSector(run: Run): void {
  const [name, table] = currentNamedSector(run);
  const { space, plan } = generateSector(table, sectorSeed(run));

  run.fight = null;
  run.hunt = beginHunt(plan);
  run.grazes = 0;
  moveInto(run, space, plan.start);
  if (run.setup.level === null && run.sectorIndex === 0 && currentLeg(run)[1]?.[1].pair === name)
    openSideGate(run, run.hunt);
  run.milestones.push({ id: name });
  emit(run, "sector-entered", plan.start, { text: table.name, amount: table.quota });
}

export function enterArena(run: Run, boss: BossName): Fight {
  run.hunt = null;
  moveInto(run, createArena(boss), ARENA_START);
  run.fight = beginFight(run, boss, attacksOf(run, boss));
  return run.fight;
}

export function enterFinale(run: Run): Fight {
  run.route.isFinale = true;
  run.grazes = 0;
  return enterArena(run, LAST_BOSS);
}

function isFinaleDue(run: Run): boolean {
  return isLastLeg(run) && hasEverySeal(run) && run.fight?.boss.name !== LAST_BOSS;
}

export function goesOn(run: Run): boolean {
  return !isLastLeg(run) || isFinaleDue(run);
}

/** A beaten boss leaves an upgrade, if there is anything left to use it on. A rush deals its own. */
function isPrizeDue(run: Run): boolean {
  const { fight, route } = run;
  return fight?.phase === "aftermath" && fight.timer === PRIZE_TICKS && !route.isRush && goesOn(run);
}

function leaveArena(run: Run): void {
  if (!goesOn(run)) {
    run.ending = { winner: 0, ticksLeft: 0 };
    return;
  }

  run.ship.hull = FULL_HULL;
  if (isLastLeg(run)) {
    enterFinale(run);
    return;
  }

  run.sectorIndex++;
  run.fight = null;
  if (run.route.isRush) grantLevels(run, RUSH_LEVELS.between);
  approachLeg(run);
}

/** The Orrery has no barriers. */
export function emptyArena(): Space {
  return createArena("orrery");
}

export function moveInto(run: Run, space: Space, start: Vector): void {
  run.space = space;
  run.route.fork = null;
  run.route.breather = 0;
  run.bullets.clear();
  run.lasers = [];
  arrive(run, start);
  followShip(run, 1);
}

export function attacksOf({ attacks, practice }: Run, name: BossName): Attack[] {
  return attacks.filter(({ id, boss }) => (practice ? id === practice : boss === name));
}

/** Practice ends with its one attack: the boss lives on. */
function isPracticeOver({ practice, fight }: Run): boolean {
  return practice !== null && fight !== null && fight.index >= fight.attacks.length;
}

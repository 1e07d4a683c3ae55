import type { Levels, Winner } from "#engine/model/mode";
import { seconds } from "#engine/model/units";
import { emit, type World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { ARENA_START, createArena } from "./arena";
import type { Attack } from "./attack";
import { beginFight, breakOff, type Fight } from "./boss-fight";
import { BOSSES, type BossName } from "./bosses";
import { followShip } from "./camera";
import { createBullets } from "./hostile-fire/bullet-pool";
import { BULLET_MARGIN } from "./hostile-fire/bullets";
import { arrive } from "./player/arrival";
import { outfit } from "./player/outfit";
import { createShip, FULL_HULL } from "./player/ship";
import { createShots } from "./player/shot-kinds";
import { chosenSector, type Fork, openFork } from "./route/fork";
import { bossOfLeg, currentLeg, isLastLeg, legsOf, legWith, sectorSeed, sectorsAlong } from "./route/route";
import { grantLevels, RUSH, RUSH_LEVELS, rushLegs, takeBreather } from "./route/rush";
import { hasEverySeal, LAST_BOSS, watchSeals } from "./route/seals";
import { openSideGate, watchSideGate } from "./route/side-gate";
import { currentNamedSector, type Run } from "./run";
import { generateSector } from "./sector/generator";
import { beginHunt, isThroughGate } from "./sector/hunt";
import type { SectorTable } from "./sector/sector-table";
import type { Space } from "./sector/space";

const PRACTICE_OUTRO: number = seconds(1.5);

/** Starts at the first sector, or at the sector or the attack that the setup names. */
export function startRun(world: World<never>, levels: Levels<SectorTable>, attacks: readonly Attack[]): Run {
  const run = createRun(world, levels, attacks);
  const { firstLeg, isRush } = run.route;
  const practised = attacks.find(({ id }) => id === run.practice)?.boss;

  if (practised) {
    run.unranked = "Practice";
    outfit(run, BOSSES[practised].tier);
    enterArena(run, practised);
    return run;
  }

  if (firstLeg > 0) run.unranked = "Only a run from the first sector is ranked";
  outfit(run, isRush ? BOSSES[bossOfLeg(run, firstLeg)].tier - 1 : firstLeg);
  if (isRush) grantLevels(run, RUSH_LEVELS.first);
  beginLeg(run);
  return run;
}

/** A run with a bare ship, which has yet to enter a sector or an arena. */
export function createRun(world: World<never>, levels: Levels<SectorTable>, attacks: readonly Attack[]): Run {
  const { level } = world.setup;
  const practice = attacks.find(({ id }) => id === level && !levels.has(id));
  const isRush = world.setup.options.variant === RUSH && !practice;
  const legs = isRush ? rushLegs(levels) : legsOf(levels);
  const first = practice ? ([...levels].find(([, { boss }]) => boss === practice.boss)?.[0] ?? null) : level;
  const firstLeg = legWith(legs, first);

  return {
    ...world,
    route: { legs, firstLeg, isRush, fork: null, breather: 0, seals: "within-reach", isFinale: false },
    sectors: sectorsAlong(legs, [first]),
    sectorIndex: firstLeg,
    attacks,
    practice: practice?.id ?? null,
    space: emptyArena(),
    hunt: null,
    fight: null,
    choice: null,
    ending: null,
    ship: createShip(),
    camera: { x: 0, y: 0, vx: 0, vy: 0 },
    shots: createShots(),
    bullets: createBullets(),
    isAnySteered: false,
    lasers: [],
    bulletMargin: BULLET_MARGIN,
    score: 0,
    grazes: 0,
    lastId: 0,
    record: { kills: 0, bestChain: 0, sites: 0, teleports: 0, hullLost: 0, attacksBroken: 0, flawless: 0 },
  };
}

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
  return fight && isLastLeg(run) && !isFinaleDue(run) && fight.index >= fight.attacks.length ? 0 : null;
}

/** A sector starts again on the same seed; in a fight, only the current attack does, unless the boss is another. */
export function reloadRun(run: Run, levels: Levels<SectorTable>, attacks: readonly Attack[]): void {
  const { fight, hunt, route, sectors, sectorIndex } = run;
  const [name] = currentNamedSector(run);

  route.legs = route.isRush ? rushLegs(levels) : legsOf(levels);
  run.sectorIndex = route.isRush ? sectorIndex : legWith(route.legs, name, sectorIndex);
  run.sectors = sectorsAlong(route.legs, [name, ...sectors.slice(0, sectorIndex).map(([taken]) => taken)]);
  run.attacks = attacks;
  if (run.ending) return;
  if (!fight) {
    if (hunt) enterSector(run);
    else approachLeg(run);
    return;
  }

  const boss = bossOfLeg(run, run.sectorIndex);
  if (boss !== fight.boss.name && !run.practice && !route.isFinale) {
    enterArena(run, boss);
    return;
  }

  const current = fight.attacks[fight.index];
  if (!current) return;
  fight.attacks = attacksOf(run, fight.boss.name);
  fight.index = Math.max(
    0,
    fight.attacks.findIndex(({ id }) => id === current.id),
  );
  breakOff(run, fight, 0);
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

function enterSector(run: Run): void {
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

export function isFinaleDue(run: Run): boolean {
  return isLastLeg(run) && hasEverySeal(run) && run.fight?.boss.name !== LAST_BOSS;
}

function leaveArena(run: Run): void {
  if (isLastLeg(run) && !isFinaleDue(run)) {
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
function emptyArena(): Space {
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

function attacksOf({ attacks, practice }: Run, name: BossName): Attack[] {
  return attacks.filter(({ id, boss }) => (practice ? id === practice : boss === name));
}

/** Practice ends with its one attack: the boss lives on. */
function isPracticeOver({ practice, fight }: Run): boolean {
  return practice !== null && fight !== null && fight.index >= fight.attacks.length;
}

import { type Levels, placeAmong, type Winner } from "#engine/model/mode";
import { seconds } from "#engine/model/units";
import { emit, type World } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { ARENA_START, createArena } from "./arena";
import type { Attack } from "./attack";
import { beginFight, breakOff, type Fight } from "./boss-fight";
import { BOSS_NAMES, type BossName } from "./bosses";
import { followShip } from "./camera";
import { createBullets } from "./hostile-fire/bullet-pool";
import { BULLET_MARGIN } from "./hostile-fire/bullets";
import { arrive } from "./player/arrival";
import { outfit } from "./player/outfit";
import { createShip, FULL_HULL } from "./player/ship";
import { createShots } from "./player/shot-kinds";
import { currentNamedSector, currentSector, type Run } from "./run";
import { generateSector } from "./sector/generator";
import { beginHunt, isThroughGate } from "./sector/hunt";
import type { SectorTable } from "./sector/sector-table";
import type { Space } from "./sector/space";

const PRACTICE_OUTRO: number = seconds(1.5);

/** Starts at the first sector, or at the sector or the attack that the setup names. */
export function startRun(world: World<never>, levels: Levels<SectorTable>, attacks: readonly Attack[]): Run {
  const { level } = world.setup;
  const practice = attacks.find(({ id }) => id === level && !levels.has(id));
  const sectors = [...levels];
  const sectorIndex = sectors.findIndex(([name, { boss }]) =>
    practice ? boss === practice.boss : name === level,
  );

  const run: Run = {
    ...world,
    sectors,
    sectorIndex: Math.max(0, sectorIndex),
    attacks,
    practice: practice?.id ?? null,
    // Only until the first sector or arena is entered, below.
    space: createArena("orrery"),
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
  if (run.sectorIndex > 0) run.unranked = "Only a run from the first sector is ranked";
  if (practice) run.unranked = "Practice";

  outfit(run, practice ? BOSS_NAMES.indexOf(practice.boss) + 1 : run.sectorIndex);
  if (practice) enterArena(run, practice.boss);
  else enterSector(run);
  return run;
}

/** From a sector through its gate to its boss, and from a beaten boss to the next sector or the win. */
export function advanceRun(run: Run): void {
  if (run.ending) run.ending.ticksLeft--;
  else if (isThroughGate(run)) enterArena(run, currentSector(run).boss);
  else if (isPracticeOver(run)) run.ending = { winner: 0, ticksLeft: PRACTICE_OUTRO };
  else if (run.fight?.phase === "over") leaveArena(run);
}

/** A run is won with the last boss's last attack, before the boss has fallen. */
export function decidedWinner(run: Run): Winner | null {
  const { ending, fight } = run;
  if (ending) return ending.winner;
  return fight && isLastLeg(run) && fight.index >= fight.attacks.length ? 0 : null;
}

/** A sector starts again on the same seed; in a fight, only the current attack does, unless the boss is another. */
export function reloadRun(run: Run, levels: Levels<SectorTable>, attacks: readonly Attack[]): void {
  const { fight } = run;
  const [name] = currentNamedSector(run);

  run.sectors = [...levels];
  run.sectorIndex = placeAmong(levels, name, run.sectorIndex);
  run.attacks = attacks;
  if (run.ending) return;
  if (!fight) {
    enterSector(run);
    return;
  }

  const { boss } = currentSector(run);
  if (boss !== fight.boss.name && !run.practice) {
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

/** Each sector has its own random stream, so a seed gives the same maps however they are played. */
export function enterSector(run: Run): void {
  const [name, table] = currentNamedSector(run);
  const { space, plan } = generateSector(table, `${run.setup.seed}/${run.sectorIndex}`);

  run.fight = null;
  run.hunt = beginHunt(plan);
  run.grazes = 0;
  moveInto(run, space, plan.start);
  run.milestones.push({ id: name });
  emit(run, "sector-entered", plan.start, { text: table.name, amount: table.quota });
}

export function enterArena(run: Run, boss: BossName): Fight {
  run.hunt = null;
  moveInto(run, createArena(boss), ARENA_START);
  run.fight = beginFight(run, boss, attacksOf(run, boss));
  return run.fight;
}

function isLastLeg({ options, sectorIndex, sectors }: Run): boolean {
  return Boolean(options.singleLevel) || sectorIndex === sectors.length - 1;
}

function leaveArena(run: Run): void {
  if (isLastLeg(run)) {
    run.ending = { winner: 0, ticksLeft: 0 };
    return;
  }
  run.sectorIndex++;
  run.ship.hull = FULL_HULL;
  enterSector(run);
}

function moveInto(run: Run, space: Space, start: Vector): void {
  run.space = space;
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

// Every third minute the horde scatters, and one of the game's bosses takes the ship to its arena for a few attacks.

import { Random } from "#engine/model/random";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { ARENA_START, createArena } from "../arena";
import { AFTERMATH_TICKS, beginFight, type Fight } from "../boss-fight";
import { BOSS_NAMES, BOSSES, type BossName } from "../bosses";
import { clearFire } from "../player/blast";
import { grantLevel } from "../player/experience";
import { repair, SLOTS } from "../player/ship";
import { moveInto } from "../progression";
import type { Run } from "../run";
import { emptyField, enterField } from "./field";
import type { Onslaught } from "./onslaught";
import { takeCore } from "./stardust";

const ROUT_TICKS: number = seconds(3);
/** Long enough to see the boss blow up. */
const FAREWELL: number = seconds(2.4);
/** Each visit's tier of boss, and how many of its attacks it makes. The last comes only after the win. */
const VISITS: readonly (readonly [tier: number, attacks: number])[] = [
  [1, 2],
  [2, 2],
  [3, 2],
  [3, 3],
  [4, 4],
];
/** So many bosses each add a slot to the build, and every second one of them a rank to its upgrades. */
const MOST_GROWTH = 4;

export function beginRout(run: Run, onslaught: Onslaught): void {
  onslaught.routTimer = ROUT_TICKS;
  onslaught.stampedes = [];
  onslaught.horde.extra.attackTimer.fill(0);
  clearFire(run);
}

/** The seed alone decides each boss and its attacks, so the Daily's are the same for everyone. */
export function meetBoss(run: Run, onslaught: Onslaught): void {
  const visit = onslaught.record.bosses;
  const [tier, count] = VISITS[visit % VISITS.length] as (typeof VISITS)[number];
  const peers = BOSS_NAMES.filter((name) => BOSSES[name].tier === tier);
  const first = new Random(`${run.setup.seed}/tier ${tier}`).below(peers.length);
  const name = peers[(first + visit) % peers.length] as BossName;

  const attacks = run.attacks.filter(({ boss }) => boss === name);
  const random = new Random(`${run.setup.seed}/visit ${visit}`);
  while (attacks.length > count) attacks.splice(random.below(attacks.length), 1);

  emptyField(onslaught);
  moveInto(run, createArena(name), ARENA_START);
  run.fight = beginFight(run, name, attacks);
}

/** A boss leaves a core, a level and a mended hull, and lets the build grow. */
export function leaveBoss(run: Run, onslaught: Onslaught, { phase, timer }: Fight): void {
  if (phase !== "aftermath" || timer > AFTERMATH_TICKS - FAREWELL) return;

  onslaught.record.bosses++;
  enterField(run);
  repair(run.ship);
  takeCore(run, onslaught);
  grantLevel(run.ship);
  growBuild(run, onslaught);

  const { bosses } = onslaught.record;
  const growth = bosses % 2 === 0 ? "One more slot, and one more rank" : "One more slot";
  emit(run, "wave-began", run.ship, {
    text: `The horde returns\n${bosses > MOST_GROWTH ? "The hull is mended" : growth}`,
  });
}

export function growBuild({ ship }: Run, { record }: Onslaught): void {
  const growth = Math.min(MOST_GROWTH, record.bosses);
  ship.slots = SLOTS + growth;
  ship.extraRanks = Math.floor(growth / 2);
}

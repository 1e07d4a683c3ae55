import { perSecond, seconds, TICKS_PER_SECOND } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { polar, TURN } from "#engine/physics/trig";
import { lerp, type Vector } from "#engine/physics/vector";
import { isInView } from "../camera";
import type { Run } from "../run";
import { beginRout } from "./boss-visits";
import { onRim } from "./chase";
import { FORMATIONS, runStampedes } from "./formations";
import { disturb, type Horde, MOST_ENEMIES, spawn } from "./horde";
import { HORDE_NAMES, type HordeName } from "./horde-kinds";
import { collect, MINUTE, type Onslaught } from "./onslaught";
import { rateOf, type Wave, waveAt } from "./waves";

/** The steady stream stops this far short of a full horde, which leaves room for surges and elites. */
const SPARE_ROWS = 300;
/** A horde of less than so many seconds' stream is reinforced, so a stronger build has more to kill. */
const REINFORCED = { belowSeconds: 7, times: 2.5, fullyBy: 6 * MINUTE } as const;

/** Sends on the horde: a steady stream from all sides, and each wave's surges at their times. */
export function direct(run: Run, onslaught: Onslaught): void {
  const { horde, clock } = onslaught;
  const wave = waveAt(onslaught.wave);

  const rate = rateOf(run, onslaught);
  const isThin = horde.count < rate * REINFORCED.belowSeconds;
  const reinforcement = lerp(1, REINFORCED.times, Math.min(1, clock / REINFORCED.fullyBy));
  const due = collect(onslaught, "enemies", perSecond(isThin ? rate * reinforcement : rate));
  for (let sent = 0; sent < due; sent++) {
    const at = onRim(run, polar(run.random.between(0, TURN), 1));
    if (horde.count < MOST_ENEMIES - SPARE_ROWS) spawn(run, horde, pickKind(run, wave), at);
    else redeploy(run, horde, at);
  }

  // Surges that a long boss fight has held up come a second apart.
  const surge = clock % TICKS_PER_SECOND === 0 && wave.surges[onslaught.surges];
  if (surge && clock >= onslaught.wave * MINUTE + seconds(surge[0])) {
    onslaught.surges++;
    FORMATIONS[surge[1]](run, onslaught, surge[2], run.random.between(0, TURN));
  }

  runStampedes(run, onslaught);
  if (clock >= (onslaught.wave + 1) * MINUTE) beginWave(run, onslaught, onslaught.wave + 1);
}

export function beginWave(run: Run, onslaught: Onslaught, index: number): void {
  const { title, hint, hasBoss } = waveAt(index);
  onslaught.wave = index;
  onslaught.surges = 0;
  if (hasBoss) beginRout(run, onslaught);
  emit(run, hasBoss ? "horde-routed" : "wave-began", run.ship, { text: `${title}\n${hint}` });
}

/** A full horde would gather in one heap behind the ship, so those out of sight come round to other sides. */
function redeploy(run: Run, horde: Horde, to: Vector): void {
  const row = run.random.below(horde.count);
  const { grip, isElite, radius } = horde.kindOf(row);
  if (grip === 0 || isElite || isInView(run, horde.circleOf(row), radius)) return;

  horde.x[row] = to.x;
  horde.y[row] = to.y;
  disturb(horde);
}

function pickKind({ random }: Run, { mix }: Wave): HordeName {
  let roll = random.below(100);
  for (const name of HORDE_NAMES) {
    roll -= mix[name] ?? 0;
    if (roll < 0) return name;
  }
  return "gnat";
}

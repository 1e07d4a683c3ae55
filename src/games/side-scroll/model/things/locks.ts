// Switches and keys, and what stands in the way: doors, blocks and false walls.

import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { compound, type Shape } from "#engine/physics/collider";
import { approach, type Vector } from "#engine/physics/vector";
import { middleOf } from "../astronaut/astronaut";
import { covers, type LockName, type Thing, tilesOf } from "../level";
import type { Run } from "../run";
import { bodyMeets, FOR_GOOD, isOpen, openForGood, ticksLeft, turnOn } from "../signals";
import { TILE_SIZE } from "../tiles";
import { type Actor, emitInSight, type ThingKind } from "./actor";
import { GENEROUS, LIFT } from "./pickups";

export const DOOR_TICKS: number = seconds(0.2);
/** In pixels: a key's door slides open from this near, and a roll breaks a block from this near. */
const KEY_REACH: number = 4 * TILE_SIZE;
const ROLL_REACH = 5;
const MOST_BURSTS = 8;
const LEVER: Shape = compound([0, -8, 9], [0, -18, 7]);
/** A timed switch that was touched this lately is wound up again in silence. */
const STILL_TOUCHED = 2;

export const LOCKS: Readonly<Record<LockName, ThingKind>> = {
  switch: { shape: LEVER, touch: turnsOn("switch") },

  key: { shape: GENEROUS, touch: turnsOn("key") },

  "timed-switch": {
    shape: LEVER,
    touch({ thing, x, y }: Actor, run: Run): void {
      if (ticksLeft(run, thing.text) < thing.period - STILL_TOUCHED) emit(run, "switch", { x, y: y - LIFT });
      turnOn(run, thing.text, thing.period);
    },
  },

  door: {
    /** Once entered it stays open, so that it neither crushes the astronaut nor shuts them in. */
    act(door: Actor, run: Run): void {
      const { thing } = door;
      const wasOn = run.signals.has(thing.text) && ticksLeft(run, thing.text) >= 0;
      if (wasOn && bodyMeets(thing, run.astronaut)) openForGood(run, thing);

      const awaitsKey =
        door.timer === 0 && hasKeyhole(thing, run) && !covers(thing, run.astronaut, KEY_REACH);
      const goal = isOpen(run, thing) && !awaitsKey ? DOOR_TICKS : 0;
      if (Math.abs(goal - door.timer) === DOOR_TICKS) emitInSight(run, "door", door);
      door.timer = approach(door.timer, goal, 1);
    },
  },

  block: {
    act({ thing }: Actor, run: Run): void {
      if (run.astronaut.rollTimer > 0 && bodyMeets(thing, run.astronaut, ROLL_REACH)) smash(thing, run);
    },
  },

  "false-wall": {
    act({ thing }: Actor, run: Run): void {
      const middle = middleOf(run.astronaut);
      if (isOpen(run, thing) || !covers(thing, middle, 1)) return;
      openForGood(run, thing);
      emit(run, "secret", middle);
    },
  },
};

export function smash(block: Thing, run: Run): void {
  if (isOpen(run, block)) return;
  openForGood(run, block);

  const middles = [...tilesOf(block)].map(
    ([column, row]): Vector => ({ x: (column + 0.5) * TILE_SIZE, y: (row + 0.5) * TILE_SIZE }),
  );
  const step = Math.ceil(middles.length / MOST_BURSTS);
  for (const middle of middles.filter((_, index) => index % step === 0))
    emit(run, "smash", middle, { sheet: "side-scroll/block" });
}

function hasKeyhole(door: Thing, { level }: Run): boolean {
  return level.triggers.some(({ name, text }) => name === "key" && text === door.text);
}

function turnsOn(event: "switch" | "key"): (actor: Actor, run: Run) => void {
  return ({ thing, x, y }: Actor, run: Run): void => {
    if (ticksLeft(run, thing.text) < FOR_GOOD) emit(run, event, { x, y: y - LIFT });
    turnOn(run, thing.text, FOR_GOOD);
  };
}

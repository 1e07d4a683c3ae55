import { moveTo } from "#engine/model/motion";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { easeOut } from "#engine/physics/easing";
import { clamp, lerp, type Vector } from "#engine/physics/vector";
import { nearestCannon } from "../defence/cannon";
import { CANNON_ROW, LEFT_WALL, RIGHT_WALL, ROOF } from "../field";
import type { Invaders } from "../state";
import type { Alien } from "./aliens";
import { bezier } from "./bezier";
import { homeOf } from "./movements";
import { SPECIES } from "./species";

const WARNING_TICKS: number = seconds(0.7);
/** On Classic. */
const SWOOP_SECONDS = 1.7;
const CLIMB_TICKS: number = seconds(1.3);
/** The swoop peels off up and outwards by this much, and its last stretch is straight down. */
const PEEL: Vector = { x: 110, y: 70 };
const PLUNGE = 150;

/** A diver shakes in its place, swoops on the spot where the cannon then stood, and climbs home. */
export interface Dive {
  readonly phase: "warning" | "swoop" | "climb";
  readonly from: Vector;
  readonly targetX: number;
  readonly ticks: number;
  age: number;
}

export function flyDivers(game: Invaders): void {
  for (const alien of game.aliens) if (alien.dive) fly(game, alien, alien.dive);
  if (game.truce > 0 || --game.diveTimer > 0) return;

  game.diveTimer = seconds(game.wave.diveEvery / game.rules.ferocity / game.tempo);
  const ready = game.aliens.filter(({ species, dive }) => SPECIES[species].dives && dive === null);
  if (ready.length === 0) return;

  const diver = game.random.pick(ready);
  begin(game, diver, "warning", WARNING_TICKS);
  emit(game, "dive-warning", diver);
}

export function recallDivers(game: Invaders): void {
  for (const alien of game.aliens) {
    if (alien.dive?.phase === "warning") alien.dive = null;
    if (alien.dive?.phase === "swoop") begin(game, alien, "climb", CLIMB_TICKS);
  }
}

/** Where a swoop is at this age. */
function swoopPoint({ from, targetX, ticks }: Dive, age: number): Vector {
  const fraction = Math.min(1, age / ticks);
  const peelX = clamp(from.x + (from.x < targetX ? -PEEL.x : PEEL.x), LEFT_WALL, RIGHT_WALL);
  const peelY = Math.max(ROOF, from.y - PEEL.y);
  return {
    x: bezier(from.x, peelX, targetX, targetX, fraction),
    y: bezier(from.y, peelY, CANNON_ROW - PLUNGE, CANNON_ROW, fraction),
  };
}

function begin(game: Invaders, diver: Alien, phase: Dive["phase"], ticks: number): void {
  const targetX = nearestCannon(game, diver.x).x;
  diver.dive = { phase, from: { x: diver.x, y: diver.y }, targetX, ticks, age: 0 };
}

function fly(game: Invaders, diver: Alien, dive: Dive): void {
  dive.age++;
  if (dive.phase === "swoop") moveTo(diver, swoopPoint(dive, dive.age));
  if (dive.phase === "climb") moveTo(diver, climbPoint(dive, homeOf(diver.slot, game.block)));
  if (dive.age < dive.ticks) return;

  if (dive.phase === "warning") {
    begin(game, diver, "swoop", seconds(SWOOP_SECONDS / game.rules.ferocity));
    emit(game, "dive", diver);
  } else if (dive.phase === "swoop") begin(game, diver, "climb", CLIMB_TICKS);
  else diver.dive = null;
}

/** It gains height before it turns for home, so that it leaves the cannon's row where it came in. */
function climbPoint({ from, age, ticks }: Dive, home: Vector): Vector {
  const fraction = age / ticks;
  return {
    x: bezier(from.x, from.x, home.x, home.x, fraction),
    y: lerp(from.y, home.y, easeOut(fraction)),
  };
}

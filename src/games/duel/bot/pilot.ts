import { hold } from "#engine/bot/bot-input";
import { riskOf } from "#engine/bot/dodge";
import { delayed } from "#engine/bot/reaction";
import type { Seat, UserAction } from "#engine/model/actions";
import type { Pilot } from "#engine/model/gameplay-model";
import { leastBy } from "#engine/model/least-by";
import { Random } from "#engine/model/random";
import type { GameSetup } from "#engine/model/setup";
import { CENTRE, FIELD, TOP } from "../model/field";
import { ladderRival } from "../model/ladder";
import { keepInField, SHIP_SPEED } from "../model/ships";
import type { Duel, Ship } from "../model/state";
import { ricochets } from "../model/variants/ricochets";
import { isOn } from "../model/variants/variant";
import { type Perception, perceive, REACH } from "./perception";
import { strengthOf } from "./rivals";
import { STRENGTHS, type Strength } from "./strengths";

/** The places that it weighs, in pixels from the ship. */
const MOVES: readonly number[] = [0, ...[6, 12, 18, 26, 36, 48, 64, 90].flatMap((move) => [-move, move])];
const CLEARANCE: number = REACH + 4;
/** How near a target must be to the line of fire, in pixels. */
const ON_TARGET = 9;
/** The grid seldom marches this far from the centre, so a ship could sit out the match there. In pixels. */
const OUTSKIRTS = 170;
const STAND_OFF = 36;

/** A place's worth, where a hostile to flip counts 1. */
const COST_OF_RISK = 600;
const COST_PER_PIXEL = 0.006;
const PULL_OF_HOSTILES = 3;
const WORTH_OF_PRIZE = 2.5;
const PULL_OF_PRIZE = 5;

export function duelPilot(setup: GameSetup, seat: Seat, reactionTicks?: number): Pilot<Duel> {
  const rival = seat === TOP && ladderRival(setup);
  const strength = rival ? strengthOf(rival) : STRENGTHS[setup.difficulty];
  const reaction = reactionTicks ?? strength.reaction;
  const delay = delayed<Perception>(reaction);
  // Its mistakes come from its own random stream, which tells it nothing of the game's.
  const rng = new Random(`${setup.seed}, pilot ${seat}`);
  let goal = CENTRE.x;
  let dawdling = 0;
  let rivalHid = 0;

  return (duel: Duel): UserAction[] => {
    const ship = duel.ships[seat];
    const seen = delay(perceive(duel, seat, reaction));
    if (duel.phase !== "fight" || seen?.round !== duel.round) {
      goal = ship.x;
      return hold(duel, seat, []);
    }

    const isArmed = ship.blast.count === 0 && --dawdling < 0;
    rivalHid = Math.abs(seen.rivalX - CENTRE.x) > OUTSKIRTS ? rivalHid + 1 : 0;
    // No habit lets a rival sit out the match.
    const isHunting = rivalHid > strength.patience;
    const mind = isHunting ? { ...strength, habit: undefined } : strength;
    const perception = isHunting ? huntHider(seen, isArmed) : (mind.habit?.see?.(seen) ?? seen);

    if (duel.tick % strength.thinking === 0) goal = choosePlace(ship, perception, mind, rng);
    if (mind.habit?.freezes?.(ship)) return hold(duel, seat, []);
    const keys = Math.abs(goal - ship.x) > SHIP_SPEED / 2 ? [goal < ship.x ? "left" : "right"] : [];

    if (isArmed && worthOfShot(ship.x, perception, strength) > 0) {
      // A blast that is fired on the move would go wide, so it stops first.
      if (ship.vx !== 0 && isOn(ricochets, duel)) return hold(duel, seat, []);
      dawdling = rng.below(strength.hesitation);
      keys.push("fire");
    }
    return hold(duel, seat, keys);
  };
}

/** Goes for a rival who hides by a wall: into their lane to shoot, and straight out again. */
function huntHider(perception: Perception, isArmed: boolean): Perception {
  const inwards = Math.sign(CENTRE.x - perception.rivalX);
  const target = perception.rivalX + inwards * (isArmed ? 0 : STAND_OFF);
  return { ...perception, hostiles: [target], rivalX: target, prizeX: undefined };
}

function choosePlace(ship: Ship, perception: Perception, strength: Strength, rng: Random): number {
  const { error, habit } = strength;
  const threats = perception.threats.map((threat) => ({
    ...threat,
    x: threat.x + rng.between(-error, error),
  }));
  const dodger = { x: ship.x, speed: SHIP_SPEED, clearance: CLEARANCE };
  const nearestHostile = (x: number): number =>
    Math.min(FIELD.width, ...perception.hostiles.map((hostile) => Math.abs(hostile - x)));

  const places = MOVES.map((move) => keepInField(ship.x + move, perception.inset));
  const worthOf = (x: number): number =>
    worthOfShot(x, perception, strength) +
    (habit?.favour?.(x, perception, ship) ?? 0) -
    (PULL_OF_PRIZE * Math.abs((perception.prizeX ?? x) - x)) / FIELD.width -
    (PULL_OF_HOSTILES * nearestHostile(x)) / FIELD.width -
    COST_PER_PIXEL * Math.abs(x - ship.x) -
    COST_OF_RISK * riskOf(dodger, x, threats);
  return leastBy(places, (x) => -worthOf(x));
}

/** A shot flips a hostile in its way. With none there, it flies on at the rival. */
function worthOfShot(x: number, seen: Perception, { aggression }: Strength): number {
  const isInLine = (target: number): boolean => Math.abs(target - x) < ON_TARGET;

  if (seen.cover.some(isInLine)) return 0;
  if (seen.prizeX !== undefined && isInLine(seen.prizeX)) return WORTH_OF_PRIZE;
  if (seen.hostiles.some(isInLine)) return 1;
  return isInLine(seen.rivalX) ? aggression : 0;
}

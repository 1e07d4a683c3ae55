import type { Random } from "#engine/model/random";
import { perSecond, STAGE_WIDTH, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, compound, type Shape } from "#engine/physics/collider";
import { UFO_LANE } from "../field";
import type { Shot } from "../hits";
import { chainHit } from "../scoring/chain";
import { pay } from "../scoring/points";
import type { Invaders } from "../state";

export const UFO_POINTS = 100;
/** In a wave with a bonus round, the first UFO comes this soon. */
export const GOLDEN_WAIT_TICKS: number = seconds(2);

const SPEED: number = perSecond(90);
/** Left alone, it flees: its speed grows by this each tick, so that it is gone before the next wave. */
const FLEEING_GAIN = 1.03;
/** Wider than its picture, as it is far away and moving. */
const SHAPE: Shape = compound([-11, 0, 10], [0, 0, 11], [11, 0, 10]);
const SHORTEST_WAIT_SECONDS = 9;
const LONGEST_WAIT_SECONDS = 20;
const HUM_TICKS: number = seconds(0.4);

export interface Ufo {
  x: number;
  vx: number;
  /** Shot down, it opens the wave's bonus round. */
  readonly isGolden: boolean;
}

export function ufoBody({ x }: Ufo): Body {
  return { x, y: UFO_LANE, shape: SHAPE };
}

export function ufoSheet({ isGolden }: Ufo): string {
  return isGolden ? "invaders/ufo-golden" : "invaders/ufo";
}

export function waitForUfo(random: Random): number {
  return seconds(random.between(SHORTEST_WAIT_SECONDS, LONGEST_WAIT_SECONDS));
}

export function flyUfo(game: Invaders): void {
  const { ufo } = game;
  if (ufo === null) {
    awaitUfo(game);
    return;
  }

  if (game.aliens.length === 0) ufo.vx *= FLEEING_GAIN;
  ufo.x += ufo.vx;
  if (ufo.x < -SHAPE.reach || ufo.x > STAGE_WIDTH + SHAPE.reach) game.ufo = null;
  else if (game.tick % HUM_TICKS === 0) emit(game, "ufo-hum", ufoBody(ufo), { sheet: ufoSheet(ufo) });
}

export function killUfo(game: Invaders, ufo: Ufo, shot: Shot): void {
  game.ufo = null;
  emit(game, "ufo-killed", ufoBody(ufo), {
    points: pay(game, shot.cannon, UFO_POINTS),
    sheet: ufoSheet(ufo),
  });
  chainHit(game, shot);

  // Once the medals are judged, it is too late.
  if (!ufo.isGolden || game.medals.length > 0) return;
  game.bonusDue = game.wave.bonus;
  emit(game, "bonus-opened", ufoBody(ufo));
}

function awaitUfo(game: Invaders): void {
  if (game.truce > 0 || game.aliens.length === 0 || game.mothership || --game.ufoTimer > 0) return;

  game.ufoTimer = waitForUfo(game.random);
  const isGolden = game.wave.bonus !== null && game.bonusDue === null;
  game.ufo = game.random.chance(0.5)
    ? { x: -SHAPE.reach, vx: SPEED, isGolden }
    : { x: STAGE_WIDTH + SHAPE.reach, vx: -SPEED, isGolden };
}

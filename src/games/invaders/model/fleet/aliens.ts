import { FLASH_TICKS } from "#engine/model/hit-flash";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, compound, disc, type Shape } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { cannonBody } from "../defence/cannon";
import { dropCapsule } from "../defence/power-ups";
import { COLUMN_WIDTH, ROW_HEIGHT } from "../field";
import type { Invaders } from "../state";
import type { Wave } from "../wave";
import type { Dive } from "./divers";

export type Species = "squid" | "crab" | "octopus" | "armoured" | "diver";

interface Traits {
  /** Its look with one hit left, with two, and so on. A new alien starts on the last. */
  readonly sheets: readonly string[];
  readonly points: number;
  readonly shape: Shape;
}

export const SPECIES: Readonly<Record<Species, Traits>> = {
  squid: { sheets: ["invaders/squid"], points: 30, shape: disc(7) },
  crab: { sheets: ["invaders/crab"], points: 20, shape: compound([-3, 0, 6.5], [3, 0, 6.5]) },
  octopus: { sheets: ["invaders/octopus"], points: 10, shape: compound([-3, 0, 8], [3, 0, 8]) },
  armoured: {
    sheets: ["invaders/armoured-bare", "invaders/armoured"],
    points: 40,
    shape: compound([-2, 0, 8], [2, 0, 8]),
  },
  diver: { sheets: ["invaders/diver"], points: 50, shape: compound([0, 1, 6], [-6, -2, 4], [6, -2, 4]) },
};

export const DIVING_BONUS = 2;
/** A streak gets a sound after every so many kills. */
export const STREAK_MILESTONE = 5;
const LAST_KILL_HIT_STOP: number = seconds(0.1);

export interface Alien extends Body {
  vx: number;
  vy: number;
  readonly species: Species;
  /** Its place in the block, in pixels from the block's top-left place. */
  readonly slot: Vector;
  readonly bornAt: number;
  health: number;
  flashTimer: number;
  carriesPowerUp: boolean;
  dive: Dive | null;
}

export function createAliens(formation: Wave["formation"], corner: Vector, tick: number): Alien[] {
  return formation.flatMap((cells, row) =>
    cells.flatMap((species, column): Alien[] => {
      if (species === null) return [];

      const slot = { x: column * COLUMN_WIDTH, y: row * ROW_HEIGHT };
      const { shape, sheets } = SPECIES[species];
      return [
        {
          species,
          shape,
          slot,
          x: corner.x + slot.x,
          y: corner.y + slot.y,
          vx: 0,
          vy: 0,
          bornAt: tick,
          health: sheets.length,
          flashTimer: 0,
          carriesPowerUp: false,
          dive: null,
        },
      ];
    }),
  );
}

export function alienSheet({ species, health }: Alien): string {
  return SPECIES[species].sheets[health - 1] as string;
}

export function isAway(alien: Alien): boolean {
  return alien.dive !== null && alien.dive.phase !== "warning";
}

export function hitAlien(game: Invaders, alien: Alien, strength: number): void {
  if (strength >= alien.health) {
    killAlien(game, alien);
    game.record.kills++;
    growStreak(game);
    return;
  }

  emit(game, "armour-lost", alien, { sheet: alienSheet(alien) });
  alien.health -= strength;
  alien.flashTimer = FLASH_TICKS;
}

function pointsFor(alien: Alien): number {
  return SPECIES[alien.species].points * (isAway(alien) ? DIVING_BONUS : 1);
}

export function killAlien(game: Invaders, alien: Alien, points: number = pointsFor(alien)): void {
  game.aliens = game.aliens.filter((other) => other !== alien);
  game.score += points;

  emit(game, "alien-killed", alien, {
    points,
    sheet: alienSheet(alien),
    text: alien.species,
    amount: game.block.steps,
  });
  if (alien.carriesPowerUp) dropCapsule(game, alien);
  if (game.aliens.length > 0 || game.mothership) return;

  game.hitStop = LAST_KILL_HIT_STOP;
  emit(game, "last-alien-killed", alien);
}

function growStreak(game: Invaders): void {
  const { record } = game;
  record.bestStreak = Math.max(record.bestStreak, ++record.streak);
  if (record.streak % STREAK_MILESTONE === 0)
    emit(game, "streak-grew", cannonBody(game.cannon), { amount: record.streak });
}

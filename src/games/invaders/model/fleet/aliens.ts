import type { Seat } from "#engine/model/actions";
import type { Body } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { COLUMN_WIDTH, ROW_HEIGHT } from "../field";
import type { Invaders } from "../state";
import type { Formation } from "../wave";
import type { Dive } from "./divers";
import type { Flight } from "./flights";
import { SPECIES, type Species } from "./species";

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
  /** A healer brought it back, and it earns nothing a second time. */
  isRevived: boolean;
  dive: Dive | null;
  flight: Flight | null;
  /** The place that a healer or a sniper is getting ready to work on, and for how long it has. */
  task: { readonly at: Vector; age: number } | null;
  /** Of a bomb that another blast has lit. */
  fuse: { readonly seat: Seat; ticks: number } | null;
}

/** A place in a formation, and who has it. */
export interface Post {
  readonly species: Species;
  readonly slot: Vector;
}

export function postsOf(formation: Formation): Post[] {
  return formation.flatMap((cells, row) =>
    cells.flatMap((species, column) =>
      species ? { species, slot: { x: column * COLUMN_WIDTH, y: row * ROW_HEIGHT } } : [],
    ),
  );
}

export function createAlien({ species, slot }: Post, { x, y }: Vector, tick: number): Alien {
  const { shape, sheets } = SPECIES[species];
  return {
    species,
    shape,
    slot,
    x,
    y,
    vx: 0,
    vy: 0,
    bornAt: tick,
    health: sheets.length,
    flashTimer: 0,
    carriesPowerUp: false,
    isRevived: false,
    dive: null,
    flight: null,
    task: null,
    fuse: null,
  };
}

/** Aliens are listed from the top row down, and these are put in their place. */
export function enlist(game: Invaders, recruits: readonly Alien[]): void {
  game.aliens = [...game.aliens, ...recruits].sort((a, b) => a.slot.y - b.slot.y || a.slot.x - b.slot.x);
}

export function alienSheet({ species, health }: Alien): string {
  return SPECIES[species].sheets[health - 1] as string;
}

/** Out of its place: diving, or flying in. */
export function isAway({ dive, flight }: Alien): boolean {
  return flight !== null || (dive !== null && dive.phase !== "warning");
}

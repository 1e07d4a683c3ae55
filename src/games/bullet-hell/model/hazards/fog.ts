import { noise } from "#engine/art/noise";
import { perSecond } from "#engine/model/units";
import { clamp, distance, type Vector } from "#engine/physics/vector";
import type { Enemy } from "../enemies/enemy";
import { isFort } from "../enemies/enemy-kinds";
import type { Run } from "../run";
import type { Hunt } from "../sector/hunt";

/** In pixels: about the size of a bank. */
const BANK = { width: 250, height: 170 } as const;
const FOG_DRIFT: number = perSecond(9);
/** The noise at a bank's edge, and how much more there is where it is thickest. */
const EDGE = { at: 0.43, depth: 0.14 } as const;
/** In pixels: the ship's lamp, the gate and the sites each clear so much, and then the fog thickens over a fringe. */
const LAMP = 72;
const CLEARING = 90;
const FRINGE = 40;
/** A stalker shows as it comes this near. */
const STALKER_SHOWS = 45;

/** From 0 in the clear to 1 in the thick of a bank. */
export function fogAt({ plan, age }: Hunt, point: Vector): number {
  if (plan.table.hazard !== "fog") return 0;

  const { start, gate, sites } = plan;
  const gas = noise((point.x + age * FOG_DRIFT) / BANK.width, point.y / BANK.height, start.x + start.y);
  let fog = Math.min((gas - EDGE.at) / EDGE.depth, beyond(gate, CLEARING, point));
  for (const site of sites) if (!site.isDone) fog = Math.min(fog, beyond(site, CLEARING, point));
  return clamp(fog, 0, 1);
}

/** What is left of the fog in the light of the ship's lamp. */
export function fogSeenAt({ ship }: Run, hunt: Hunt, point: Vector): number {
  return fogAt(hunt, point) * beyond(ship, LAMP, point);
}

export function isShipHidden({ hunt, ship }: Run): boolean {
  return hunt !== null && fogAt(hunt, ship) > 0.5;
}

/** From 0 for an enemy in plain sight to 1 for one that is hidden. Any shows as it attacks, or is hit. */
export function veilOf(run: Run, enemy: Enemy): number {
  const { hunt, ship } = run;
  if (!hunt || enemy.phase !== "rest" || enemy.flashTimer > 0 || isFort(enemy.kind)) return 0;

  const cloak = enemy.kind === "stalker" && enemy.isAlert ? beyond(ship, STALKER_SHOWS, enemy) : 0;
  return Math.max(cloak, fogSeenAt(run, hunt, enemy));
}

/** A pursuer's eyes show through any veil. */
export function isSeen(run: Run, enemy: Enemy): boolean {
  return enemy.isAlert || veilOf(run, enemy) < 1;
}

/** From 0 within a radius of the centre to 1 past the fringe. */
function beyond(centre: Vector, radius: number, point: Vector): number {
  return clamp((distance(centre, point) - radius) / FRINGE, 0, 1);
}

import { nearestTo } from "#engine/model/least-by";
import { along, MISS, type Sweep, sweepBody } from "#engine/physics/collider";
import { distance, type Vector } from "#engine/physics/vector";
import { type Boss, standingBoss } from "../bosses";
import { circleRound, isInView, viewOf } from "../camera";
import type { Enemy } from "../enemies/enemy";
import type { Run } from "../run";
import { isInLineOfFire } from "../sector/space";
import { strike } from "./strikes";
import type { Target, Targets } from "./targets";

/** In pixels beyond the screen: further than any shot flies. */
const MARGIN = 40;
/** In pixels from the ship: further than any blast reaches. */
const SHIP_REACH = 240;

/** A sector's enemies on and about the screen, or an arena's boss: few enough to search one by one. */
export class BodyTargets implements Targets {
  contact: number = MISS;
  private readonly bodies: readonly (Enemy | Boss)[];

  constructor(private readonly run: Run) {
    const screen = circleRound(viewOf(run.camera, MARGIN));
    // The camera may have yet to catch up with a teleport.
    const radius = Math.max(screen.radius, distance(screen, run.ship) + SHIP_REACH);
    this.bodies = run.fight ? standingBoss(run) : run.space.enemies.near({ ...screen, radius });
  }

  nearest(point: Vector, range: number, except = 0): Target | null {
    if (this.isBossResting) return null;
    let nearest: Target | null = null;
    let least = range;

    for (const body of this.bodies) {
      const gap = distance(point, body) - body.shape.reach;
      if (gap >= least || body.id === except || isWrecked(body) || !isInView(this.run, body)) continue;
      nearest = body;
      least = gap;
    }
    return nearest;
  }

  threat(from: Vector): Target | null {
    const { run } = this;
    if (this.isBossResting) return null;

    const isThreat = (body: Enemy | Boss): boolean =>
      !("kind" in body) ||
      (body.isAlert && !isWrecked(body) && isInView(run, body) && isInLineOfFire(run.space, from, body));
    return nearestTo(from, this.bodies.filter(isThreat)) ?? null;
  }

  firstAlong(path: Sweep, except: number): Target | null {
    let first: Target | null = null;
    this.contact = MISS;

    for (const body of this.bodies) {
      const fraction = contactWith(body, path, except);
      if (fraction >= this.contact) continue;
      first = body;
      this.contact = fraction;
    }
    return first;
  }

  strike(target: Target, damage: number, at: Vector): void {
    strike(this.run, target as Enemy | Boss, damage, at);
  }

  strikeAlong(path: Sweep, damage: number, except = 0): void {
    for (const body of this.bodies) {
      const fraction = contactWith(body, path, except);
      if (fraction !== MISS) this.strike(body, damage, fraction > 0 ? along(path, fraction) : body);
    }
  }

  private get isBossResting(): boolean {
    return this.run.fight !== null && this.run.fight.phase !== "attack";
  }
}

function contactWith(body: Enemy | Boss, path: Sweep, except: number): number {
  return body.id === except || isWrecked(body) ? MISS : sweepBody(path, body);
}

/** It was killed earlier in this tick. */
function isWrecked(body: Enemy | Boss): boolean {
  return "kind" in body && body.health <= 0;
}

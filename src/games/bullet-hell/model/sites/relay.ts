import { byDifficulty } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { angleTo, degrees, polar } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";
import { nearestLastingSpot } from "../sector/space";
import type { Place, Site } from "./site";
import { siteRandom } from "./site-random";

export const BUOYS = 12;
/** In pixels: the ship lights a buoy from this near. */
export const BUOY_REACH = 30;
/** In pixels, from one buoy to the next. Less up and down, so that the next is nearly always on the screen. */
const STRIDE: Vector = { x: 270, y: 170 };
const SHARPEST_TURN: number = degrees(75);
/** In pixels: a course that comes this near the map's edge turns back to the middle. */
const EDGE_ROOM = 320;

/** A race against the clock. The site is its next buoy, and so moves on as each is lit. */
export interface Relay extends Place {
  readonly name: "relay";
  lit: number;
  /** Ticks left in which to light the next. */
  timer: number;
  /** The buoy lit last. */
  previous: Vector;
}

export function createRelay(place: Place): Relay {
  return { ...place, name: "relay", lit: 0, timer: 0, previous: { x: place.x, y: place.y } };
}

export function isRacing(site: Site): boolean {
  return site.name === "relay" && site.lit > 0 && !site.isDone;
}

export function ticksPerBuoy({ setup }: Run): number {
  return seconds(byDifficulty(setup.difficulty)(5, 3.6, 3.1, 2.7));
}

/** A race that is lost starts again from the buoy that was missed. Returns true once the last is lit. */
export function updateRelay(run: Run, relay: Relay): boolean {
  if (isWithin(run.ship, relay, BUOY_REACH)) light(run, relay);
  else if (relay.lit > 0 && --relay.timer === 0) {
    relay.lit = 0;
    emit(run, "relay-lost", run.ship);
  }
  return relay.lit === BUOYS;
}

function light(run: Run, relay: Relay): void {
  emit(run, "buoy-lit", relay, { amount: relay.lit++ });
  if (relay.lit === BUOYS) return;

  const next = nextBuoy(run, relay);
  relay.previous = { x: relay.x, y: relay.y };
  relay.timer = ticksPerBuoy(run);
  Object.assign(relay, next);
}

/**
 * The seed alone decides the course: neither the run's random stream nor how far a rock has turned plays a
 * part.
 */
function nextBuoy(run: Run, relay: Relay): Vector {
  const { space } = run;
  const random = siteRandom(run, relay);
  const { x, y, previous } = relay;
  const isNearEdge = Math.min(x, y, space.width - x, space.height - y) < EDGE_ROOM;
  const ahead = isNearEdge
    ? angleTo(relay, { x: space.width / 2, y: space.height / 2 })
    : angleTo(previous, relay);
  const way = polar(ahead + random.between(-SHARPEST_TURN, SHARPEST_TURN), 1);
  const wanted = { x: x + way.x * STRIDE.x, y: y + way.y * STRIDE.y, radius: BUOY_REACH / 2 };
  return nearestLastingSpot(space, wanted);
}

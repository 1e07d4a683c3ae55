import type { Vector } from "#engine/physics/vector";
import type { Run } from "../../run";
import { rankOf } from "../ship";
import { launchRing, SHOTS } from "../shot-kinds";

const SHARDS_PER_RANK = 6;

/** With Flak, a wreck bursts into a ring of the ship's own shots. */
export function scatterFlak(run: Run, wreck: Vector): void {
  launchRing(run, SHOTS.star, wreck, run.ship.aim, rankOf(run.ship, "flak") * SHARDS_PER_RANK);
}

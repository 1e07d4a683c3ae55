import { Random } from "#engine/model/random";
import type { Vector } from "#engine/physics/vector";
import type { Run } from "../run";

/** A random stream for one step of a site's task, which is the same for a seed however the run was played. */
export function siteRandom({ setup, sectorIndex }: Run, { x, y }: Vector, step = 0): Random {
  return new Random(`${setup.seed}/${sectorIndex}, site at ${x} ${y}, step ${step}`);
}

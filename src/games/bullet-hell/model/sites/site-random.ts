import { Random } from "#engine/model/random";
import type { Vector } from "#engine/physics/vector";
import { sectorSeed } from "../route/route";
import type { Run } from "../run";

/** A random stream for one step of a site's task, which is the same for a seed however the run was played. */
export function siteRandom(run: Run, { x, y }: Vector, step = 0): Random {
  return new Random(`${sectorSeed(run)}, site at ${x} ${y}, step ${step}`);
}

import { ORIGIN, type Vector } from "#engine/physics/vector";
import { haulOn } from "../enemies/tug";
import type { Run } from "../run";
import type { Hunt } from "../sector/hunt";
import type { Plot } from "../sector/plot";
import type { Space } from "../sector/space";
import { currentAt } from "./currents";
import { updateFlares } from "./flares";
import { driftFloes, placeFloes } from "./floes";
import { placeMines, updateMines } from "./mines";
import { placeWell, pullAt, updateWells } from "./wells";

/** Deals a QUID its share of the sector's hazard. Currents, flares and fog have no bodies. */
export function placeHazard(space: Space, plot: Plot): void {
  const { hazard } = plot.plan.table;
  if (hazard === "mines") placeMines(space, plot);
  if (hazard === "ice") placeFloes(space, plot);
  if (hazard === "wells") placeWell(space, plot);
}

export function updateHazards(run: Run, hunt: Hunt): void {
  const { hazard } = hunt.plan.table;
  if (hazard === "flares") updateFlares(run, hunt);
  if (hazard === "ice") driftFloes(run);
  if (hazard === "wells") updateWells(run);
  // A sapper lays them in any sector.
  if (run.space.mines.count > 0) updateMines(run);
}

/** In pixels a tick: how space itself carries whatever flies at a point. */
export function flowAt({ hunt, space }: Run, point: Vector): Vector {
  const hazard = hunt?.plan.table.hazard;
  if (hunt && hazard === "currents") return currentAt(hunt.plan, point);
  return hazard === "wells" ? pullAt(space, point) : ORIGIN;
}

/** In pixels a tick: all that moves the ship besides its engine. */
export function shipDrift(run: Run): Vector {
  if (!run.hunt) return ORIGIN;

  const flow = flowAt(run, run.ship);
  const haul = haulOn(run);
  return { x: flow.x + haul.x, y: flow.y + haul.y };
}

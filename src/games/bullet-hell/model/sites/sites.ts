import type { Random } from "#engine/model/random";
import { emit } from "#engine/model/world";
import type { Vector } from "#engine/physics/vector";
import { isInView } from "../camera";
import { createEnemy } from "../enemies/enemy";
import { isFort } from "../enemies/enemy-kinds";
import type { Run } from "../run";
import type { Hunt } from "../sector/hunt";
import type { Space } from "../sector/space";
import { createDerelict, updateDerelict } from "./derelict";
import { createFort, updateFort } from "./fort";
import { createRelay, isRacing, updateRelay } from "./relay";
import { SITE_KINDS, type Site, type SiteName } from "./site";

/** In pixels: a site is found once it is this far inside the screen. */
const PLAIN_SIGHT = 12;

/** Sets a site down, with whatever body it has. `id` is for its enemy, if it is one. */
export function createSite(space: Space, name: SiteName, at: Vector, id: number, random: Random): Site {
  const place = { ...at, isFound: false, isDone: false };
  if (isFort(name)) return createFort(space, place, createEnemy(name, at, id, random), name);
  return name === "relay" ? createRelay(place) : createDerelict(space, place, random);
}

export function updateSites(run: Run, hunt: Hunt): void {
  for (const site of hunt.plan.sites) {
    if (site.isDone || run.ending) continue;
    if (!site.isFound && isInView(run, site, -PLAIN_SIGHT)) find(run, site);
    if (updateSite(run, site)) reward(run, site);
  }
}

/** The relay being raced, or else a site on the screen that is still to be done. */
export function activeSite(run: Run): Site | undefined {
  const sites = run.hunt?.plan.sites ?? [];
  return sites.find(isRacing) ?? sites.find((site) => !site.isDone && isInView(run, site));
}

/** Returns true once the site's task is done. */
function updateSite(run: Run, site: Site): boolean {
  if (site.name === "relay") return updateRelay(run, site);
  return site.name === "derelict" ? updateDerelict(run, site) : updateFort(run, site);
}

function find(run: Run, site: Site): void {
  site.isFound = true;
  emit(run, "site-found", site);
}

function reward(run: Run, site: Site): void {
  const { points, award } = SITE_KINDS[site.name];
  site.isDone = true;
  run.score += points;
  run.record.sites++;
  emit(run, "site-cleared", run.ship, { points, text: award(run.ship) });
}

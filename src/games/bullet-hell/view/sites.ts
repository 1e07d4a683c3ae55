import { angleTo, pointAlong } from "#engine/physics/trig";
import { distance } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { isInView } from "../model/camera";
import { ENEMY_KINDS } from "../model/enemies/enemy-kinds";
import type { Run } from "../model/run";
import type { Hunt } from "../model/sector/hunt";
import {
  type Derelict,
  GHOST_TICKS,
  isSalvaging,
  SALVAGE_RING,
  SALVAGE_TICKS,
} from "../model/sites/derelict";
import type { Fort } from "../model/sites/fort";
import { BUOY_REACH, BUOYS, type Relay, ticksPerBuoy } from "../model/sites/relay";
import { drawChargeRings } from "./boss";
import { drawSpawnWarning } from "./enemy-overlays";

/** In pixels: further off the screen than this, nothing of a site shows. */
const SITE_MARGIN = 280;
/** In pixels, between the dots that lead to a buoy. */
const DOT_SPACING = 16;

/** What the sites show besides their sprites. */
export function drawSites(painter: Painter, run: Run, { plan }: Hunt, { time }: RenderContext): void {
  for (const site of plan.sites) {
    if (site.isDone || !isInView(run, site, SITE_MARGIN)) continue;

    if (site.name === "relay") drawRelay(painter, run, site, time);
    else if (site.name === "derelict") drawDerelict(painter, run, site, time);
    else drawFort(painter, site, time);
  }
}

function drawRelay(painter: Painter, run: Run, relay: Relay, time: number): void {
  const { x, y, lit, timer, previous } = relay;
  const way = angleTo(previous, relay);
  const last = lit > 0 ? distance(previous, relay) - BUOY_REACH : 0;
  for (let along = (time * 60) % DOT_SPACING; along < last; along += DOT_SPACING) {
    painter.line(pointAlong(previous, way, along), pointAlong(previous, way, along + 6), "green", 0.6, 2);
  }

  painter.ring(relay, BUOY_REACH, "greenDark", 0.8);
  painter.ring(relay, BUOY_REACH, "greenLight", pulse(time, 8), 3, lit > 0 ? timer / ticksPerBuoy(run) : 1);
  painter.text(lit > 0 ? `${lit + 1}/${BUOYS}` : "Start", x, y + BUOY_REACH + 5, {
    align: "centre",
    colour: "greenLight",
  });
}

function drawDerelict(painter: Painter, run: Run, derelict: Derelict, time: number): void {
  const isHeld = isSalvaging(run, derelict);
  painter.ring(derelict, SALVAGE_RING, "green", isHeld ? 0.5 : pulse(time, 5), 1);
  painter.ring(derelict, SALVAGE_RING, "green", 0.9, 3, derelict.held / SALVAGE_TICKS);
  if (isHeld) {
    painter.line(derelict, run.ship, "greenDark", 0.4 * pulse(time, 20), 5);
    painter.line(derelict, run.ship, "greenLight", 0.6);
  }
  for (const ghost of derelict.ghosts)
    drawSpawnWarning(painter, ghost, ghost, derelict.timer / GHOST_TICKS, time);
}

function drawFort(painter: Painter, { name, barrage }: Fort, time: number): void {
  drawChargeRings(painter, barrage.gunner, ENEMY_KINDS[name].shape.reach, time);
}

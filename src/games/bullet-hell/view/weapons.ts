import { drawnAt } from "#engine/model/motion";
import { pointAlong, TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { grazeRadius } from "../model/player/graze";
import { isBeaming, MUZZLE } from "../model/player/gun";
import { satellitesOf } from "../model/player/satellites";
import { has } from "../model/player/ship";
import { reachOfAim } from "../model/player/weapons/lines";
import { coronaRadius } from "../model/player/weapons/weapons";
import type { Run } from "../model/run";
import { drawBeam, drawBolt } from "./weapon-effects";

const CORONA_FLARES = 24;

/** What the build holds round the ship. It lies with the shots, under all that can hurt. */
export function drawWeapons(painter: Painter, run: Run, { lag, time }: RenderContext): void {
  const { ship } = run;
  if (ship.hull === 0) return;
  const at = drawnAt(ship, lag);

  if (has(ship, "corona")) drawCorona(painter, at, coronaRadius(ship), time);
  if (has(ship, "ringworld")) {
    const [moon = ship] = satellitesOf(run);
    painter.ring(at, Math.hypot(moon.x - ship.x, moon.y - ship.y), "amberLight", 0.3, 3);
  }
  if (has(ship, "mirror") && !ship.reloads.mirror) drawMirror(painter, at, grazeRadius(ship) + 3, time);
  if (has(ship, "tempest") && ship.teleportTimer === 0)
    for (const side of [0, 0.5])
      drawBolt(painter, at, Math.floor(time * 8) * 2.4 + side * TURN, 30, time * 16, 0.8);
  if (ship.heat > 0) painter.ring(at, 23, "amberLight", 0.8, 2, ship.heat);
}

/** Over the enemies, since it passes through them. */
export function drawSunbeam(painter: Painter, run: Run, { lag, time }: RenderContext): void {
  const { ship } = run;
  if (ship.hull === 0 || !isBeaming(ship)) return;

  const along = (reach: number): Vector => pointAlong(drawnAt(ship, lag), ship.aim, reach);
  drawBeam(painter, along(MUZZLE), along(reachOfAim(run)), "amberLight", 5 + 2 * pulse(time, 30), 0.9);
}

export function drawCorona(painter: Painter, at: Vector, radius: number, time: number): void {
  painter.ring(at, radius, "cyanDark", 0.5);
  for (let flare = 0; flare < CORONA_FLARES; flare++) {
    const angle = (flare * TURN) / CORONA_FLARES + time / 2;
    const depth = 4 + 3 * Math.sin(time * 7 + flare * 2.4);
    painter.line(pointAlong(at, angle, radius - depth), pointAlong(at, angle, radius), "cyan", 0.7);
  }
}

export function drawMirror(painter: Painter, at: Vector, radius: number, time: number): void {
  const corner = (index: number): Vector => pointAlong(at, time + (index * TURN) / 6, radius);
  for (let side = 0; side < 6; side++)
    painter.line(corner(side), corner(side + 1), side % 2 ? "amberLight" : "white", 0.8, 2);
}

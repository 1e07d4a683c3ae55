import type { Sprite } from "#engine/model/sprites";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { sin } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { isInView } from "../camera";
import type { FortName } from "../enemies/enemy-kinds";
import type { Run } from "../run";
import { type Hunt, isGateOpen } from "../sector/hunt";
import type { Site } from "../sites/site";

/** In pixels: more than half of the largest of these sprites. */
const REACH = 80;
const ROTORS: Readonly<Record<FortName, string>> = {
  mill: "bullet-hell/mill-rotor",
  forge: "bullet-hell/forge-rotor",
  prism: "bullet-hell/prism-rotor",
};

/** The gates, and the moving parts of the sites. */
export function landmarkSprites(run: Run, hunt: Hunt): Sprite[] {
  const { gate, sites } = hunt.plan;
  const time = run.tick / TICKS_PER_SECOND;
  const isShown = (landmark: Vector): boolean => isInView(run, landmark, REACH);

  const sprites = sites.filter(isShown).flatMap((site) => siteSprites(site, time));
  if (hunt.sideGate)
    sprites.push({ ...hunt.sideGate, sheet: "bullet-hell/side-gate", layer: "terrain", frame: time * 12 });
  return isShown(gate) ? [...gateSprites(hunt, time), ...sprites] : sprites;
}

function gateSprites(hunt: Hunt, time: number): Sprite[] {
  const { x, y } = hunt.plan.gate;
  const isOpen = isGateOpen(hunt);
  return [
    {
      sheet: isOpen ? "bullet-hell/gate-vortex" : "bullet-hell/gate-iris",
      layer: "terrain",
      x,
      y,
      frame: time * 12,
    },
    { sheet: "bullet-hell/gate", layer: "terrain", x, y, frame: Number(isOpen) },
  ];
}

function siteSprites({ name, x, y, isDone }: Site, time: number): Sprite[] {
  if (isDone || name === "derelict") return [];
  if (name === "relay")
    return [{ sheet: "bullet-hell/buoy", layer: "terrain", x, y: y + 2 * sin(time * 3), frame: time * 3 }];
  return [{ sheet: ROTORS[name], layer: "terrain", x, y, rotation: time * 0.7 }];
}

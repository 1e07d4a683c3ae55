import type { Sprite } from "#engine/model/sprites";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { sin } from "#engine/physics/trig";
import type { FortName } from "../enemies/enemy-kinds";
import { type Hunt, isGateOpen } from "../sector/hunt";
import type { Site } from "../sites/site";

const ROTORS: Readonly<Record<FortName, string>> = {
  mill: "bullet-hell/mill-rotor",
  forge: "bullet-hell/forge-rotor",
  prism: "bullet-hell/prism-rotor",
};

/** The gate, and the moving parts of the sites. */
export function landmarkSprites(hunt: Hunt, tick: number): Sprite[] {
  const { gate, sites } = hunt.plan;
  const time = tick / TICKS_PER_SECOND;
  const isOpen = isGateOpen(hunt);
  const atGate = { layer: "terrain", x: gate.x, y: gate.y } as const;

  return [
    { ...atGate, sheet: isOpen ? "bullet-hell/gate-vortex" : "bullet-hell/gate-iris", frame: time * 12 },
    { ...atGate, sheet: "bullet-hell/gate", frame: Number(isOpen) },
    ...sites.flatMap((site) => siteSprites(site, time)),
  ];
}

function siteSprites({ name, x, y, isDone }: Site, time: number): Sprite[] {
  if (isDone || name === "derelict") return [];
  if (name === "relay")
    return [{ sheet: "bullet-hell/buoy", layer: "terrain", x, y: y + 2 * sin(time * 3), frame: time * 3 }];
  return [{ sheet: ROTORS[name], layer: "terrain", x, y, rotation: time * 0.7 }];
}

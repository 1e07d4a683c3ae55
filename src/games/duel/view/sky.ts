import type { Painter } from "#engine/render/painter";
import { type BackdropName, drawBackdrop } from "#engine/render/scenery/backdrops";
import type { RenderContext } from "#engine/render/view";
import { ladderRival } from "../model/ladder";
import { gridName } from "../model/matches";
import type { Duel } from "../model/state";

/** By grid. Any other is played in the arena. */
const SKIES: ReadonlyMap<string, BackdropName> = new Map([
  ["comet", "void"],
  ["diamond", "nebula-blue"],
  ["gates", "nebula-green"],
  ["hourglass", "nebula-teal"],
  ["quarry", "mars"],
  ["stripes", "nebula-ember"],
  ["swarm", "nebula-violet"],
  ["tightrope", "nebula-grey"],
  ["turncoats", "europa-veiled"],
]);

/** The champion holds court in the rift. */
export function drawSky(painter: Painter, duel: Duel, { camera, time }: RenderContext): void {
  const sky = ladderRival(duel.setup) === "nox" ? "rift" : SKIES.get(gridName(duel));
  drawBackdrop(painter, sky ?? "arena", camera, time);
}

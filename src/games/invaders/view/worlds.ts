import type { Hue } from "#engine/art/glow";
import { seconds } from "#engine/model/units";
import type { Painter } from "#engine/render/painter";
import { type BackdropName, drawBackdrop } from "#engine/render/scenery/backdrops";
import type { RenderContext } from "#engine/render/view";
import type { Invaders } from "../model/state";
import type { WorldName } from "../model/wave";

interface Scenery {
  readonly name: string;
  /** Stands for it on the route map. */
  readonly badge: string;
  /** And in the ending. */
  readonly globe: string;
  readonly hue: Hue;
  readonly backdrop: BackdropName;
  /** The brighter skies are shaded, so that the aliens and their fire stay the brightest things in sight. */
  readonly shade: number;
}

export const SCENERY: Readonly<Record<WorldName, Scenery>> = {
  moon: {
    name: "the Moon",
    badge: "invaders/route-moon",
    globe: "invaders/globe-moon",
    hue: "white",
    backdrop: "moonbase",
    shade: 0,
  },
  mars: {
    name: "Mars",
    badge: "invaders/route-mars",
    globe: "invaders/globe-mars",
    hue: "amber",
    backdrop: "mars",
    shade: 0.42,
  },
  europa: {
    name: "Europa",
    badge: "invaders/route-europa",
    globe: "invaders/globe-europa",
    hue: "cyan",
    backdrop: "europa-veiled",
    shade: 0.35,
  },
  rift: {
    name: "the rift",
    badge: "invaders/route-rift",
    globe: "invaders/globe-rift",
    hue: "violet",
    backdrop: "rift",
    shade: 0.5,
  },
};

const FADE_TICKS: number = seconds(0.5);

/** The sky goes dark between two waves, which hides a change of world. */
export function drawWorld(painter: Painter, game: Invaders, { camera, time }: RenderContext): void {
  const { backdrop, shade } = SCENERY[game.wave.world];
  const darkness = 1 - (1 - shade) * Math.min(1, ticksFromChange(game) / FADE_TICKS);

  drawBackdrop(painter, backdrop, camera, time);
  if (darkness > 0) painter.fill("black", darkness);
}

function ticksFromChange({ tick, startedAt, intermission, waveNumber, finalWave }: Invaders): number {
  if (intermission !== null && waveNumber !== finalWave) return intermission;
  return startedAt === 0 ? FADE_TICKS : tick - startedAt;
}

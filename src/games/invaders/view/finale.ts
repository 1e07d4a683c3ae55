import { seconds } from "#engine/model/units";
import { clamp } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawStars } from "#engine/render/starfield";
import { MIDDLE } from "../model/field";
import { freedAt, POINTS_PER_LIFE, TICKS_PER_WORLD, worldSpot } from "../model/finale";
import { SPECIES, type Species, speciesSheet } from "../model/fleet/species";
import type { Invaders } from "../model/state";
import { WORLDS } from "../model/wave";
import { SCENERY } from "./worlds";

const FADE_TICKS: number = seconds(0.6);
/** After the last world is freed. */
const WORDS_AT: number = freedAt(0) + TICKS_PER_WORLD / 2;
/** In ticks and pixels. */
const ROUT = { from: seconds(1), speed: 1.9, pitch: 34, y: 276 } as const;

function fadeIn(age: number): number {
  return clamp(age / FADE_TICKS, 0, 1);
}

/** The four worlds lie dark under saucers, and light up in turn. */
export function drawFinaleSky(painter: Painter, { finaleAge }: Invaders, time: number): void {
  const alpha = fadeIn(finaleAge);
  painter.fill("black", alpha);
  if (alpha === 1) drawStars(painter, { x: time * 6, y: 0 }, time);

  for (const [place, world] of WORLDS.entries()) {
    const { x, y } = worldSpot(place);
    const freed = fadeIn(finaleAge - freedAt(place));
    painter.sprite(SCENERY[world].globe, x, y, { alpha });
    painter.sprite(SCENERY[world].globe, x, y, { colour: "spaceDark", alpha: alpha * 0.75 * (1 - freed) });
    painter.light({ x, y }, SCENERY[world].hue, 72, 0.5 * freed);
    if (freed === 0)
      painter.sprite("invaders/ufo", x + 8 * Math.sin(time * 2 + place), y - 6, { frame: time * 8, alpha });
  }

  // One of each kind runs for it.
  for (const [place, species] of (Object.keys(SPECIES) as Species[]).entries()) {
    const x = ROUT.speed * (finaleAge - ROUT.from) - place * ROUT.pitch;
    painter.sprite(speciesSheet(species), x, ROUT.y - 6 * Math.abs(Math.sin(time * 7 + place)), {
      frame: time * 8,
    });
  }
}

export function drawFinaleWords(painter: Painter, { finaleAge, record, lives }: Invaders): void {
  for (const [place, world] of WORLDS.entries()) {
    const { x, y } = worldSpot(place);
    const alpha = fadeIn(finaleAge - freedAt(place));
    painter.text(`${SCENERY[world].name} is free`, x, y + 44, {
      align: "centre",
      colour: "greenLight",
      alpha,
    });
  }

  const line = (text: string, row: number): void =>
    painter.text(text, MIDDLE, 200 + row * 14, {
      align: "centre",
      alpha: fadeIn(finaleAge - WORDS_AT - row * FADE_TICKS),
    });
  painter.text("The sky is ours again", MIDDLE, 44, {
    align: "centre",
    scale: 3,
    colour: "amber",
    alpha: fadeIn(finaleAge - WORDS_AT),
  });
  line(`${record.kills} aliens shot, and ${record.medals} medals won`, 1);
  line(`${lives === 1 ? "One cannon comes" : `${lives} cannons come`} home: +${lives * POINTS_PER_LIFE}`, 2);
}

import type { Colour } from "#engine/art/palette";
import { isTrial } from "#engine/model/time-trial";
import { seconds } from "#engine/model/units";
import { clamp, distance, type Vector } from "#engine/physics/vector";
import { GLYPH_ADVANCE } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import type { RenderContext, View } from "#engine/render/view";
import type { Lap, Rival } from "#games/ghost";
import { GhostPath, type PathPoint } from "#games/ghost-path";
import type { OptionRow } from "#games/presentation";
import { lapName } from "../model/campaign";
import type { Run } from "../model/run";
import { placeOnBar } from "../view/progress-bar";
import { goldGhost } from "./gold";
import { ghostSprite } from "./poses";
import { gapText, latestGap } from "./splits";

export const GHOST_OPTION: OptionRow = {
  id: "ghosts",
  label: "Ghosts",
  choices: [
    [true, "On"],
    [false, "Off"],
  ],
  initial: true,
  live: true,
};

/** It fades out and in over this long where it lost a life, and out at its end. */
const FADE_TICKS: number = seconds(0.25);

// In pixels.
/** It is faintest on top of the player, and whole from this far away. */
const CLEARANCE = 40;
const LABEL_RISE = 38;
const MARKER = { margin: 6, top: 76, size: 5 } as const;
/** Under the progress bar, above the level's summary and the highest jump. */
const GAP_TOP = 28;

interface Racer extends Rival {
  readonly path: GhostPath;
  readonly colour: Colour;
}

interface Apparition {
  readonly label: string;
  readonly colour: Colour;
  readonly point: PathPoint;
  readonly time: number;
  readonly alpha: number;
}

export function ghostView(rivals: readonly Rival[], ownLaps: readonly Lap[]): View<Run> {
  const racers = rivals.map((rival) => racerOf(rival, "cyanLight"));
  let gold: Racer | undefined;

  const racerIn = (run: Run): Racer | undefined => {
    const { options, phase, levelName, level } = run;
    const ghost = isTrial(options) && options.rival === "gold" && goldGhost(levelName, level);
    if (ghost) {
      gold ??= racerOf({ ghost, label: "Gold" }, "amber");
      return gold;
    }
    if (options[GHOST_OPTION.id] === false || phase === "card") return undefined;
    return racers.find((racer) => racer.ghost.level === lapName(run));
  };

  return {
    /** Under all that can hurt, and under the player. */
    pickups(painter: Painter, run: Run, { lag }: RenderContext): void {
      const racer = racerIn(run);
      const apparition = racer && apparitionOf(racer, run, lag);
      if (apparition) drawGhost(painter, apparition, run.astronaut);
    },

    hud(painter: Painter, run: Run, { lag, camera }: RenderContext): void {
      const racer = racerIn(run);
      if (!racer) return;

      const apparition = apparitionOf(racer, run, lag);
      if (apparition && run.phase === "play") {
        const bar = placeOnBar(run, apparition.point);
        painter.rect(bar.x - 1, bar.y + 5, 3, 2, racer.colour, apparition.alpha);
        drawMarker(painter, apparition, camera);
      }

      const own = ownLaps.at(-1);
      const isCurrent = own?.level === lapName(run) && own.ticks === run.clock;
      const gap = isCurrent ? latestGap(own, racer.ghost) : undefined;
      if (gap !== undefined && !run.boss) drawGap(painter, racer.label, gap);
    },
  };
}

function racerOf(rival: Rival, colour: Colour): Racer {
  return { ...rival, colour, path: new GhostPath(rival.ghost.path) };
}

/** It keeps to the level's clock. That stops at the exit, but a slower ghost is still seen to come in. */
function apparitionOf({ path, label, colour }: Racer, run: Run, lag: number): Apparition | undefined {
  const { phase, phaseAge, clock } = run;
  if (phase === "won" || phase === "lost") return undefined;

  const time = phase === "dying" || clock === 0 ? clock : clock - lag + (phase === "leaving" ? phaseAge : 0);
  const point = path.at(time);
  const toBreak = path.breaks.reduce((least, tick) => Math.min(least, Math.abs(tick - time)), FADE_TICKS);
  const isOver = time >= (path.breaks.at(-1) ?? 0);
  return point && !isOver ? { label, colour, point, time, alpha: toBreak / FADE_TICKS } : undefined;
}

/** The suit shows faintly through a pale wash. */
function drawGhost(
  painter: Painter,
  { label, colour, point, time, alpha }: Apparition,
  player: Vector,
): void {
  const { sheet, x, y, frame, scaleX } = ghostSprite(point, time);
  const apart = clamp(distance(point, player) / CLEARANCE, 0, 1);
  const strength = alpha * (0.5 + 0.5 * apart);

  painter.sprite(sheet, x, y, { frame, scaleX, alpha: 0.45 * strength });
  painter.sprite(sheet, x, y, { frame, scaleX, alpha: 0.4 * strength, colour });
  painter.text(label, x, point.y - LABEL_RISE, {
    colour,
    align: "centre",
    alpha: 0.8 * alpha * (2 * apart - 1),
  });
}

/** An arrow at the edge of the stage, towards a ghost that is beyond it. */
function drawMarker(painter: Painter, { label, colour, point, alpha }: Apparition, camera: Vector): void {
  const { width, height } = painter;
  const { margin, top, size } = MARKER;
  const [x, y] = [point.x - camera.x, point.y - LABEL_RISE / 2 - camera.y];
  const across = Number(x > width) - Number(x < 0);
  const down = across === 0 ? Number(y > height) - Number(y < 0) : 0;
  if (across === 0 && down === 0) return;

  const tip = { x: clamp(x, margin, width - margin), y: clamp(y, top, height - margin) };
  for (let step = 0; step < size; step++) {
    const breadth = 2 * step + 1;
    if (across) painter.rect(tip.x - across * step, tip.y - step, 1, breadth, colour, alpha);
    else painter.rect(tip.x - step, tip.y - down * step, breadth, 1, colour, alpha);
  }

  const side = x > width / 2 ? -1 : 1;
  const align = side < 0 ? "right" : "left";
  painter.text(label, tip.x + side * (size + 4), tip.y - 3 - 2 * down, { colour, align, alpha });
}

function drawGap(painter: Painter, label: string, gap: number): void {
  const text = gapText(gap, label);
  const width = text.length * GLYPH_ADVANCE + 12;
  const [edge, colour] = gap > 0 ? (["amberDark", "amber"] as const) : (["greenDark", "green"] as const);

  painter.panel((painter.width - width) / 2, GAP_TOP, width, 15, edge);
  painter.text(text, painter.width / 2, GAP_TOP + 4, { colour, align: "centre" });
}

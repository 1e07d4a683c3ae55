import type { Colour } from "#engine/art/palette";
import { arch } from "#engine/physics/easing";
import { distance, fromMiddle, lerp, type Vector, wrap } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { PLACES } from "../model/campaign";
import { WORLDS } from "../model/journey";
import { isBSide } from "../stops";
import { MEDAL_SHEETS } from "../trial/medals";
import type { ChartLayout } from "./chart-layout";
import { drawSky } from "./chart-sky";
import { relicCount, type Standing } from "./standing";

const BADGES: Readonly<Record<Standing["state"], { usual: string; boss: string; ink: Colour }>> = {
  shut: { usual: "star-map/shut", boss: "star-map/shut-boss", ink: "steel" },
  open: { usual: "star-map/open", boss: "star-map/open-boss", ink: "amberLight" },
  cleared: { usual: "star-map/cleared", boss: "star-map/cleared-boss", ink: "white" },
};

const HOP_SECONDS = 0.3;
// In pixels.
const HOP_HEIGHT = 14;
const DOT_GAP = 6;
/** From a badge's middle to the middle of the astronaut who stands on it. */
const STANDING = 20;

/** Paints the path and its stops over the sky, and the astronaut who hops along it. */
export class ChartPicture {
  private hop: { readonly from: Standing; readonly to: Standing; readonly since: number };

  constructor(
    private readonly stops: readonly Standing[],
    first: Standing,
  ) {
    this.hop = { from: first, to: first, since: -HOP_SECONDS };
  }

  paint(painter: Painter, layout: ChartLayout, selected: Standing, time: number): void {
    const { stops } = this;
    const hunted = stops.findLast(({ state }) => state !== "shut")?.world ?? WORLDS[0];
    if (selected.state !== "shut" && selected !== this.hop.to)
      this.hop = { from: this.hop.to, to: selected, since: time };

    drawSky(painter, layout, hunted, time);
    this.drawNames(painter, layout);
    for (const [index, stop] of stops.entries()) {
      const before = stops.slice(0, index).findLast((other) => !isBSide(other));
      if (before) drawPath(painter, layout.placeOf(before), layout.placeOf(stop), stop, time);
    }
    for (const stop of stops) drawStop(painter, layout.placeOf(stop), stop, time);
    drawBrackets(painter, layout.placeOf(selected), time);
    this.drawAstronaut(painter, layout, time);
  }

  private drawNames(painter: Painter, layout: ChartLayout): void {
    for (const world of WORLDS) {
      const here = this.stops.filter((stop) => stop.world === world);
      const isReached = here.some(({ state }) => state !== "shut");
      const { x, y } = layout.near(world, -18, 56);

      painter.text(PLACES.get(world) ?? world, x, y - 9, {
        align: "centre",
        colour: isReached ? "white" : "steel",
      });
      if (!isReached) continue;
      painter.sprite("side-scroll/map-relic", x - 16, y + 5, { frame: 1 });
      painter.text(relicCount(here), x - 10, y + 2, { colour: "amberLight" });
    }
  }

  /** Where time stands still, the astronaut is there at once. */
  private drawAstronaut(painter: Painter, layout: ChartLayout, time: number): void {
    const [from, to] = [layout.placeOf(this.hop.from), layout.placeOf(this.hop.to)];
    const fraction = time === 0 ? 1 : Math.min(1, (time - this.hop.since) / HOP_SECONDS);
    const y = lerp(from.y, to.y, fraction) - STANDING - HOP_HEIGHT * arch(fraction);
    const style = { frame: time * 5, scaleX: to.x < from.x ? -1 : 1 };
    painter.sprite(
      fraction < 1 ? "astronaut/jump" : "astronaut/idle",
      lerp(from.x, to.x, fraction),
      y,
      style,
    );
  }
}

/** The dots of an open way flow towards its stop. */
function drawPath(painter: Painter, from: Vector, to: Vector, stop: Standing, time: number): void {
  const length = distance(from, to);
  const isShut = stop.state === "shut";
  const colour = isShut ? "steelDark" : isBSide(stop) ? "pink" : stop.state === "open" ? "amber" : "cyan";

  for (let along = isShut ? 0 : wrap(time * 8, DOT_GAP); along < length; along += DOT_GAP) {
    const [x, y] = [lerp(from.x, to.x, along / length), lerp(from.y, to.y, along / length)];
    painter.rect(x - 1, y, 2, 2, "black");
    painter.rect(x - 1, y - 1, 2, 2, colour);
  }
}

function drawStop(
  painter: Painter,
  at: Vector,
  { state, slot, relics, medal }: Standing,
  time: number,
): void {
  const { x, y } = at;
  const { usual, boss, ink } = BADGES[state];
  const ripple = wrap(time * 0.7, 1);

  if (state === "open") painter.ring(at, 9 + 9 * ripple, "amber", 0.7 * (1 - ripple));
  painter.sprite(slot === "boss" ? boss : usual, x, y);
  if (slot === "boss") painter.sprite("side-scroll/hud-boss", x, y, state === "shut" ? { colour: ink } : {});
  else if (state === "shut") painter.sprite("side-scroll/map-lock", x, y);
  else painter.text(slot.charAt(0), x - 2, y - 3, { colour: ink });

  if (medal) painter.sprite(MEDAL_SHEETS[medal].small, x + 14, y - 4);
  if (state === "shut") return;
  for (const [index, isFound] of relics.entries())
    painter.sprite("side-scroll/map-relic", x + fromMiddle(index, relics.length) * 7, y + 15, {
      frame: Number(isFound),
    });
}

function drawBrackets(painter: Painter, { x, y }: Vector, time: number): void {
  const reach = 13 + Math.floor(wrap(time * 2, 2));
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const [cornerX, cornerY] = [x + across * reach, y + down * reach];
      painter.rect(cornerX - (across > 0 ? 3 : 0), cornerY, 4, 1, "white");
      painter.rect(cornerX, cornerY - (down > 0 ? 3 : 0), 1, 4, "white");
    }
  }
}

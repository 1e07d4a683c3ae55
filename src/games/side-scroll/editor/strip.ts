import { type Colour, channelsOf, cssColour } from "#engine/art/palette";
import { div, element } from "#ui/element";
import { KINDS } from "../levels/placements";
import { TILE, TILE_SIZE, type TileMap } from "../model/tiles";
import type { Board } from "./board";
import { footprintOf, type Plan } from "./plan";

/** A longer level is sampled, which no eye can tell. */
const MOST_COLUMNS = 1024;
/** The sky is cut off so many rows above the highest thing. */
const SKY_ROWS = 3;
/** A map of more rows than this, and no longer than so many times its height, would be squashed into stripes. */
const TALL = { rows: 40, length: 5 } as const;
const GROUP_COLOURS: Readonly<Record<string, Colour>> = {
  Course: "green",
  Footing: "cyan",
  Locks: "violet",
  Forces: "cyan",
  Enemies: "pink",
  Bosses: "pink",
  Hazards: "red",
  Pickups: "amber",
};

/**
 * The whole level in small, with a frame round the part in view. A press or a drag on it goes there.
 * A tall level keeps its proportions, in a corner of the picture.
 */
export class Strip {
  private readonly canvas = element("canvas");
  private readonly frame = div("frame");
  readonly node: HTMLElement = element(
    "div",
    { class: "strip", title: "The whole level: press to go there" },
    this.canvas,
    this.frame,
  );
  private drawn: Plan | undefined;
  private framed = "";

  constructor(private readonly board: Board) {
    const { node } = this;
    node.addEventListener("pointerdown", (event) => {
      node.setPointerCapture(event.pointerId);
      this.goTo(event);
      board.host.sound("editor.nudge");
    });
    node.addEventListener(
      "pointermove",
      (event) => node.hasPointerCapture(event.pointerId) && this.goTo(event),
    );
  }

  /** Call once a frame. */
  update(): void {
    const { plan, host } = this.board;
    if (plan !== this.drawn) this.draw(plan);

    const { x, y, width, height } = host.view;
    const { map } = plan;
    const percent = (pixels: number, tiles: number): string =>
      `${((100 * pixels) / TILE_SIZE / tiles).toFixed(2)}%`;
    let style = `left: min(${percent(x, map.width)}, 100% - 6px); width: ${percent(width, map.width)}`;
    if (isTall(map)) style += `; top: ${percent(y, map.height)}; height: ${percent(height, map.height)}`;
    if (style !== this.framed) this.frame.style.cssText = style;
    this.framed = style;
  }

  private draw(plan: Plan): void {
    const { map, items } = plan;
    const width = Math.min(map.width, MOST_COLUMNS);
    const scale = width / map.width;
    const groundTop =
      map.height - Math.floor(map.tiles.findIndex((tile) => tile >= TILE.underground) / map.width);
    const highest = items.reduce((top, { row }) => Math.max(top, row), groundTop);
    const height = isTall(map) ? map.height : Math.min(map.height, highest + SKY_ROWS);
    const tiles = map.tiles.subarray((map.height - height) * map.width);
    const context = Object.assign(this.canvas, { width, height }).getContext(
      "2d",
    ) as CanvasRenderingContext2D;
    const image = context.createImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const [rock = 0] = new Uint32Array(Uint8Array.of(...channelsOf("steel"), 255).buffer);
    this.drawn = plan;
    this.node.classList.toggle("tall", isTall(map));
    this.node.style.setProperty("--shape", `${map.width / map.height}`);

    for (let row = 0; row < height; row++) {
      for (let x = 0; x < width; x++)
        if ((tiles[row * map.width + Math.floor(x / scale)] as number) >= TILE.underground)
          pixels[row * width + x] = rock;
    }
    context.putImageData(image, 0, 0);

    const thickness = isTall(map) ? 1 : Math.ceil(height / 16);
    for (const item of items) {
      const colour = GROUP_COLOURS[KINDS[item.keyword]?.group ?? ""];
      if (!colour) continue;
      context.fillStyle = cssColour(colour);
      const length = Math.ceil(footprintOf(item).width * scale);
      context.fillRect(Math.floor(item.column * scale), height - item.row - thickness, length, thickness);
    }
  }

  private goTo({ clientX, clientY }: PointerEvent): void {
    const { host, map } = this.board;
    const { left, top, width, height } = this.node.getBoundingClientRect();
    host.view.centreOn({
      x: ((clientX - left) / width) * map.width * TILE_SIZE,
      y:
        host.level.course === "right" && !isTall(map)
          ? host.view.y + host.view.height / 2
          : (map.height - this.canvas.height * (1 - (clientY - top) / height)) * TILE_SIZE,
    });
  }
}

function isTall({ width, height }: TileMap): boolean {
  return height > TALL.rows && width <= TALL.length * height;
}

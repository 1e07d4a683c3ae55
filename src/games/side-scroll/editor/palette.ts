import { iconButton } from "#engine/editor/icons";
import type { Box } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { div, element } from "#ui/element";
import type { Values } from "../levels/fields";
import { KINDS } from "../levels/placements";
import { TILE, TILE_SIZE } from "../model/tiles";
import { styleOf } from "../view/ground";
import { drawTerrain } from "../view/terrain";
import type { Board } from "./board";
import { fieldsOf, isTied, newItem } from "./plan";
import { drawItem } from "./scene-picture";
import type { Material } from "./terrain-edits";

/** A picture is a square of a whole number of these pixels, so that small things are enlarged evenly. */
const PICTURE_UNIT = 20;
/** Long things are pictured short. */
const SAMPLE: Values = { width: 2, height: 2, count: 1 };
const GROUP_ORDER: readonly string[] = ["Course", "Footing", "Locks", "Forces", "Enemies", "Bosses"];

const MATERIALS: readonly { material: Material; name: string; help: string }[] = [
  {
    material: "ground",
    name: "Ground",
    help: "solid rock; draw past the right edge to make the level longer",
  },
  { material: "sky", name: "Sky", help: "open air with a faint haze" },
  { material: "star", name: "Stars", help: "open air with a twinkling star" },
  { material: "nothing", name: "Void", help: "open air with no haze" },
];

/** The materials, and a button for every keyword in the format's table. */
export function palette(board: Board): HTMLElement[] {
  const place = (group: string): number =>
    GROUP_ORDER.includes(group) ? GROUP_ORDER.indexOf(group) : GROUP_ORDER.length;
  const groups = [...new Set(Object.values(KINDS).map(({ group }) => group))].sort(
    (a, b) => place(a) - place(b),
  );
  const keywordsIn = (group: string): string[] =>
    Object.keys(KINDS).filter((keyword) => KINDS[keyword]?.group === group);

  return [
    section(
      "Terrain",
      MATERIALS.map((entry) => materialButton(board, entry)),
    ),
    ...groups.map((group) =>
      section(
        group,
        keywordsIn(group).flatMap((keyword) => thingButtons(board, keyword)),
      ),
    ),
  ];
}

export function nameOf(keyword: string, { choice }: Values): string {
  const name = (choice ?? keyword).replace("-", " ");
  return name === "ufo" ? "UFO" : name.charAt(0).toUpperCase() + name.slice(1);
}

function section(name: string, buttons: readonly HTMLElement[]): HTMLElement {
  return element(
    "div",
    { class: "group", role: "group", "aria-label": name },
    element("h2", { class: "small" }, name),
    div("row", ...buttons),
  );
}

function materialButton(board: Board, { material, name, help }: (typeof MATERIALS)[number]): HTMLElement {
  const block = { width: 3, height: 3, tiles: Uint8Array.of(0, 0, 0, 0, TILE.surface, 0, 0, 0, 0) };
  const paint = (painter: Painter): void => {
    painter.origin = { x: TILE_SIZE - 2, y: TILE_SIZE - 2 };
    if (material === "ground") drawTerrain(painter, styleOf(board.host.level), block, 0);
    else painter.panel(TILE_SIZE, TILE_SIZE, TILE_SIZE, TILE_SIZE, "steel");
    if (material === "sky" || material === "star")
      painter.rect(TILE_SIZE + 1, TILE_SIZE + 1, 14, 14, "seaDark");
    if (material === "star")
      for (const [w, h] of [
        [7, 1],
        [1, 7],
        [3, 3],
      ] as const)
        painter.rect(24 - w / 2, 24 - h / 2, w, h, "white");
  };
  const picture = board.host.picture(PICTURE_UNIT, PICTURE_UNIT, paint, material !== "ground");

  const node = iconButton(picture, { name, help }, () => {
    const tool = board.tool === "rectangle" || board.tool === "fill" ? board.tool : "paint";
    board.set({ tool, material, thing: undefined, item: undefined, area: undefined });
    board.host.say(node.title);
  });
  board.watch(() => node.setAttribute("aria-pressed", String(!board.thing && board.material === material)));
  return node;
}

/** A keyword with a choice, such as a boss, has a button for each. */
function thingButtons(board: Board, keyword: string): HTMLElement[] {
  const choices = fieldsOf(keyword).flatMap((field) => (field.key === "choice" ? field.choices : []));

  return (choices.length > 0 ? choices : [undefined]).map((choice) => {
    const label = { name: nameOf(keyword, { choice }), help: KINDS[keyword]?.help };
    const node = iconButton(thingPicture(board, keyword, choice), label, () => {
      // A door chosen just after a switch is most likely that switch's door.
      const text = isTied(keyword) && keyword !== "platform" ? board.latestName : undefined;
      board.set({
        tool: "paint",
        thing: { keyword, values: { choice, text } },
        item: undefined,
        area: undefined,
      });
      board.host.say(node.title);
    });
    board.watch(() =>
      node.setAttribute(
        "aria-pressed",
        String(board.thing?.keyword === keyword && board.thing.values.choice === choice),
      ),
    );
    return node;
  });
}

function thingPicture(board: Board, keyword: string, choice: string | undefined): HTMLElement {
  const { run } = board;
  const item = newItem(keyword, { column: 8, row: 0 }, { ...SAMPLE, choice });
  const box = board.boxOf(item);
  const units = Math.ceil((Math.max(box.width, box.height) - 2) / PICTURE_UNIT);
  const side = units * PICTURE_UNIT;

  const paint = (painter: Painter): void => {
    painter.origin = {
      x: Math.round(box.x + (box.width - side) / 2),
      y: Math.round(box.y + (box.height - side) / 2),
    };
    drawItem(painter, item, run);
    // Its streaks are too sparse to show in so small a picture.
    if (keyword === "wind") drawGust(painter, box);
  };
  const picture = board.host.picture(side, side, paint, true);
  picture.classList.toggle("shrunk", units > 2);
  return picture;
}

function drawGust(painter: Painter, { x, y, width, height }: Box): void {
  for (const [row, indent] of [8, 0, 12, 4].entries())
    painter.rect(x + indent, y + ((row + 0.5) * height) / 4, width - 12, 2, "white", 0.8);
}

import { div, element, fill, layer, span } from "#ui/element";
import type { Circle } from "../physics/collider";
import { contains, distance, type Vector } from "../physics/vector";
import { isStageUpright } from "../render/scale";
import { type Control, type ControlScheme, PAUSE } from "./control-scheme";
import { touchLabel } from "./prompts";
import { RESTART } from "./restart";
import { layOutTouch, type TouchLayout } from "./touch-layout";

/** In stage pixels. A control fades while the player is this near to its rim. */
const FADING_DISTANCE = 32;
/** In CSS pixels. A thumb that lands this near to a control meant it. */
const NEAR_MISS = 12;

/** The picture of the touch controls. They go by a stick's name, or a control's id. */
export class TouchOverlay {
  /** CSS pixels to one of the stage's. */
  stageScale = 1;
  private readonly nodes = new Map<string, HTMLElement>();
  private readonly root = layer("touch");
  private layout: TouchLayout | undefined;
  private corner: Vector = { x: 0, y: 0 };

  constructor(
    private readonly scheme: ControlScheme,
    people: number,
    signal: AbortSignal,
  ) {
    const { sticks = [], buttons = [], drag, isSideBySide } = scheme.touch;
    for (const name of sticks)
      this.nodes.set(
        name,
        div(`stick ${name}`, div("knob", touchLabel({ label: scheme.sticks[name] ?? "" }))),
      );
    this.nodes.get("move")?.append(span("drag-hint", "Drag to steer"));
    for (const control of scheme.controls) {
      const isThumb = buttons.includes(control.id);
      if (isThumb || control.id === PAUSE.id || control.id === RESTART.id)
        this.nodes.set(control.id, button(control, isThumb));
    }

    const rails = (people === 2 ? [1, 0] : [0]).map((seat) => div(`rail-${seat}`, "Slide"));
    fill(this.root, ...this.nodes.values(), drag && (isSideBySide || people < 2) && div("rails", ...rails));

    const canvas = layer("stage").querySelector("canvas") as HTMLCanvasElement;
    const watcher = new ResizeObserver(() => this.layOut(canvas));
    watcher.observe(layer("frame"));
    watcher.observe(canvas);
    signal.addEventListener("abort", () => {
      watcher.disconnect();
      fill(this.root);
      this.root.className = "";
    });
  }

  nodeOf(id: string): HTMLElement | undefined {
    return this.nodes.get(id);
  }

  /** Where a control rests, in the window. */
  placeOf(id: string): Circle | undefined {
    const place = this.layout?.places.get(id);
    return place && { x: place.x + this.corner.x, y: place.y + this.corner.y, radius: place.radius };
  }

  /** The control at a point of the window, or all but at it. */
  idAt(point: Vector): string | undefined {
    const miss = (id: string): number => {
      const place = this.placeOf(id);
      return place ? distance(place, point) - place.radius : Infinity;
    };
    return [...this.nodes.keys()].filter((id) => miss(id) < NEAR_MISS).sort((a, b) => miss(a) - miss(b))[0];
  }

  /** The style sheet does the rest. */
  showDragging(isDragging: boolean): void {
    this.root.classList.toggle("dragging", isDragging);
  }

  /** `player` is a point of the stage. */
  fadeOver(player: Vector): void {
    const { layout, stageScale } = this;
    if (!layout) return;

    const at = { x: layout.stage.x + player.x * stageScale, y: layout.stage.y + player.y * stageScale };
    for (const [id, place] of layout.places) {
      const isOver = distance(at, place) < place.radius + FADING_DISTANCE * stageScale;
      this.nodes.get(id)?.classList.toggle("faded", isOver);
    }
  }

  private layOut(canvas: HTMLCanvasElement): void {
    const frame = layer("frame");
    const { x, y, width, height } = frame.getBoundingClientRect();
    const stageScale = canvas.getBoundingClientRect().width / canvas.width;
    const layout = layOutTouch({ width, height, stageScale, isStageTall: isStageUpright() }, this.scheme);
    const { places, stage, card, isRoomy } = layout;

    this.layout = layout;
    this.stageScale = stageScale;
    this.corner = { x, y };
    for (const [id, node] of this.nodes) {
      const place = places.get(id) as Circle;
      setLengths(node, { ...place });
      node.classList.toggle("on-stage", contains(stage, place.x, place.y));
    }
    setLengths(frame, { "card-left": card.x, "card-width": card.width, "card-height": card.height });
    frame.toggleAttribute("data-roomy", isRoomy);
  }
}

function button(control: Control, isThumb: boolean): HTMLElement {
  return element(
    "div",
    {
      class: `${isThumb ? "thumb" : "corner"} touch-${control.id}`,
      role: "button",
      "aria-label": control.label,
    },
    isThumb && touchLabel(control),
  );
}

function setLengths(node: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, value] of Object.entries(lengths)) node.style.setProperty(`--${name}`, `${value}px`);
}

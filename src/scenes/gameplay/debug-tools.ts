import type { ActionQueue } from "#engine/input/action-queue";
import { stagePoint } from "#engine/input/keys-and-mouse";
import type { Aids } from "#engine/model/actions";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { lerp, type Vector } from "#engine/physics/vector";
import { drawDebugView } from "#engine/render/debug-view";
import type { Painter } from "#engine/render/painter";
import type { Match } from "#games/match";
import { element, fill } from "#ui/element";
import { keyCap } from "#ui/key-caps";

const DEBUGGED = "Debug tools were used";
const SLOW_MOTION = 0.25;
/** How much of each frame's time goes into the figures shown, which would otherwise flicker. */
const SMOOTHING = 0.05;

interface Switches {
  view: boolean;
  frozen: boolean;
  slow: boolean;
  clickPlaces: boolean;
}

interface Tool {
  readonly key: string;
  readonly label: string;
  readonly isOn?: boolean;
  act(): void;
}

/** The switches outlast a pause, and end with their game. */
const switchesOf: WeakMap<Match, Switches> = new WeakMap();

/** The debug view, and the level designer's tools that come with it. Using a tool makes the run unranked. */
export class DebugTools {
  private readonly switches: Switches;
  private readonly bar: HTMLElement = element("div", {
    class: "debug-bar",
    role: "toolbar",
    "aria-label": "Debug",
  });
  private readonly aids: Aids;
  private cursor: Vector = { x: 0, y: 0 };
  private stepsAsked = 0;
  private frameBegan = 0;
  private times = { frameMs: 0, workMs: 0 };

  constructor(
    private readonly match: Match,
    private readonly queue: ActionQueue,
    screen: HTMLElement,
    signal: AbortSignal,
  ) {
    const view = match.request.debug ?? false;
    this.switches = switchesOf.get(match) ?? { view, frozen: false, slow: false, clickPlaces: true };
    switchesOf.set(match, this.switches);
    this.aids = { ...match.model.state.aids };

    screen.append(this.bar);
    this.showBar();
    addEventListener("keydown", (event) => this.takeKey(event), { signal });
    addEventListener("mousedown", (event) => this.takeClick(event), { signal, capture: true });
    addEventListener("mousemove", (event) => Object.assign(this.cursor, stagePoint(event)), { signal });
  }

  get isOn(): boolean {
    return this.switches.view;
  }

  /** How much of a frame's time the game gets. */
  pace(ms: number): number {
    const { view, frozen, slow } = this.switches;
    if (!view) return ms;

    this.frameBegan = performance.now();
    if (!frozen) return slow ? ms * SLOW_MOTION : ms;

    const steps = this.stepsAsked;
    this.stepsAsked = 0;
    return (steps * 1000) / TICKS_PER_SECOND;
  }

  paint(painter: Painter, frameMs: number): void {
    if (!this.isOn) return;

    this.times = {
      frameMs: lerp(this.times.frameMs || frameMs, frameMs, SMOOTHING),
      workMs: lerp(this.times.workMs, performance.now() - (this.frameBegan || performance.now()), SMOOTHING),
    };
    drawDebugView(painter, this.match.model, {
      camera: this.match.camera,
      cursor: this.cursor,
      ...this.times,
    });
  }

  private tools(): Tool[] {
    const { switches, aids } = this;
    const flip = (key: string, label: string, name: keyof Switches): Tool => ({
      key,
      label,
      isOn: switches[name],
      act(): void {
        switches[name] = !switches[name];
      },
    });
    const aid = (key: string, label: string, name: keyof Aids): Tool => ({
      key,
      label,
      isOn: aids[name],
      act: (): void => {
        aids[name] = !aids[name];
        this.queue.push({ type: "aid", aid: name, on: aids[name] });
      },
    });
    const step = (): void => {
      this.stepsAsked += Number(switches.frozen);
      switches.frozen = true;
    };

    const time = [
      flip("5", "Freeze", "frozen"),
      { key: "6", label: "Step", act: step },
      flip("7", "Slow", "slow"),
    ];
    if (this.match.original) return time;
    return [
      ...time,
      aid("8", "Invulnerable", "invulnerable"),
      aid("9", "Stop serpent", "chaserStopped"),
      flip("0", "Click places", "clickPlaces"),
    ];
  }

  private use(tool: Tool): void {
    if (tool.key !== "0") this.match.stopStoring(DEBUGGED);
    tool.act();
    this.showBar();
  }

  private showBar(): void {
    const toolButton = (tool: Tool): HTMLElement =>
      element(
        "button",
        {
          type: "button",
          tabindex: -1,
          "aria-pressed": tool.isOn?.toString(),
          onclick: (): void => this.use(tool),
        },
        keyCap(tool.key),
        tool.label,
      );
    this.bar.hidden = !this.isOn;
    fill(this.bar, ...(this.isOn ? this.tools().map(toolButton) : []));
  }

  private takeKey({ code, repeat }: KeyboardEvent): void {
    const tool = this.isOn ? this.tools().find(({ key }) => code === `Digit${key}`) : undefined;
    if (tool && (!repeat || tool.isOn === undefined)) this.use(tool);
    if (code !== "Backquote" || repeat) return;

    this.switches.view = !this.isOn;
    this.showBar();
  }

  private takeClick(event: MouseEvent): void {
    const isPlacing = this.isOn && this.switches.clickPlaces && event.button === 0 && !this.match.original;
    if (!isPlacing || (event.target as Element).closest("button")) return;

    const { x, y } = stagePoint(event);
    const { camera } = this.match;
    event.stopPropagation();
    this.match.stopStoring(DEBUGGED);
    this.queue.push({ type: "place", x: Math.round(camera.x + x), y: Math.round(camera.y + y) });
    this.stepsAsked += Number(this.switches.frozen);
  }
}

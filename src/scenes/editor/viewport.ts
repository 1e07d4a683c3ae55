import type Phaser from "phaser";
import type { EditorView, Workbench } from "#engine/editor/game-editor";
import { leastBy } from "#engine/model/least-by";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { clamp, type Vector } from "#engine/physics/vector";
import type { PaintLayer } from "#engine/render/paint-layer";
import { element, layer } from "#ui/element";

/** The screen's pixels to one of the world's. Whole numbers keep the art crisp. */
const SCALES: readonly number[] = [0.5, 1, 2, 3, 4, 6, 8, 12, 16];
/** In CSS pixels to one of the world's. */
const LEAST_ZOOM = 0.3;
/** Zooming in leaves at least so many of the world's pixels in view each way. */
const LEAST_IN_VIEW = 110;
/** Zooming out makes the canvas larger, so it stops at this width. */
const WIDEST_CANVAS = 2600;
/** A board is shown at a whole scale if that is at least this fraction of the one that just fits. */
const NEAR_FIT = 0.8;

/**
 * The editor's window on the world. Phaser's canvas is laid under a hole in the HTML, with one of its pixels for
 * each of the world's: its size is the zoom, and the scene's camera is the scroll.
 */
export class Viewport implements EditorView {
  readonly node: HTMLElement = element("div", {
    class: "editor-view",
    tabindex: 0,
    role: "application",
    "aria-label": "The level. The arrow keys move the cursor, and Enter uses the tool.",
    "data-first": true,
  });
  x = 0;
  y = 0;
  width: number = STAGE_WIDTH;
  height: number = STAGE_HEIGHT;
  zoom = 1;
  cursor: Vector | undefined;
  private bench: Workbench | undefined;
  private hole = new DOMRect();
  /** Until the designer zooms, the zoom follows the size of the window. */
  private isZoomChosen = false;
  private isAtHome = true;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly picture: PaintLayer,
    signal: AbortSignal,
  ) {
    const observer = new ResizeObserver(() => this.layOut());
    observer.observe(this.node);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.giveStageBack();
    });
  }

  show(bench: Workbench): void {
    this.bench = bench;
    this.cursor = undefined;
    this.isZoomChosen = false;
    this.isAtHome = true;
    this.layOut();
  }

  /** Takes the canvas, unless the hole is hidden. */
  layOut(): void {
    const hole = this.node.getBoundingClientRect();
    if (!this.bench || hole.width === 0 || hole.height === 0) return;

    this.hole = hole;
    const bottom = this.y + this.height;
    this.resize(this.isZoomChosen ? this.zoom : this.usualZoom(this.bench));
    const home = this.isAtHome && this.bench.home?.();
    if (home) this.scrollTo(home.x - this.width / 2, home.y - this.height * 0.65);
    else this.scrollTo(this.x, bottom - this.height);
  }

  giveStageBack(): void {
    layer("stage").classList.remove("under-editor");
    this.scene.scale.setGameSize(STAGE_WIDTH, STAGE_HEIGHT);
    this.scene.cameras.main?.setSize(STAGE_WIDTH, STAGE_HEIGHT).setScroll(0, 0);
  }

  /** The point of the world under a point of the window. */
  pointAt({ x, y }: Vector): Vector {
    return {
      x: Math.round(this.x) + (x - this.hole.left) / this.zoom,
      y: Math.round(this.y) + (y - this.hole.top) / this.zoom,
    };
  }

  centreOn({ x, y }: Vector): void {
    this.panBy(x - this.width / 2 - this.x, y - this.height / 2 - this.y);
  }

  panBy(across: number, down: number): void {
    this.isAtHome = false;
    this.scrollTo(this.x + across, this.y + down);
  }

  /** One step in (1) or out (-1), keeping a point of the world in its place. */
  zoomBy(step: number, about: Vector = this.middle): void {
    const beyond = this.zooms().filter((zoom) => (zoom - this.zoom) * step > 0.01);
    const zoom = step > 0 ? beyond[0] : beyond.at(-1);
    if (!zoom) return;

    const ratio = this.zoom / zoom;
    this.isZoomChosen = true;
    this.resize(zoom);
    this.panBy((about.x - this.x) * (1 - ratio), (about.y - this.y) * (1 - ratio));
  }

  get middle(): Vector {
    return { x: this.x + this.width / 2, y: this.y + this.height / 2 };
  }

  private zooms(): number[] {
    const least = Math.max(LEAST_ZOOM, this.hole.width / WIDEST_CANVAS);
    const most = Math.min(this.hole.width, this.hole.height) / LEAST_IN_VIEW;
    const usual = this.usualZoom(this.bench as Workbench);
    const steps = SCALES.map((scale) => scale / devicePixelRatio);
    return [usual, ...steps.filter((zoom) => zoom >= least && zoom <= most)].sort((a, b) => a - b);
  }

  private usualZoom(bench: Workbench): number {
    const { width, height } = this.hole;
    if (bench.home) {
      const wanted = Math.max(1, Math.min(height / STAGE_HEIGHT, (2 * width) / STAGE_WIDTH));
      const misfit = (scale: number): number => Math.abs(Math.log(scale / devicePixelRatio / wanted));
      return (leastBy(SCALES, misfit) ?? 1) / devicePixelRatio;
    }
    const bounds = bench.bounds();
    const fitting = Math.min(width / bounds.width, height / bounds.height);
    const whole = Math.floor(fitting * devicePixelRatio) / devicePixelRatio;
    return Math.max(width / WIDEST_CANVAS, whole >= fitting * NEAR_FIT ? whole : fitting);
  }

  private resize(zoom: number): void {
    const { hole, scene } = this;
    this.zoom = zoom;
    this.width = hole.width / zoom;
    this.height = hole.height / zoom;

    const stage = layer("stage");
    const corner = stage.getBoundingClientRect();
    const width = Math.ceil(this.width);
    const height = Math.ceil(this.height);
    const place = {
      left: hole.left - corner.left,
      top: hole.top - corner.top,
      width: width * zoom,
      height: height * zoom,
    };
    for (const [side, length] of Object.entries(place))
      stage.style.setProperty(`--canvas-${side}`, `${length}px`);
    stage.style.setProperty("--canvas-rendering", zoom * devicePixelRatio < 1 ? "auto" : "pixelated");
    stage.classList.add("under-editor");

    if (scene.scale.width !== width || scene.scale.height !== height) scene.scale.setGameSize(width, height);
    scene.cameras.main.setSize(width, height).setOrigin(0);
    this.picture.resize(width, height);
  }

  /** A world that is smaller than the view is centred in it; a landscape keeps to the bottom left. */
  private scrollTo(x: number, y: number): void {
    const bench = this.bench as Workbench;
    const bounds = bench.bounds();
    const confine = (wish: number, start: number, spare: number, lean: number): number =>
      spare < 0 ? start + spare * (bench.home ? lean : 0.5) : clamp(wish, start, start + spare);

    this.x = confine(x, bounds.x, bounds.width - this.width, 0);
    this.y = confine(y, bounds.y, bounds.height - this.height, 1);
    this.scene.cameras.main.setScroll(Math.round(this.x), Math.round(this.y));
  }
}

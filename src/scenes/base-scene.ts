import Phaser from "phaser";
import { MenuInput, type Shortcuts } from "#engine/input/menu-input";
import type { Painter } from "#engine/render/painter";
import { drawBackdrop } from "#engine/render/scenery/backdrops";
import { type Paint, paintCanvas, type Renderer } from "#engine/render/stage";
import type { Match } from "#games/match";
import type { StartRequest } from "#games/start-request";
import { onCommand, onFeedback } from "#ui/commands";
import { type Child, element, fill, layer } from "#ui/element";
import { focusFirst, runCommand } from "#ui/focus";
import { followMouse } from "#ui/mouse";
import type { SceneController } from "./controller";
import type { Services } from "./services";
import type { Report, SceneName } from "./transitions";

/** After a stall the game skips ahead by at most this much, instead of racing to catch up. */
const LONGEST_FRAME_MS = 100;
const PICTURES_MS = 8;

export interface Screen {
  /** For screen readers. */
  readonly label: string;
  readonly className: string;
  readonly content: readonly Child[];
  /** What Esc and the pad's B do. */
  readonly back?: () => void;
  readonly shortcuts?: Shortcuts;
}

/** What the nine scenes have in common: a painted backdrop, HTML over it, and nothing left behind. */
export abstract class BaseScene extends Phaser.Scene {
  protected services!: Services;
  /** Seconds since the scene opened. */
  protected seconds = 0;
  protected menuInput: MenuInput | undefined;
  /** It has reported, and is about to close. */
  protected isLeaving = false;
  private controller!: SceneController;
  private life = new AbortController();
  private readonly pictures = new Map<HTMLCanvasElement, Paint>();

  constructor(readonly name: SceneName) {
    // Input, time and loading are the arcade's own, so the scene needs none of Phaser's plugins for them.
    super({ key: name, plugins: [] });
  }

  connect(services: Services, controller: SceneController): void {
    this.services = services;
    this.controller = controller;
  }

  create(): void {
    this.life = new AbortController();
    this.seconds = 0;
    this.isLeaving = false;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.close());

    // The stage paints the whole picture, so Phaser has no cameras or display list to go through.
    this.sys.setVisible(false);
    this.game.events.on(Phaser.Core.Events.PRE_RENDER, this.draw);
    this.controller.guard(() => this.open());
  }

  override update(): void {
    const ms = Math.min(this.game.loop.rawDelta, LONGEST_FRAME_MS);
    this.seconds += ms / 1000;

    this.controller.guard(() => {
      this.frame(ms);
      this.services.audio.music(this.music());
      this.paintPictures();
    });
  }

  /** What the browser's Back does: the same as Esc. */
  stepBack(): void {
    runCommand(layer("screens").firstElementChild as HTMLElement, "back");
  }

  protected abstract open(): void;

  protected frame(ms: number): void {
    this.menuInput?.update(ms);
  }

  protected paint(painter: Painter): void {
    const { match } = this.services;
    if (match && this.name === "Options") {
      this.services.paintMatch(painter, match, false);
      painter.fill("0", 0.55);
    } else drawBackdrop(painter, "farside", { x: 0, y: 0 }, this.game.loop.time / 1000);
  }

  protected music(): string | null {
    return "menu";
  }

  /** Aborts when the scene closes. Every listener that a scene adds hangs on it. */
  protected get signal(): AbortSignal {
    return this.life.signal;
  }

  /** For the scenes that the table only reaches with a game under way. */
  protected get match(): Match {
    return this.services.match as Match;
  }

  /** Tells the controller what happened, once the work in hand is done. Only the first report counts. */
  protected report(report: Report, sound?: string): void {
    const { signal } = this;
    if (this.isLeaving) return;
    this.isLeaving = true;
    queueMicrotask(() => {
      if (signal.aborted) return;
      this.controller.take(report);
      if (sound) this.services.audio.play(sound);
    });
  }

  protected begin(request: StartRequest): void {
    if (this.isLeaving) return;
    this.services.begin(request);
    this.report("play", "common.start");
  }

  /** Carries on with a won game that allows it. */
  protected goOn(): void {
    this.match.goOn();
    this.report("play", "common.start");
  }

  protected mount({ label, className, content, back, shortcuts = {} }: Screen): HTMLElement {
    const screen = element("section", { class: `screen ${className}`, "aria-label": label }, ...content);
    fill(layer("screens"), screen);

    followMouse(screen);
    onFeedback(screen, (feedback, pitch) => this.services.audio.play(`common.${feedback}`, { pitch }));
    onCommand(screen, (command) => {
      if (command === "back") back?.();
      return command === "back";
    });
    this.menuInput = new MenuInput(screen, this.services.gamepads, shortcuts, this.signal);
    focusFirst(screen);
    return screen;
  }

  /** A small canvas among the HTML, painted every frame for as long as it is on the page. */
  protected picture(width: number, height: number, paint: Paint): HTMLCanvasElement {
    const canvas = element("canvas", { class: "picture", width, height, "aria-hidden": "true" });
    this.pictures.set(canvas, paint);
    return canvas;
  }

  /** A sprite as a picture, its frames turning. */
  protected spritePicture(sheet: string): HTMLCanvasElement {
    const { width, height } = this.services.atlas.get(sheet);
    return this.picture(width, height, (painter) => painter.tile(sheet, 0, 0, { frame: this.seconds * 4 }));
  }

  private readonly draw = (renderer: Renderer): void =>
    this.controller.guard(() => this.services.stage.draw(renderer, (painter) => this.paint(painter)));

  private paintPictures(): void {
    if (this.pictures.size === 0) return;
    const began = performance.now();

    for (const [canvas, paint] of this.pictures) {
      // A picture's first painting can be slow. Those after it wait for a later frame, so that none stalls.
      if (performance.now() - began > PICTURES_MS) break;
      if (canvas.isConnected)
        paintCanvas(canvas.getContext("2d") as CanvasRenderingContext2D, this.services.atlas, paint);
      else this.pictures.delete(canvas);
    }
  }

  private close(): void {
    this.game.events.off(Phaser.Core.Events.PRE_RENDER, this.draw);
    this.life.abort();
    this.menuInput = undefined;
    this.pictures.clear();
    fill(layer("screens"));
  }
}

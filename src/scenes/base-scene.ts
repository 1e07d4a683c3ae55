import Phaser from "phaser";
import { RGB } from "#engine/art/palette";
import { MenuInput, type Shortcuts } from "#engine/input/menu-input";
import { STAGE_WIDTH } from "#engine/model/units";
import { CanvasPictures } from "#engine/render/canvas-pictures";
import type { MatchView } from "#engine/render/match-view";
import { PaintLayer } from "#engine/render/paint-layer";
import type { Paint, Painter } from "#engine/render/painter";
import { TALLEST_STAGE } from "#engine/render/scale";
import { drawBackdrop } from "#engine/render/scenery/backdrops";
import type { Match } from "#games/match";
import type { StartRequest } from "#games/start-request";
import { onCommand, onFeedback } from "#ui/commands";
import { type Child, element, fill, layer } from "#ui/element";
import { focusFirst, runCommand } from "#ui/focus";
import { followMouse } from "#ui/mouse";
import type { SceneController } from "./controller";
import type { EditRequest } from "./editor/edit-request";
import type { Services } from "./services";
import type { Report, SceneName } from "./transitions";

/** After a stall the game skips ahead by at most this much, instead of racing to catch up. */
const LONGEST_FRAME_MS = 100;

export interface Screen {
  /** For screen readers. */
  readonly label: string;
  readonly className: string;
  readonly content: readonly Child[];
  /** What Esc and the pad's B do. */
  readonly back?: () => void;
  readonly shortcuts?: Shortcuts;
  /** The mouse moves the focus only by a click. */
  readonly keepsFocus?: boolean;
}

/** What the scenes have in common: a painted backdrop, HTML over it, and nothing left behind. */
export abstract class BaseScene extends Phaser.Scene {
  protected services!: Services;
  /** Seconds since the scene opened. */
  protected seconds = 0;
  protected menuInput: MenuInput | undefined;
  /** It has reported, and is about to close. */
  protected isLeaving = false;
  private controller!: SceneController;
  private life = new AbortController();
  private pictures!: CanvasPictures;
  /** False once the scene shows a match, or lies over one. */
  private hasBackdrop = true;

  constructor(readonly name: SceneName) {
    super(name);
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

    this.createPicture();
    this.controller.guard(() => this.open());
  }

  override update(): void {
    const ms = Math.min(this.game.loop.rawDelta, LONGEST_FRAME_MS);
    this.seconds += ms / 1000;
    if (this.name === "Gameplay") this.services.lightBudget.noteFrame(ms);

    this.controller.guard(() => {
      this.frame(ms);
      this.services.audio.music(this.music());
      this.pictures.update();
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

  /** Draws under the scene's game objects, whenever Phaser renders it. */
  protected paint(painter: Painter): void {
    if (this.hasBackdrop) drawBackdrop(painter, "farside", { x: 0, y: 0 }, this.game.loop.time / 1000);
  }

  /** Shows the current match in place of the backdrop. */
  protected showMatch({ hud }: { hud: boolean }): MatchView {
    this.hasBackdrop = false;
    return this.services.showMatch(this, this.match, hud);
  }

  /** Darkens the match, whether this scene shows it or one under it does, over `ms`. */
  protected dim(ms = 0): void {
    const shade = this.add.rectangle(0, 0, STAGE_WIDTH, TALLEST_STAGE, RGB.black, 0.55).setOrigin(0);
    if (ms > 0) this.tweens.add({ targets: shade.setAlpha(0), alpha: 1, duration: ms });
    this.hasBackdrop = false;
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

  protected edit(request: EditRequest): void {
    this.services.editing = request;
    this.report("edit", "common.select");
  }

  /** Carries on with a won game that allows it. */
  protected goOn(): void {
    this.match.goOn();
    this.report("play", "common.start");
  }

  protected mount({ label, className, content, back, shortcuts = {}, keepsFocus }: Screen): HTMLElement {
    const screen = element("section", { class: `screen ${className}`, "aria-label": label }, ...content);
    fill(layer("screens"), screen);

    if (!keepsFocus) followMouse(screen);
    onFeedback(screen, (feedback, pitch) => this.services.audio.play(`common.${feedback}`, { pitch }));
    onCommand(screen, (command) => {
      if (command === "back") back?.();
      return command === "back";
    });
    this.menuInput = new MenuInput(screen, this.services.gamepads, shortcuts, this.signal);
    focusFirst(screen);
    return screen;
  }

  /** A small canvas among the HTML, painted every frame for as long as it is on the page, or once if still. */
  protected picture(width: number, height: number, paint: Paint, isStill = false): HTMLCanvasElement {
    const canvas = element("canvas", { class: "picture", width, height, "aria-hidden": "true" });
    this.pictures.add(canvas, paint, isStill);
    return canvas;
  }

  /** A sprite as a picture, its frames turning. */
  protected spritePicture(sheet: string): HTMLCanvasElement {
    const { width, height } = this.services.atlas.get(sheet);
    return this.picture(width, height, (painter) => painter.tile(sheet, 0, 0, { frame: this.seconds * 4 }));
  }

  private createPicture(): void {
    this.hasBackdrop = true;
    this.pictures ??= new CanvasPictures(this);
    // On Canvas, Phaser's rounding stretches every image by half a pixel.
    this.cameras.main.setRoundPixels(this.renderer.type === Phaser.WEBGL);
    this.add.existing(new PaintLayer(this, (painter) => this.paint(painter)).setDepth(-1));
    this.scene.bringToTop();
    if (this.name === "Options" && this.scene.isPaused("Gameplay")) this.dim();
  }

  private close(): void {
    this.life.abort();
    this.menuInput = undefined;
    this.pictures.clear();
    fill(layer("screens"));
  }
}

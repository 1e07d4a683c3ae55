import type Phaser from "phaser";
import type { EditorHost, Verdict, Workbench } from "#engine/editor/game-editor";
import { iconButton } from "#engine/editor/icons";
import type { FileError, TextFile } from "#engine/formats/errors";
import type { LevelFiles } from "#engine/formats/level-format";
import { ORIGIN, type Vector } from "#engine/physics/vector";
import { PaintLayer } from "#engine/render/paint-layer";
import type { Painter } from "#engine/render/painter";
import { div, element, fill } from "#ui/element";
import { notify } from "#ui/notices";
import { Dialogs } from "./dialogs";
import type { Draft } from "./draft";
import { ICONS } from "./frame-icons";
import { Gestures } from "./gestures";
import { StatusBar } from "./status-bar";
import { TextPane } from "./text-pane";
import { Viewport } from "./viewport";

/** What the workspace needs of the scene. */
interface Surroundings extends Pick<EditorHost, "sound" | "picture" | "sizeOf"> {
  readonly scene: Phaser.Scene;
  readonly signal: AbortSignal;
  /** The draft's files have changed. */
  changed(): void;
}

/** The picture, the text and a game's tools around one draft, kept in step. It is that game's `EditorHost`. */
export class Workspace implements EditorHost {
  draft!: Draft;
  bench!: Workbench;
  readonly node: HTMLElement = div("editor-desk");
  readonly dialogs: Dialogs = new Dialogs(this.node);
  readonly status: StatusBar = new StatusBar(() => this.showCause());
  readonly layer: PaintLayer;
  readonly view: Viewport;
  readonly gestures: Gestures;
  readonly text: TextPane;
  readonly sound: EditorHost["sound"];
  readonly picture: EditorHost["picture"];
  readonly sizeOf: EditorHost["sizeOf"];
  private readonly tools = element("div", { class: "editor-tools", role: "toolbar", "aria-label": "Tools" });
  private readonly panel = div("editor-panel");
  private readonly overlay = div("editor-overlay");
  private readonly footer = div("editor-footer");

  constructor(private readonly around: Surroundings) {
    const { scene, signal } = around;
    this.sound = around.sound;
    this.picture = around.picture;
    this.sizeOf = around.sizeOf;
    this.layer = scene.add.existing(new PaintLayer(scene, (painter) => this.paint(painter)));
    this.view = new Viewport(scene, this.layer, signal);
    this.gestures = new Gestures(this.view, () => this.bench);
    this.text = new TextPane(() => this.draft, {
      typed: (files: readonly TextFile[], gesture: unknown): void => this.change(files, gesture),
      pointedAt: (path: string, line: number): void => this.bench.showLine?.(path, line),
    });

    const { tools, panel, view, overlay, footer, text, status } = this;
    fill(this.node, tools, panel, view.node, overlay, footer, text.node, status.node);
    for (const type of ["pointerover", "focusin"]) {
      this.node.addEventListener(type, ({ target }) =>
        status.explain((target as Element).closest<HTMLElement>("[title]")?.title),
      );
    }
  }

  get files(): LevelFiles {
    return this.draft.files;
  }

  get level(): unknown {
    return this.draft.level;
  }

  get errors(): readonly FileError[] {
    return this.draft.errors;
  }

  get warnings(): readonly FileError[] {
    return this.draft.warnings;
  }

  get verdict(): Verdict | undefined {
    return this.draft.verdict;
  }

  get trail(): readonly Vector[] {
    return this.draft.trail;
  }

  open(draft: Draft): void {
    this.gestures.finish();
    this.draft = draft;
    this.say("");
    this.bench = draft.editor.open(this);

    const { tools = [], panel, overlay, footer } = this.bench;
    fill(
      this.tools,
      ...tools,
      iconButton(ICONS.zoomIn, { name: "Zoom in", key: "+" }, () => this.view.zoomBy(1)),
      iconButton(ICONS.zoomOut, { name: "Zoom out", key: "-" }, () => this.view.zoomBy(-1)),
    );
    fill(this.panel, panel);
    fill(this.overlay, overlay);
    fill(this.footer, footer);
    if (draft.errors.length > 0) this.text.setOpen(true);
    this.refresh();
    this.view.show(this.bench);
  }

  change(files: readonly TextFile[], gesture?: unknown): void {
    if (this.draft.change(files, gesture)) this.announceChange();
  }

  changeIfValid(files: readonly TextFile[], gesture?: unknown): boolean {
    const outcome = this.draft.changeIfValid(files, gesture);
    if (outcome === true) this.announceChange();
    if (typeof outcome === "boolean") return true;

    notify(
      this.errors.length > 0
        ? "Mend the error in the text first, or undo it."
        : `Not done: ${outcome.cause}.`,
    );
    this.sound("common.error");
    return false;
  }

  travel(way: "undo" | "redo"): void {
    this.gestures.finish();
    if (!this.draft.travel(way)) return;
    this.sound(`editor.${way}`);
    this.announceChange();
  }

  showLine(path: string, line: number): void {
    this.text.showLine(path, line);
  }

  say(text: string): void {
    this.status.say(text);
  }

  dialog(title: string, ...content: readonly Node[]): () => void {
    return this.dialogs.open(title, content);
  }

  private announceChange(): void {
    this.refresh();
    this.around.changed();
  }

  private refresh(): void {
    this.bench.refresh();
    this.text.refresh();
    this.status.show(this.draft);
  }

  /** Leads to what the status line tells of. */
  private showCause(): void {
    const { errors, warnings, verdict } = this.draft;
    const problem = errors[0] ?? warnings[0];
    const place = verdict?.failedAt ?? verdict?.missed[0];

    if (place) this.view.centreOn(place);
    if (problem) {
      this.text.setOpen(true);
      this.showLine(problem.path, problem.line);
      if (!place) this.bench.showLine?.(problem.path, problem.line);
    }
    if (verdict) notify(verdict.text);
  }

  private paint(painter: Painter): void {
    const time = this.around.scene.game.loop.time / 1000;
    const { origin } = painter;
    painter.origin = ORIGIN;
    painter.fill("black");
    this.bench?.backdrop?.(painter, time);
    painter.origin = origin;
    this.bench?.paint(painter, time);
  }
}

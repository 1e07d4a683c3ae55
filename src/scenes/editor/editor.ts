import * as v from "valibot";
import "./editor.css";
import { iconButton } from "#engine/editor/icons";
import { playBindings } from "#engine/input/control-scheme";
import type { Vector } from "#engine/physics/vector";
import type { Region } from "#engine/render/atlas";
import type { Paint } from "#engine/render/painter";
import { type LevelRecord, myLevels } from "#storage/level-records";
import { type Setting, setting } from "#storage/settings";
import { div, element, fill, span } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { keyCap } from "#ui/key-caps";
import { notify } from "#ui/notices";
import { button } from "#ui/widgets";
import { BaseScene } from "../base-scene";
import { controlsCard } from "../components/controls-card";
import { conflictQuestion } from "../levels/conflict-question";
import type { LevelDocument } from "../levels/level-document";
import { editRequest, playRequest } from "../levels/own-levels";
import { sharePanel } from "../levels/share-panel";
import type { EditRequest } from "./edit-request";
import { ICONS } from "./frame-icons";
import { listenForKeys } from "./key-commands";
import { levelList } from "./level-list";
import { LevelTester } from "./level-tester";
import { openDraft } from "./open-draft";
import { TopBar } from "./top-bar";
import { Trial } from "./trial";
import { Workspace } from "./workspace";

/** The ids of the games whose hints have been shown, parted by spaces. */
const HINTS_SEEN: Setting<string> = setting("editor-hints-seen", v.string(), "");
const FRAME_HINTS: readonly string[] = [
  "Play tries the level at once. So does P, which also comes back.",
  "The autopilot tests every change. Undo has no limit, and your work saves itself.",
];

/** The frame of every game's level editor. It wires the parts together, and holds no rule of any game. */
export class Editor extends BaseScene {
  private workspace!: Workspace;
  private bar!: TopBar;
  private screen!: HTMLElement;
  private readonly trialLayer = div("editor-trial");
  private readonly conflictLayer = div("editor-conflict");
  private stored!: LevelDocument;
  private tester!: LevelTester;
  /** Aborts when another level is opened, and when the scene closes. */
  private levelLife = new AbortController();
  private trial: Trial | undefined;
  private hasTried = false;

  constructor() {
    super("Editor");
  }

  protected open(): void {
    const { services, signal } = this;
    services.match = null;
    this.hasTried = false;
    this.workspace = new Workspace({
      scene: this,
      signal,
      sound: (name: string, pitch = 1): void => services.audio.play(name, { pitch }),
      picture: (width: number, height: number, paint: Paint, isStill?: boolean): HTMLCanvasElement =>
        this.picture(width, height, paint, isStill),
      sizeOf: (sheet: string): Region => services.atlas.get(sheet),
      changed: (): void => this.followChange(),
    });
    const { workspace } = this;

    this.bar = new TopBar({
      back: (): void => this.quit(),
      levels: (): void => this.showLevels(),
      undo: (): void => workspace.travel("undo"),
      redo: (): void => workspace.travel("redo"),
      text: (): void => this.toggleText(),
      save: (): void => this.save(),
      share: (): void => this.share(),
      play: (): void => this.toggleTrial(),
    });
    workspace.node.prepend(this.bar.node);

    this.screen = this.mount({
      label: "Editor",
      className: "editor",
      content: [workspace.node, workspace.dialogs.node, this.conflictLayer, this.trialLayer],
      back: (): void => this.back(),
      keepsFocus: true,
      shortcuts: {
        PadStart: (): void => this.toggleTrial(workspace.view.cursor),
        PadLB: (): void => workspace.travel("undo"),
        PadRB: (): void => workspace.travel("redo"),
        PadY: (): void => this.switchFocus(),
      },
    });
    listenForKeys(() => this.keys(), signal);
    this.tester = new LevelTester(({ progress, warnings }) => {
      workspace.status.show(workspace.draft, progress);
      if (warnings) workspace.text.showProblems();
    }, signal);
    signal.addEventListener("abort", () => {
      this.endTrial();
      workspace.gestures.finish();
      this.levelLife.abort();
    });
    this.show(services.editing as EditRequest);
  }

  protected override frame(ms: number): void {
    if (this.trial) {
      this.menuInput?.skip();
      this.trial.frame(ms);
    } else {
      super.frame(ms);
      this.workspace.gestures.update(ms);
    }
  }

  /** The workspace and the trial draw themselves. */
  protected override paint(): void {}

  protected override music(): string | null {
    return this.trial?.music ?? null;
  }

  private keys(): Readonly<Record<string, () => void>> {
    const { workspace } = this;
    const { view } = workspace;
    const tryLevel = (): void => this.toggleTrial(view.cursor);
    const zoom = (step: number) => (): void => view.zoomBy(step, view.cursor);
    const history = {
      "ctrl+z": (): void => workspace.travel("undo"),
      "ctrl+y": (): void => workspace.travel("redo"),
      "ctrl+shift+z": (): void => workspace.travel("redo"),
    };

    if (this.trial) return { p: tryLevel, "ctrl+enter": tryLevel };
    if (workspace.dialogs.isOpen) return {};
    return {
      ...workspace.bench.keys,
      ...history,
      p: tryLevel,
      "ctrl+enter": tryLevel,
      t: (): void => this.toggleText(),
      "ctrl+s": (): void => this.save(),
      "+": zoom(1),
      "=": zoom(1),
      "-": zoom(-1),
      "?": (): void => this.showHints(),
    };
  }

  private show(request: EditRequest): void {
    const { services, workspace } = this;
    this.levelLife.abort();
    this.levelLife = new AbortController();
    const { stored, draft } = openDraft(request, services, this.levelLife.signal);
    this.stored = stored;
    stored.onChange((isFromOutside) => {
      if (isFromOutside) workspace.change(stored.files);
      this.showBar();
    });
    fill(this.conflictLayer, conflictQuestion(stored));

    workspace.dialogs.close();
    workspace.open(draft);
    workspace.view.node.focus({ preventScroll: true });
    this.tester.test(draft);
    this.showBar();

    const seen = services.profile.get(HINTS_SEEN);
    if (seen.split(" ").includes(draft.game.id)) return;
    services.set(HINTS_SEEN, `${seen} ${draft.game.id}`.trim());
    this.showHints();
  }

  private followChange(): void {
    const { draft } = this.workspace;
    if (draft.files !== this.stored.files) this.stored.update(draft.files);
    this.tester.test(draft);
  }

  private showBar(): void {
    this.bar.show(this.workspace, this.stored.name, this.stored.status);
  }

  private save(): void {
    this.services.audio.play("common.saved");
    void this.stored.save();
  }

  private share(): void {
    const { services, workspace } = this;
    const record = this.stored.keep();
    const panel = sharePanel(services, record, () => workspace.dialogs.close());
    const race = button("Set the time to beat", () => this.begin(playRequest(services, record)));
    if (workspace.errors.length === 0) panel.querySelector(".offer")?.after(race);
    workspace.dialogs.show(panel);
    this.showBar();
  }

  private showHints(): void {
    const { draft, dialogs } = this.workspace;
    const hints = [...draft.editor.hints, ...FRAME_HINTS].map((hint) => element("li", {}, hint));
    dialogs.open("Make a level", [element("ul", {}, ...hints)], "Got it");
  }

  private showLevels(): void {
    const { draft, dialogs } = this.workspace;
    const list = levelList(draft.game, myLevels(this.services.profile), {
      open: (request: EditRequest): void => this.show(request),
      openOwn: (level: LevelRecord): void => this.show(editRequest(level, this.services)),
      hints: (): void => this.showHints(),
      quit: (): void => this.quit(),
    });
    dialogs.open("Levels", [list]);
  }

  private toggleText(): void {
    const { workspace } = this;
    workspace.text.setOpen(!workspace.text.isOpen);
    this.services.audio.play("common.change");
    this.showBar();
  }

  /** For a pad, whose arrows move the cursor for as long as the picture has the focus. */
  private switchFocus(): void {
    const { view, bench, dialogs } = this.workspace;
    if (dialogs.isOpen) return;
    if (document.activeElement === view.node) focusFirst(bench.panel);
    else view.node.focus();
  }

  private toggleTrial(from?: Vector): void {
    const { workspace, services, screen } = this;
    const { draft, bench } = workspace;
    if (this.trial) {
      this.returnFromTrial();
      return;
    }
    workspace.gestures.finish();
    workspace.dialogs.close();
    if (draft.errors.length > 0) notify("The text has an error, so this is the level as it last was.");

    screen.classList.add("gameplay");
    workspace.layer.setVisible(false);
    workspace.view.giveStageBack();
    const level = (from && bench.levelToTry?.(from)) ?? draft.level;
    this.trial = new Trial(this, services, draft.game, level, () => this.returnFromTrial(), bench.seed);

    const { match } = this.trial;
    if (from) bench.moveToCursor?.(match.model.state, from);
    const stop = iconButton(ICONS.stop, { name: "Edit", key: "P" }, () => this.returnFromTrial());
    stop.append(span("word", "Edit"), keyCap("P"));
    // Space and the arrows are for the game.
    stop.tabIndex = -1;
    screen.style.setProperty("--card-bottom", `${match.presentation.controlsCardBottom ?? 256}px`);
    screen.style.setProperty("--card-life", "4s");
    fill(this.trialLayer, !this.hasTried && controlsCard(services.schemeOf(match), match), stop);
    this.hasTried = true;
    services.audio.play("common.select");
  }

  private returnFromTrial(): void {
    const { workspace, trial } = this;
    if (!trial) return;
    this.endTrial();
    workspace.draft.trail = trial.trail;
    this.screen.classList.remove("gameplay");
    workspace.layer.setVisible(true);
    workspace.view.layOut();
    workspace.view.node.focus({ preventScroll: true });

    // The tap that ended the try must press nothing here, and hands that are still playing must not draw.
    this.services.devices.isClickStray = true;
    if (trial.match.isOver)
      this.services.devices.guard({ bindings: playBindings(this.services.schemeOf(trial.match)) });
    this.services.audio.play("common.back");
  }

  private endTrial(): void {
    this.trial?.end();
    this.trial = undefined;
  }

  private back(): void {
    const { text, view, bench, dialogs } = this.workspace;
    if (this.trial) this.returnFromTrial();
    else if (dialogs.close()) this.services.audio.play("common.back");
    else if (text.isTyping || document.activeElement instanceof HTMLInputElement) view.node.focus();
    else if (!bench.cancel?.()) this.quit();
  }

  private quit(): void {
    this.report("quit", "common.back");
  }
}

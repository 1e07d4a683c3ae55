import type { Control, ControlScheme, PadButton } from "#engine/input/control-scheme";
import { keyName } from "#engine/input/key-names";
import { takeNextPress } from "#engine/input/next-press";
import { padButtonName } from "#engine/input/prompts";
import { type BindingKind, keyRefusal, leavesPadNoPause, rebind } from "#engine/input/rebind";
import type { Game } from "#games/game";
import { bindingSetting, boundScheme, defaultControls } from "#games/preferences";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import { type Child, div, element, fill, span } from "#ui/element";
import { keepColumns, stopsIn } from "#ui/focus";
import { keyCap } from "#ui/key-caps";
import { button, stepper } from "#ui/widgets";
import { lastGame } from "../last-chosen";
import type { Services } from "../services";

const SLOTS: readonly (readonly [BindingKind, number])[] = [
  ["keys", 0],
  ["keys", 1],
  ["keys", 2],
  ["pad", 0],
  ["pad", 1],
];
/** At the prompt a press of B goes back, as it does everywhere. To bind B, it is held for this long. */
const HOLD_TO_BIND_MS = 700;

interface Slot {
  readonly control: Control;
  readonly kind: BindingKind;
  readonly slot: number;
}

interface Capture extends Slot {
  readonly listening: AbortController;
  /** B has been pressed at this prompt, and is waiting to be let go or held on. */
  isBackPressed?: boolean;
}

/** A grid of every control's keys and pad buttons. Choosing a slot waits for the next press. */
export class ControlsPage {
  private game: Game;
  private scheme!: ControlScheme;
  private capture: Capture | undefined;
  private readonly slots = new WeakMap<Element, Slot>();
  private readonly grid: HTMLElement = div("bindings scrolls");
  private readonly status: HTMLElement = element("p", { class: "outcome", role: "status" });

  constructor(
    private readonly services: Services,
    signal: AbortSignal,
  ) {
    this.game = services.match?.request.game ?? lastGame(services.profile);
    keepColumns(this.grid);
    signal.addEventListener("abort", () => this.capture?.listening.abort());
  }

  content(): Child[] {
    const games = GAMES.map((game) => [game, presentationOf(game).title] as const);
    const choose = (game: Game): void => {
      this.game = game;
      this.show("Choose a slot to change it. Delete, or X on a pad, clears it.");
    };

    choose(this.game);
    return [
      stepper("Game", games, this.game, choose),
      element(
        "div",
        { class: "binding-heads", "aria-hidden": "true" },
        span("", "Keys and mouse"),
        span("", "Pad"),
      ),
      this.grid,
      div(
        "binding-foot",
        this.status,
        button("Reset", () => this.reset()),
      ),
    ];
  }

  /** Call once a frame. Returns true while the pads are being listened to for a binding. */
  listenToPads(): boolean {
    const { capture } = this;
    const { pads } = this.services.gamepads;
    const [pressed] = pads.flatMap((pad) => pad.pressed);
    if (!capture) {
      if (pressed === "X") this.clearFocusedSlot();
      return false;
    }

    if (pressed && capture.kind === "keys") this.show("Nothing changed.");
    else if (pressed === "B") capture.isBackPressed = true;
    else if (pressed) this.bind(capture, pressed);
    else if (capture.isBackPressed) {
      const [since] = pads.flatMap(({ down }) => down.get("B") ?? []);
      if (since === undefined) this.show("Nothing changed.");
      else if (performance.now() - since >= HOLD_TO_BIND_MS) this.bind(capture, "B");
    }
    return true;
  }

  private clearFocusedSlot(): void {
    const slot = this.slots.get(document.activeElement as Element);
    if (slot) this.bind(slot, null);
  }

  /** Draws the grid anew, ends any capture, and keeps the focus on the same slot. */
  private show(message: string): void {
    const focused = stopsIn(this.grid).indexOf(document.activeElement as HTMLElement);
    this.capture?.listening.abort();
    this.capture = undefined;
    this.scheme = boundScheme(this.game, this.services.profile);

    const row = (control: Control): HTMLElement =>
      div(
        "row",
        span("label", this.nameOf(control)),
        ...SLOTS.map(([kind, slot]) => this.slot(control, kind, slot)),
      );
    fill(this.grid, ...this.scheme.controls.map(row));
    stopsIn(this.grid)[focused]?.focus();
    this.status.textContent = message;
  }

  private slot(control: Control, kind: BindingKind, slot: number): HTMLElement {
    const binding = control[kind][slot];
    const name = binding && bindingLabel(kind, binding);
    const label = `${this.nameOf(control)}, ${kind === "pad" ? "pad button" : "key"} ${slot + 1}: ${name ?? "none"}`;

    const node = button(
      name && keyCap(name),
      () => this.listen(node, { control, kind, slot, listening: new AbortController() }),
      { class: `slot ${kind}`, "aria-label": label },
    );
    this.slots.set(node, { control, kind, slot });
    node.addEventListener("keydown", ({ code }) => code === "Delete" && this.clearFocusedSlot());
    return node;
  }

  private listen(node: HTMLElement, capture: Capture): void {
    const { control, kind, listening } = capture;
    this.capture?.listening.abort();
    this.capture = capture;
    node.focus();
    fill(node, span("blink", "Press"));
    this.status.textContent =
      kind === "pad"
        ? `Press a pad button for ${this.nameOf(control)}. B cancels: to use B, hold it.`
        : `Press a key, or click here, for ${this.nameOf(control)}. Delete clears, Esc cancels.`;

    takeNextPress(node, listening.signal, (binding) => {
      const refusal = keyRefusal(binding);
      if (binding === "Delete") this.bind(capture, null);
      else if (binding === "Escape" || kind === "pad") this.show("Nothing changed.");
      else if (refusal) this.show(refusal);
      else this.bind(capture, binding);
    });
  }

  private bind({ control, kind, slot }: Slot, binding: string | null): void {
    const changes = rebind(this.scheme, control, kind, slot, binding);
    if (leavesPadNoPause(changes, kind)) {
      this.services.audio.play("common.error");
      this.show("Nothing changed: a pad needs a button to pause with.");
      return;
    }

    for (const change of changes)
      this.services.set(bindingSetting(this.game, change.control, kind), change.bindings);
    this.services.audio.play("common.saved");

    const list = (bindings: readonly string[]): string =>
      bindings.map((name) => spoken(kind, name)).join(" or ") || "nothing";
    const [own, ...rivals] = changes.map((change) => ({
      name: this.nameOf(change.control),
      now: list(change.bindings),
    }));
    const conflicts = rivals.map(
      ({ name, now }) => `${list([binding ?? ""])} was taken by ${name}, which now has ${now}.`,
    );
    this.show(conflicts.join(" ") || `${own?.name} now has ${own?.now}.`);
  }

  private reset(): void {
    for (const control of defaultControls(this.game)) {
      for (const kind of ["keys", "pad"] as const) {
        const setting = bindingSetting(this.game, control, kind);
        if (String(this.services.profile.get(setting)) !== String(setting.initial))
          this.services.set(setting, setting.initial);
      }
    }
    this.show(`${presentationOf(this.game).title} has its first controls again.`);
  }

  private nameOf({ label, seat }: Control): string {
    const seatName = seat === undefined ? undefined : this.scheme.seatNames?.[seat];
    return seatName ? `${seatName}: ${label}` : label;
  }
}

function bindingLabel(kind: BindingKind, binding: string): string {
  return kind === "pad" ? padButtonName(binding as PadButton) : keyName(binding);
}

/** A binding's name within a sentence, where the font has no arrows. */
function spoken(kind: BindingKind, binding: string): string {
  return kind === "pad"
    ? binding
    : binding.startsWith("Arrow")
      ? binding.slice("Arrow".length)
      : keyName(binding);
}

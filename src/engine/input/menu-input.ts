import type { Command } from "#ui/commands";
import { isTextField, runCommand } from "#ui/focus";
import { padBinding } from "./control-scheme";
import type { Gamepads, Pad } from "./gamepads";

const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 110;
const STICK_PUSH = 0.5;

const COMMAND_OF_KEY: Readonly<Record<string, Command>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  Enter: "select",
  NumpadEnter: "select",
  Space: "select",
  Escape: "back",
};

/** The keys and pad buttons that press a screen's buttons. */
export const SELECT_BINDINGS: readonly string[] = ["Enter", "NumpadEnter", "Space", padBinding("A")];

/** What a text field gives up. It keeps the rest, to type with. */
const KEYS_BEYOND_FIELDS: readonly string[] = ["ArrowUp", "ArrowDown", "Escape"];

/** A screen's own keys by `KeyboardEvent.code`, and its own pad buttons as "Pad" and the button's name. */
export type Shortcuts = Readonly<Record<string, () => void>>;

/** Works a screen from the keyboard and the pads. Only a press made on this screen acts on it. */
export class MenuInput {
  private readonly pressedHere = new Set<string>();
  private direction: Command | undefined;
  /** Endless at first, so that a direction held from the last screen does not repeat on this one. */
  private msToRepeat = Infinity;

  constructor(
    private readonly root: HTMLElement,
    private readonly gamepads: Gamepads,
    private readonly shortcuts: Shortcuts,
    signal: AbortSignal,
  ) {
    this.direction = this.padDirection();
    addEventListener("keydown", (event) => this.takeKey(event), { signal });
  }

  /** Call once a frame, after the pads are polled. */
  update(ms: number): void {
    const direction = this.padDirection();
    this.msToRepeat -= ms;
    if (direction && (direction !== this.direction || this.msToRepeat <= 0)) {
      this.msToRepeat = direction === this.direction ? REPEAT_MS : FIRST_REPEAT_MS;
      runCommand(this.root, direction);
    }
    this.direction = direction;

    for (const button of this.gamepads.pads.flatMap(({ pressed }) => pressed)) {
      const shortcut = this.shortcuts[padBinding(button)];
      if (shortcut) shortcut();
      else if (button === "A" || button === "Start") runCommand(this.root, "select");
      else if (button === "B") runCommand(this.root, "back");
    }
  }

  /** For a frame in which the pads serve something else: what they hold then will not act afterwards. */
  skip(): void {
    this.direction = this.padDirection();
    this.msToRepeat = Infinity;
  }

  private takeKey(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!repeat) this.pressedHere.add(code);
    if (!this.pressedHere.has(code)) {
      event.preventDefault();
      return;
    }

    const isTyping =
      isTextField(document.activeElement) && !KEYS_BEYOND_FIELDS.includes(code) && !/^F\d/.test(code);
    const shortcut = this.shortcuts[code];
    const command = COMMAND_OF_KEY[code];
    if (isTyping || !(shortcut || command)) return;

    event.preventDefault();
    if (repeat && (shortcut || command === "select" || command === "back")) return;
    if (shortcut) shortcut();
    else if (command) runCommand(this.root, command);
  }

  private padDirection(): Command | undefined {
    return this.gamepads.pads.map(directionOf).find(Boolean);
  }
}

function directionOf({ down, move }: Pad): Command | undefined {
  if (down.has("Up") || move.y < -STICK_PUSH) return "up";
  if (down.has("Down") || move.y > STICK_PUSH) return "down";
  if (down.has("Left") || move.x < -STICK_PUSH) return "left";
  if (down.has("Right") || move.x > STICK_PUSH) return "right";
  return undefined;
}

import { type Control, type ControlScheme, PAUSE } from "./control-scheme";

export type BindingKind = "keys" | "pad";

export interface Rebinding {
  readonly control: Control;
  readonly bindings: string[];
}

/**
 * Puts a key or button in one of a control's slots, or with null empties the slot. Returns the control's new
 * bindings and then, if another control had that key, that one's: it gets the slot's old key in exchange,
 * unless it is a cheat, which a player would then set off from habit.
 */
export function rebind(
  scheme: ControlScheme,
  control: Control,
  kind: BindingKind,
  slot: number,
  binding: string | null,
): Rebinding[] {
  const current: readonly string[] = control[kind];
  const old = current[slot];
  const own = [...current.slice(0, slot), ...(binding ? [binding] : []), ...current.slice(slot + 1)];

  const exchanged = (rival: Control): string[] => (old && !rival.isCheat ? [old] : []);
  const rivals = scheme.controls.filter(
    (other) =>
      other !== control && sharesDevice(control, other, kind) && other[kind].some((name) => name === binding),
  );
  return [
    { control, bindings: [...new Set(own)] },
    ...rivals.map((rival) => ({
      control: rival,
      bindings: [...new Set(rival[kind].flatMap((name) => (name === binding ? exchanged(rival) : name)))],
    })),
  ];
}

/** Why a key cannot be bound, if so. */
export function keyRefusal(code: string): string | undefined {
  if (code === "") return "That key cannot be told apart from others.";
  if (code === "Backquote") return "That key is kept for the debug view.";
  if (code.startsWith("Meta")) return "That key is the system's.";
  if (/^(Control|Alt)/.test(code)) return "With other keys, that one would close the tab or leave the page.";
  return undefined;
}

/** Esc always pauses, but a pad has no such button to fall back on. */
export function leavesPadNoPause(changes: readonly Rebinding[], kind: BindingKind): boolean {
  return (
    kind === "pad" &&
    changes.some(({ control, bindings }) => control.id === PAUSE.id && bindings.length === 0)
  );
}

/**
 * The controls with each key or button on only one of them, the first in `byPriority` that has it. Stored bindings
 * can clash with each other after an import, and with a default that a later release added.
 */
export function withoutClashes(controls: readonly Control[], byPriority: readonly Control[]): Control[] {
  const owns = (control: Control, kind: BindingKind, binding: string): boolean =>
    byPriority.find(
      (other) => sharesDevice(control, other, kind) && other[kind].some((name) => name === binding),
    ) === control;

  return controls.map((control) => ({
    ...control,
    keys: control.keys.filter((code) => owns(control, "keys", code)),
    pad: control.pad.filter((button) => owns(control, "pad", button)),
  }));
}

/** Two seats share the keyboard, but each has a pad of its own. Controls that are never in one game share nothing. */
function sharesDevice(a: Control, b: Control, kind: BindingKind): boolean {
  if (a.people && b.people && a.people !== b.people) return false;
  return kind === "keys" || (a.seat ?? 0) === (b.seat ?? 0) || a.id === PAUSE.id || b.id === PAUSE.id;
}

import { type Control, type ControlScheme, PAUSE } from "./control-scheme";

export type BindingKind = "keys" | "pad";

export interface Rebinding {
  readonly control: Control;
  readonly bindings: string[];
}

/**
 * Puts a key or button in one of a control's slots, or with null empties the slot. Returns the control's new
 * bindings and then, if another control had that key, that one's: it gets the slot's old key in exchange.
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

  const rivals = scheme.controls.filter(
    (other) =>
      other !== control && sharesDevice(control, other, kind) && other[kind].some((name) => name === binding),
  );
  return [
    { control, bindings: [...new Set(own)] },
    ...rivals.map((rival) => ({
      control: rival,
      bindings: [...new Set(rival[kind].flatMap((name) => (name === binding ? (old ?? []) : name)))],
    })),
  ];
}

/** Two seats share the keyboard, but each has a pad of its own. */
function sharesDevice(a: Control, b: Control, kind: BindingKind): boolean {
  return kind === "keys" || (a.seat ?? 0) === (b.seat ?? 0) || a.id === PAUSE.id || b.id === PAUSE.id;
}

// The settings that belong to one game: its rows in Options, and its bindings.

import * as v from "valibot";
import {
  type Control,
  type ControlScheme,
  PAD_BUTTONS,
  PAUSE,
  type PadButton,
} from "#engine/input/control-scheme";
import { type BindingKind, withoutClashes } from "#engine/input/rebind";
import type { Options, OptionValue } from "#engine/model/setup";
import type { Profile } from "#storage/profile";
import { DRAG_STEERING, LEFT_HANDED, type Setting, setting, TOUCH_SIZE } from "#storage/settings";
import type { Game } from "./game";
import type { OptionRow } from "./presentation";
import { presentationOf } from "./presentations";

export function optionSetting(game: Game, { id, choices, initial }: OptionRow): Setting<OptionValue> {
  const isChoice = (value: unknown): boolean => choices.some(([choice]) => choice === value);
  return setting(`${game.id}/option/${id}`, v.custom<OptionValue>(isChoice), initial);
}

export function optionRows(game: Game): readonly OptionRow[] {
  return presentationOf(game).options?.rows ?? [];
}

export function chosenOptions(game: Game, profile: Profile): Options {
  return Object.fromEntries(optionRows(game).map((row) => [row.id, profile.get(optionSetting(game, row))]));
}

export function bindingSetting(game: Game, control: Control, kind: BindingKind): Setting<string[]> {
  const schema = v.array(kind === "pad" ? v.picklist<readonly string[]>(PAD_BUTTONS) : v.string());
  const holder = `${control.seat ?? 0}${control.people === 2 ? "-of-2" : ""}`;
  return setting(`${game.id}/${kind}/${holder}/${control.id}`, schema, [...control[kind]]);
}

export function defaultControls(game: Game): Control[] {
  return [...presentationOf(game).controls.controls, PAUSE];
}

/** The game's controls, pausing included, as the player has bound them. */
export function boundScheme(game: Game, profile: Profile): ControlScheme {
  const defaults = defaultControls(game);
  const controls = defaults.map((control): Control => {
    const pad = profile.get(bindingSetting(game, control, "pad")) as PadButton[];
    const keys = profile.get(bindingSetting(game, control, "keys"));
    return { ...control, keys, pad: control === PAUSE && pad.length === 0 ? PAUSE.pad : pad };
  });

  // Pausing comes first, and a key that the player chose outranks a default.
  const chosen = controls.filter(({ keys }, index) => String(keys) !== String(defaults[index]?.keys));
  const byPriority = [...controls.filter(({ id }) => id === PAUSE.id), ...chosen, ...controls];
  const scheme = presentationOf(game).controls;
  const touch = {
    ...scheme.touch,
    dragging: profile.get(DRAG_STEERING) ? scheme.touch.dragging : undefined,
    isLeftHanded: profile.get(LEFT_HANDED),
    size: profile.get(TOUCH_SIZE) / 100,
  };
  return { ...scheme, touch, controls: withoutClashes(controls, byPriority) };
}

import * as v from "valibot";
import type { SettingValue } from "./records";

export interface Setting<T extends SettingValue> {
  /** Names it in storage, so it never changes. */
  readonly id: string;
  readonly schema: v.GenericSchema<T>;
  readonly initial: T;
}

export function setting<T extends SettingValue>(
  id: string,
  schema: v.GenericSchema<T>,
  initial: T,
): Setting<T> {
  return { id, schema, initial };
}

export interface Percent extends Setting<number> {
  readonly range: readonly [min: number, max: number];
}

function percent(id: string, min: number, max: number, initial: number): Percent {
  return { ...setting(id, v.pipe(v.number(), v.minValue(min), v.maxValue(max)), initial), range: [min, max] };
}

export const MASTER_VOLUME: Percent = percent("master-volume", 0, 100, 80);
export const MUSIC_VOLUME: Percent = percent("music-volume", 0, 100, 70);
export const EFFECTS_VOLUME: Percent = percent("effects-volume", 0, 100, 80);
export const MUTED: Setting<boolean> = setting("muted", v.boolean(), false);

const LIKES_MOTION: boolean = !globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;
export const SHAKE: Setting<boolean> = setting("shake", v.boolean(), LIKES_MOTION);
export const FLASHES: Setting<boolean> = setting("flashes", v.boolean(), LIKES_MOTION);
/** "auto" steps the light down where frames are slow. */
export const LIGHT: Setting<"auto" | "on" | "off"> = setting(
  "light",
  v.picklist(["auto", "on", "off"]),
  "auto",
);
export const CRT: Setting<boolean> = setting("crt", v.boolean(), false);
export const FULLSCREEN: Setting<boolean> = setting("fullscreen", v.boolean(), false);

export const AUTO_FIRE: Setting<boolean> = setting("auto-fire", v.boolean(), false);
export const GAME_SPEED: Percent = percent("game-speed", 50, 100, 100);
export const DIM_BACKDROP: Setting<boolean> = setting("dim-backdrop", v.boolean(), false);
export const HIGH_CONTRAST: Setting<boolean> = setting("high-contrast", v.boolean(), false);
/** Offers every level, attack and prize, and marks none as earned. */
export const OPEN_EVERYTHING: Setting<boolean> = setting("open-everything", v.boolean(), false);
/** How far a pad's stick must lean before it counts. */
export const DEAD_ZONE: Percent = percent("dead-zone", 5, 55, 25);
export const TOUCH_SIZE: Percent = percent("touch-size", 70, 150, 100);
export const LEFT_HANDED: Setting<boolean> = setting("left-handed", v.boolean(), false);
export const DRAG_STEERING: Setting<boolean> = setting("drag-steering", v.boolean(), true);

export const NICKNAME: Setting<string> = setting("nickname", v.string(), "");
export const LAST_GAME: Setting<string> = setting("last-game", v.string(), "");
export const LAST_PRESET: Setting<string> = setting("last-rank", v.string(), "rogue");

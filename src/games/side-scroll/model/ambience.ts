// The settings of a level that change only how it looks and sounds.

// biome-ignore format: a row for each mood
export const LIGHTS = [
  "dawn", "noon", "sunset", "twilight", "midnight", "eclipse",
  "earthshine", "aurora", "blizzard", "glacier", "abyss", "fog",
  "sandstorm", "furnace", "alarm", "toxic", "gold", "rose", "storm", "void",
] as const;
export type LightName = (typeof LIGHTS)[number];

// biome-ignore format: one row
export const WEATHER_NAMES = ["clear", "dust", "sand", "snow", "sleet", "rain", "sparks", "embers", "ash", "spores", "bubbles", "stardust"] as const;
export type WeatherName = (typeof WEATHER_NAMES)[number];

export const INSIDES = ["base", "cave"] as const;
export type Inside = (typeof INSIDES)[number];

// biome-ignore format: one row
export const TUNES = ["lunar", "mars", "europa", "rift", "dusk", "embers", "open-space", "duel", "boss", "menu"] as const;

/** Where one is null, the level has what its world has. */
export interface Ambience {
  readonly light: LightName | null;
  readonly weather: WeatherName | null;
  readonly inside: Inside | null;
  /** From 0 to 1: how much is hidden where no light falls. */
  readonly darkness: number;
  readonly music: string;
}

import * as v from "valibot";
import { type Setting, setting } from "#storage/settings";

/** For Practice: the build with which a run last met a boss's attack, and the one that the player has put together. */
export const LAST_BUILD: Setting<string> = setting("bullet-hell/build/last", v.string(), "");
export const MY_BUILD: Setting<string> = setting("bullet-hell/build/own", v.string(), "");

import { PROFILE, stored } from "./storage.ts";

/** Stores a binding, as an earlier visit would have. */
export function bind(page, id, value) {
  return stored(page, PROFILE, [[`setting/${id}`, { version: 1, id, value }]]);
}

import type { Control } from "./control-scheme";

/** A game with time trials lists it among its controls. It does nothing outside a trial. */
export const RESTART: Control = {
  id: "restart",
  label: "Restart a time trial",
  keys: ["KeyR"],
  pad: ["Back"],
  minor: true,
};

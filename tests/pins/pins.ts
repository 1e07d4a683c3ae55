import { readFileSync } from "node:fs";

export const pathOfPin = (id) => `tests/fixtures/pins/${id}.json`;
export const readPin = (id) => JSON.parse(readFileSync(pathOfPin(id), "utf8"));

export type AstronautPose = "idle" | "run" | "sprint" | "jump" | "fall" | "roll" | "hurt" | "death";

/** Each pose in a whole suit, a scuffed one and a torn one. Frames are 24×28, with the feet on the bottom row. */
export const ASTRONAUT_SHEETS: Readonly<Record<AstronautPose, readonly [string, string, string]>> = {
  idle: ["astronaut/idle", "astronaut/idle-scuffed", "astronaut/idle-torn"],
  run: ["astronaut/run", "astronaut/run-scuffed", "astronaut/run-torn"],
  sprint: ["astronaut/sprint", "astronaut/sprint-scuffed", "astronaut/sprint-torn"],
  jump: ["astronaut/jump", "astronaut/jump-scuffed", "astronaut/jump-torn"],
  fall: ["astronaut/fall", "astronaut/fall-scuffed", "astronaut/fall-torn"],
  roll: ["astronaut/roll", "astronaut/roll-scuffed", "astronaut/roll-torn"],
  hurt: ["astronaut/hurt", "astronaut/hurt-scuffed", "astronaut/hurt-torn"],
  death: ["astronaut/death", "astronaut/death-scuffed", "astronaut/death-torn"],
};

import type { RivalId } from "../model/ladder";
import * as habits from "./habits";
import type { Strength } from "./strengths";

// biome-ignore format: a table
const ROWS: Readonly<Record<RivalId, readonly [number, number, number, number, number, habits.Habit]>> = {
  //         reaction, thinking, error, hesitation, aggression
  pip:      [44, 26, 22, 130, 0,  habits.admiresItsShots],
  moth:     [29, 17, 15, 50, 0.4, habits.shadowsYou],
  barnacle: [28, 16, 15, 44, 0.3, habits.keepsLeft],
  tock:     [23, 14, 13, 28, 0.6, habits.swings],
  magpie:   [19, 12, 11, 16, 0.8, habits.chasesCapsules],
  scuttle:  [17, 11, 10, 10, 1.2, habits.dodgesLeft],
  cinder:   [18, 11, 10, 10, 1.4, habits.chargesWhenBehind],
  nox:      [17, 10, 9,  4,  2,   habits.sitsWhenAhead],
};

const PATIENCE = 240;

export function strengthOf(rival: RivalId): Strength {
  const [reaction, thinking, error, hesitation, aggression, habit] = ROWS[rival];
  return { reaction, thinking, error, hesitation, aggression, patience: PATIENCE, habit };
}

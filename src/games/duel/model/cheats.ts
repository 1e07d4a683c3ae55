import type { Seat } from "#engine/model/actions";
import { wasPressed } from "#engine/model/controller";
import { emit } from "#engine/model/world";
import { BOTTOM, CENTRE, TOP } from "./field";
import { turnToFace } from "./grid";
import type { Cell, Duel } from "./state";

interface Cheat {
  readonly control: string;
  readonly label: string;
  facing(cell: Cell): Seat;
}

export const FACE_DOWN: Cheat = { control: "face-down", label: "All face down", facing: (): Seat => BOTTOM };
export const FACE_UP: Cheat = { control: "face-up", label: "All face up", facing: (): Seat => TOP };
export const RESET: Cheat = {
  control: "reset-grid",
  label: "Reset the grid",
  facing: (cell: Cell): Seat => cell.facesAtFirst,
};

const CHEATS: readonly Cheat[] = [FACE_DOWN, RESET, FACE_UP];

export function answerCheats(duel: Duel): void {
  const { seats } = duel;
  for (const { control, label, facing } of CHEATS) {
    if (!wasPressed(seats[BOTTOM], control) && !wasPressed(seats[TOP], control)) continue;

    for (const enemy of duel.grid.enemies) turnToFace(enemy, facing(enemy.cell));
    duel.cheated = true;
    duel.unranked ??= "A cheat was used";
    emit(duel, "cheat", CENTRE, { text: label });
  }
}

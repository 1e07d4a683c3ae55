import { levelsOf } from "#content/levels";
import type { GameplayModel } from "#engine/model/gameplay-model";
import type { GameSetup, Options } from "#engine/model/setup";
import { TICKS_PER_SECOND } from "#engine/model/units";
import type { Painter } from "#engine/render/painter";
import { startGame } from "#games/game";
import { duel } from "../game";
import { FIELD } from "../model/field";
import type { Duel, DuelLevel } from "../model/state";
import { drawArena } from "../view/arena";
import { drawCapsulePlate, drawDoors, drawShipGear } from "../view/variant-overlays";

export const PREVIEW = { width: FIELD.width + 12, height: FIELD.height + 8 } as const;

/** A slow frame makes it skip no more than this. */
const MOST_MS = 50;

interface Rules {
  readonly level: string;
  readonly options: Options;
}

/** Two computers play under the rules that are being chosen. */
export class RulesPreview {
  private model!: GameplayModel<Duel, DuelLevel>;
  private time: number | undefined;

  constructor(private rules: Rules) {
    this.show(rules);
  }

  show(rules: Rules): void {
    const options = { ...rules.options, set: 1, players: 2 };
    const setup: GameSetup = { mode: duel.id, difficulty: "master", seed: "1", level: rules.level, options };
    this.rules = rules;
    this.model = startGame(duel, setup, levelsOf(duel), "expert");
    while (this.model.state.phase === "countdown") this.model.step();
  }

  paint(painter: Painter, time: number): void {
    if (this.model.checkWinner() !== null) this.show(this.rules);
    this.model.advance(Math.min(MOST_MS, 1000 * (time - (this.time ?? time))));
    this.time = time;

    const { state } = this.model;
    const { sprites, bullets } = this.model.getSprites();
    const moment = { time: state.tick / TICKS_PER_SECOND, lag: 0 };
    painter.origin = { x: FIELD.x - 6, y: 0 };
    painter.fill("spaceDark");
    drawArena(painter, state);
    drawDoors(painter, state, moment);
    for (const sprite of sprites) painter.sprite(sprite.sheet, sprite.x, sprite.y, sprite);
    drawCapsulePlate(painter, state, moment);
    for (const ship of state.ships) drawShipGear(painter, ship, moment);

    for (const { count, x, y, vx, vy, kinds } of bullets)
      for (let row = 0; row < count; row++) {
        const rotation = Math.atan2(vy[row] as number, vx[row] as number);
        painter.sprite(kinds[0]?.sheet as string, x[row] as number, y[row] as number, { rotation });
      }
  }
}

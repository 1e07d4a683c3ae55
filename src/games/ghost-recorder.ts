import type { GameplayModel } from "#engine/model/gameplay-model";
import { seconds } from "#engine/model/units";
import type { GhostRacing, RecordedLap, Sample } from "./ghost";

/** A lap that lasts longer is not kept. */
const LONGEST_LAP: number = seconds(20 * 60);

interface OpenLap extends RecordedLap {
  ticks: number;
  isFinished: boolean;
  readonly splits: number[];
  readonly samples: Sample[];
}

/**
 * Records a run's laps by playing its actions again in a model of its own. So it sees every tick, however many
 * a frame holds, and a continued run is recorded from its start.
 */
export class GhostRecorder {
  /** Each is whole from the start of its level. The last may be under way. */
  readonly laps: OpenLap[] = [];
  private readonly shadow: GameplayModel;
  private tick: number;

  constructor(
    private readonly model: GameplayModel,
    private readonly racing: Pick<GhostRacing, "sight">,
  ) {
    this.tick = model.history.firstTick;
    this.shadow = model.seek(this.tick);
    this.note();
  }

  /** Records up to the run's present tick, or so many ticks towards it. */
  catchUp(mostTicks = Infinity): void {
    const end = Math.min(this.model.state.tick, this.tick + mostTicks);

    for (; this.tick < end; this.tick++) {
      this.shadow.step(this.model.recording.get(this.tick));
      this.note();
    }
  }

  private note(): void {
    const { level, ticks, isFinished, checkpoints, x, y, pose } = this.racing.sight(this.shadow.state);
    if (ticks === 0 && this.laps.at(-1)?.level !== level)
      this.laps.push({ level, ticks, isFinished, splits: [], samples: [] });

    // The clock stands still through a death or a card.
    const lap = this.laps.at(-1);
    if (lap?.level !== level || lap.samples.length !== ticks || ticks > LONGEST_LAP) return;

    lap.samples.push({ x, y, pose });
    lap.ticks = ticks;
    lap.isFinished = isFinished;
    while (lap.splits.length < checkpoints) lap.splits.push(ticks);
  }
}

/** From the dearest to the cheapest: light on nearby things and haze, haze alone, and neither. */
const LEVELS = ["full", "haze", "none"] as const;

export type LightLevel = (typeof LEVELS)[number];

const FRAMES_JUDGED = 120;
/** A mean frame longer than this is slow: under 50 a second. */
const SLOW_MS = 20;
/** Going without light must shorten a frame to this fraction to be worth it. */
const WORTHWHILE = 0.93;
/** One long frame, as after a pause, counts as no more than this. */
const LONGEST_MS = 100;

/** Steps the light down while frames are slow, and back up if that turns out not to help, as on a 30 Hz screen. */
export class LightBudget {
  private step = 0;
  private frames = 0;
  private elapsed = 0;
  /** The mean frame before the first step down. */
  private atFull = 0;
  private isSettled = false;

  get level(): LightLevel {
    return LEVELS[this.step] as LightLevel;
  }

  /** Takes the real length of each frame of play. */
  noteFrame(ms: number): void {
    this.elapsed += Math.min(ms, LONGEST_MS);
    if (++this.frames < FRAMES_JUDGED) return;

    if (!this.isSettled) this.judge(this.elapsed / this.frames);
    this.frames = this.elapsed = 0;
  }

  private judge(mean: number): void {
    if (this.step === 0) this.atFull = mean;

    if (this.level === "none") {
      this.isSettled = true;
      if (mean > this.atFull * WORTHWHILE) this.step = 0;
    } else if (mean > SLOW_MS) this.step++;
  }
}

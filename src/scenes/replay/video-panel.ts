import { download } from "#ui/download";
import { div, element, span } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { formatClock } from "#ui/format";
import { notify } from "#ui/notices";
import { button } from "#ui/widgets";
import type { ActivityHost } from "../gameplay/activity";
import type { Playback, Span } from "./playback";
import type { Timeline } from "./timeline";

/** "Save video": chooses a part of the replay, then shows how far its file has got. */
export class VideoPanel {
  readonly node: HTMLElement;
  private readonly choosing: HTMLElement;
  private readonly working: HTMLElement;
  private readonly saveButton: HTMLElement = button("", () => void this.save(), {
    class: "offer",
    "data-first": true,
  });
  private readonly progress = element("progress", { "aria-label": "Saving the video" });
  private readonly percent: HTMLElement = span("percent");
  private part: Span;
  private job: AbortController | undefined;

  /** While it is open, it takes the place of `ways`; while it saves, that of `transport` too. */
  constructor(
    private readonly host: ActivityHost,
    private readonly playback: Playback,
    private readonly timeline: Timeline,
    private readonly ways: HTMLElement,
    private readonly transport: HTMLElement,
  ) {
    const { whole } = playback;
    this.part = whole;
    this.choosing = div(
      "row",
      button("From here", () => this.startAt(Math.min(playback.tick, whole.to - 1))),
      button("To here", () => this.endAt(Math.max(playback.tick, whole.from + 1))),
      button("Chapter", () => this.choose(playback.chapter)),
      button("Whole run", () => this.choose(whole)),
      this.saveButton,
      button("Close", () => this.stepBack()),
    );
    const cancel = button("Cancel", () => this.stepBack());
    // The second half of a double click on Save must not cancel it.
    cancel.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
    this.working = div("row", this.progress, this.percent, cancel);
    this.node = element("div", { class: "video-panel", hidden: true }, this.choosing, this.working);
    host.signal.addEventListener("abort", () => this.job?.abort());
  }

  get isOpen(): boolean {
    return !this.node.hidden;
  }

  get isSaving(): boolean {
    return this.job !== undefined;
  }

  open(): void {
    this.playback.isPaused = true;
    this.choose(this.part);
    this.show(true);
  }

  /** Cancels the saving, or else closes the panel. */
  stepBack(): void {
    if (this.job) this.job.abort();
    else this.show(false);
  }

  private startAt(from: number): void {
    this.choose({ from, to: this.part.to > from ? this.part.to : this.playback.whole.to });
  }

  private endAt(to: number): void {
    this.choose({ from: this.part.from < to ? this.part.from : this.playback.whole.from, to });
  }

  private choose(part: Span): void {
    this.part = part;
    this.saveButton.textContent = `Save ${formatClock(part.from)}-${formatClock(part.to)}`;
    this.timeline.select(part);
  }

  private show(isOpen: boolean): void {
    const { isSaving } = this;
    this.node.hidden = !isOpen;
    this.ways.hidden = isOpen;
    this.choosing.hidden = this.transport.hidden = this.timeline.node.inert = isSaving;
    this.working.hidden = !isSaving;
    this.timeline.select(isOpen ? this.part : undefined);
    focusFirst(isSaving ? this.working : isOpen ? this.choosing : this.ways);
  }

  private showProgress(fraction: number): void {
    this.progress.value = fraction;
    this.percent.textContent = `${Math.floor(100 * fraction)}%`;
  }

  private async save(): Promise<void> {
    const { host, playback, part } = this;
    const { tick } = playback;
    this.job = new AbortController();
    const { signal } = this.job;
    playback.isPaused = true;
    // A seek that is still waiting would hold the playhead.
    playback.advance(0);
    this.showProgress(0);
    this.show(true);

    try {
      const { recordVideo } = await import("./record-video");
      const file = await recordVideo(host, part, (fraction) => this.showProgress(fraction), signal);
      await download(file, file.name);
      notify(`Saved ${file.name}.`);
      host.services.audio.play("common.saved");
    } catch (error) {
      if (signal.aborted) notify("The video was not saved.");
      else {
        notify(`The video was not saved: ${(error as Error).message.replace(/\.$/, "")}.`, "trouble");
        host.services.audio.play("common.error");
      }
    }

    this.job = undefined;
    playback.seek(tick);
    if (!host.signal.aborted) this.show(true);
  }
}

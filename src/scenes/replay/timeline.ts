import { TICKS_PER_SECOND } from "#engine/model/units";
import { giveFeedback } from "#ui/commands";
import { div, element, span } from "#ui/element";
import { formatClock } from "#ui/format";
import type { Playback, Span } from "./playback";

/** The run as a line, with its chapters and deaths. A click or a drag seeks. */
export class Timeline {
  readonly node: HTMLElement;
  isDragged = false;
  private readonly slider: HTMLElement;
  private readonly track: HTMLElement;
  private readonly chapter: HTMLElement = span("chapter-title");
  private readonly clock: HTMLElement = span("clock");
  private readonly selection: HTMLElement = element("div", { class: "selection", hidden: true });
  private readonly head: HTMLElement = div("playhead");

  constructor(private readonly playback: Playback) {
    const { chapters, deaths, whole } = playback;
    const mark = (kind: string, tick: number, name: string): HTMLElement =>
      element("div", {
        class: kind,
        style: `left: ${this.placeOf(tick)}`,
        title: `${name}, ${formatClock(tick)}`,
      });

    this.track = div(
      "track",
      this.selection,
      ...chapters.map(({ from, title }) => mark("chapter-mark", from, title)),
      ...deaths.filter((tick) => tick > whole.from).map((tick) => mark("death-mark", tick, "Life lost")),
      this.head,
    );
    this.slider = element(
      "div",
      {
        class: "timeline",
        role: "slider",
        tabindex: 0,
        "aria-label": "Timeline",
        "aria-valuemin": Math.floor(whole.from / TICKS_PER_SECOND),
        "aria-valuemax": Math.floor(whole.to / TICKS_PER_SECOND),
        onpointerdown: (event: PointerEvent): void => this.grab(event),
        onpointermove: (event: PointerEvent): void => this.drag(event),
        onlostpointercapture: (): void => {
          this.isDragged = false;
        },
      },
      this.track,
    );
    this.node = div("position", div("now", span("tag", "Replay"), this.chapter, this.clock), this.slider);
    this.update();
  }

  update(): void {
    const { tick, whole, chapter } = this.playback;
    const time = `${formatClock(tick)}/${formatClock(whole.to)}`;
    this.head.style.width = this.placeOf(tick);
    if (time === this.clock.textContent && chapter.title === this.chapter.textContent) return;

    this.clock.textContent = time;
    this.chapter.textContent = chapter.title;
    this.slider.ariaValueNow = String(Math.floor(tick / TICKS_PER_SECOND));
    this.slider.ariaValueText = `${formatClock(tick)}, ${chapter.title}`;
  }

  /** Marks the part that is to be saved, if any. */
  select(part: Span | undefined): void {
    this.selection.hidden = !part;
    if (!part) return;
    this.selection.style.left = this.placeOf(part.from);
    this.selection.style.right = `calc(100% - ${this.placeOf(part.to)})`;
  }

  private placeOf(tick: number): string {
    const { from, to } = this.playback.whole;
    return `${((100 * (tick - from)) / Math.max(1, to - from)).toFixed(2)}%`;
  }

  private grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.slider.setPointerCapture(event.pointerId);
    this.isDragged = true;
    this.drag(event);
    giveFeedback(this.slider, "change");
  }

  private drag({ clientX }: PointerEvent): void {
    if (!this.isDragged) return;
    const { from, to } = this.playback.whole;
    const { left, width } = this.track.getBoundingClientRect();
    this.playback.seek(from + ((clientX - left) / width) * (to - from));
  }
}

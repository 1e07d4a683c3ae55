import "./star-map.css";
import type { StartPage, StartPageHost } from "#games/start-page";
import { type Command, onCommand, sideways } from "#ui/commands";
import { div, element, fill, span } from "#ui/element";
import { moveTo } from "#ui/focus";
import { button } from "#ui/widgets";
import { JOURNEY } from "../model/journey";
import { allStops, nextStop, openStops } from "../stops";
import { ChartLayout } from "./chart-layout";
import { ChartPicture } from "./chart-picture";
import { relicCount, type Standing, standingsOf } from "./standing";
import { describeStop, stopCard } from "./stop-card";

const PIXELS_PER_EM = 8;

export const starMap: StartPage = (host: StartPageHost): ReturnType<StartPage> => ({
  node: new StarMap(host).node,
  prompts: [[["←", "→"], "Level"]],
});

/** The journey's page in the menu: a painted chart with a button over each stop, and a card for the selected one. */
class StarMap {
  readonly node: HTMLElement;
  private readonly stops: readonly Standing[];
  private readonly buttons: ReadonlyMap<Standing, HTMLElement>;
  private readonly picture: ChartPicture;
  private readonly sheet: HTMLElement = div("chart-sheet");
  private readonly chart: HTMLElement = element("div", { class: "chart", tabindex: -1 }, this.sheet);
  private readonly card: HTMLElement = div("panel stop-card");
  private readonly back: HTMLElement;
  private selected: Standing;

  constructor(private readonly host: StartPageHost) {
    const { figures, progress, lastLevel, signal } = host;
    const all = allStops();
    const open = openStops(all, progress, figures);
    this.stops = standingsOf(all, open, host);

    const openNamed = (name?: string): Standing | undefined =>
      this.stops.find((stop) => stop.name === name && stop.state !== "shut");
    this.selected = (openNamed(lastLevel) ??
      openNamed(nextStop(open, figures)?.name) ??
      this.stops[0]) as Standing;
    this.picture = new ChartPicture(this.stops, this.selected);
    this.buttons = new Map(this.stops.map((stop) => [stop, this.stopButton(stop)]));
    this.sheet.append(...this.buttons.values());

    this.back = button("Back", () => host.back());
    const head = div("head", element("h2", {}, "Star map"), this.totals(), this.back);
    this.node = element(
      "div",
      { class: "game-page star-map", role: "group", "aria-label": "Star map" },
      head,
      this.chart,
      this.card,
    );

    onCommand(this.chart, (command) => this.walk(command));
    onCommand(this.card, (command) => command === "up" && this.focus(this.buttons.get(this.selected)));
    this.select(this.selected);

    const resizes = new ResizeObserver(() => this.layOut());
    resizes.observe(this.chart);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  private totals(): HTMLElement {
    const { stops } = this;
    const cleared = stops.filter(({ state }) => state === "cleared").length;
    const gold = stops.filter(({ medal }) => medal === "gold").length;
    const total = (label: string, value: string): HTMLElement =>
      span("", `${label} `, element("strong", {}, value));
    return div(
      "totals",
      total("Levels", `${cleared}/${stops.length}`),
      total("Relics", relicCount(stops)),
      total("Gold", String(gold)),
    );
  }

  /** The mouse passes over other stops on its way to the card, so only a click selects. A second one plays. */
  private stopButton(stop: Standing): HTMLElement {
    const press = (): void => {
      if (stop !== this.selected) this.select(stop);
      else if (stop.state !== "shut") this.host.play({ level: stop.name, options: { variant: JOURNEY } });
    };
    return button("", press, { class: "stop", tabindex: -1, "aria-label": describeStop(stop) });
  }

  private select(stop: Standing): void {
    this.selected = stop;
    for (const [other, node] of this.buttons) {
      node.tabIndex = other === stop ? 0 : -1;
      node.toggleAttribute("data-first", other === stop);
    }
    fill(this.card, ...stopCard(stop, this.host));
    this.scrollToSelected();
  }

  private walk(command: Command): boolean {
    if (command === "up") return this.focus(this.back);
    if (command === "down") return this.focus(this.card.querySelector("button") ?? this.back);
    if (!sideways(command)) return false;

    this.select(this.stops[this.stops.indexOf(this.selected) + sideways(command)] ?? this.selected);
    return this.focus(this.buttons.get(this.selected));
  }

  private focus(node: HTMLElement | undefined): true {
    moveTo(node);
    return true;
  }

  private layOut(): void {
    const { chart, sheet, host } = this;
    if (!chart.isConnected) return;

    const pixel = Number.parseFloat(getComputedStyle(chart).fontSize) / PIXELS_PER_EM;
    const layout = new ChartLayout(
      Math.floor(chart.clientWidth / pixel),
      Math.floor(chart.clientHeight / pixel),
      innerHeight > innerWidth,
    );
    const canvas = host.picture(layout.width, layout.height, (painter, time) =>
      this.picture.paint(painter, layout, this.selected, time),
    );
    const ems = (pixels: number): string => `${pixels / PIXELS_PER_EM}em`;

    Object.assign(sheet.style, { width: ems(layout.width), height: ems(layout.height) });
    sheet.querySelector("canvas")?.remove();
    sheet.prepend(canvas);
    for (const [stop, node] of this.buttons) {
      const { x, y } = layout.placeOf(stop);
      Object.assign(node.style, { left: ems(x), top: ems(y) });
    }
    this.scrollToSelected("instant");
  }

  private scrollToSelected(behavior?: ScrollBehavior): void {
    const { chart } = this;
    const { offsetLeft, offsetTop } = this.buttons.get(this.selected) as HTMLElement;
    chart.scrollTo({
      left: offsetLeft - chart.clientWidth / 2,
      top: offsetTop - chart.clientHeight / 2,
      behavior,
    });
  }
}

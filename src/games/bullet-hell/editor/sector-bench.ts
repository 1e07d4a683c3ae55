import type { Drag, EditorHost, Press, Workbench } from "#engine/editor/game-editor";
import { type Icon, iconButton } from "#engine/editor/icons";
import { SettingsForm } from "#engine/editor/settings-form";
import { SettingsText } from "#engine/editor/settings-text";
import { type Box, contains, distance, ORIGIN, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { drawBackdrop } from "#engine/render/scenery/backdrops";
import { SETTINGS, sectorFormat } from "../levels/format";
import type { Run } from "../model/run";
import type { SectorTable } from "../model/sector/sector-table";
import { Chart, PAGE, startAt } from "./chart";
import { drawChart, locatorOf } from "./chart-picture";
import { QUOTA, SECTOR_FORM } from "./sector-form";

// biome-ignore format: one icon to a line
const ICONS: Readonly<Record<"die" | "earlier" | "eye" | "ship", Icon>> = {
  die: ".#########. ########### ##..###..## ##..###..## ########### #####.##### ########### ##..###..## ##..###..## ########### .#########.",
  earlier: "##......## ##....#### ##..###### ########## ##..###### ##....#### ##......##",
  eye: "...#####... .##.....##. #...###...# #...###...# #...###...# .##.....##. ...#####...",
  ship: ".....#..... ....###.... ....###.... ...##.##... ...##.##... #.#######.# ########### ####.#.#### ##.......##",
};
/** In CSS pixels: a press that moves less is no drag. */
const SLOP = 6;
/** Below this zoom, the labels are drawn at twice their size. */
const SMALL_ZOOM = 0.8;

/** A sector's form, beside a map that the game's own generator deals from it. */
export class SectorBench implements Workbench<SectorTable> {
  readonly tools: readonly HTMLElement[];
  readonly panel: HTMLElement;
  readonly step: Vector = { x: 16, y: 16 };
  readonly keys: Readonly<Record<string, () => void>>;
  private readonly form: SettingsForm<SectorTable>;
  private readonly closeButton: HTMLElement;
  private seedNumber = 1;
  private chart!: Chart;

  constructor(private readonly host: EditorHost<SectorTable>) {
    const keywords = Object.keys(SETTINGS).filter((keyword) => keyword !== "enemy");
    this.form = new SettingsForm(host, new SettingsText(host, sectorFormat, QUOTA), SECTOR_FORM, keywords);
    this.panel = this.form.node;

    const buttons = {
      n: iconButton(
        ICONS.die,
        { name: "Next seed", key: "N", help: "deals another map from the same recipe." },
        () => this.deal(this.seedNumber + 1),
      ),
      b: iconButton(
        ICONS.earlier,
        { name: "Previous seed", key: "B", help: "goes back to the map before." },
        () => this.deal(Math.max(1, this.seedNumber - 1)),
      ),
      c: iconButton(ICONS.eye, { name: "Close look", key: "C", help: "the map at its size in play." }, () =>
        this.setClose(!this.chart.isClose),
      ),
      h: iconButton(ICONS.ship, { name: "Find the start", key: "H" }, () => {
        this.chart.lookAt(this.chart.hunt.plan.start);
        this.setClose(this.chart.isClose || this.chart.isWhole);
      }),
    };
    this.closeButton = buttons.c;
    this.tools = Object.values(buttons);
    this.keys = Object.fromEntries(
      Object.entries(buttons).map(([key, button]) => [key, (): void => button.click()]),
    );
  }

  get seed(): string {
    return String(this.seedNumber);
  }

  moveToCursor(run: Run, cursor: Vector): void {
    startAt(run, this.chart.toMap(cursor));
  }

  bounds(): Box {
    return PAGE;
  }

  refresh(): void {
    this.deal(this.seedNumber);
    this.form.refresh();
  }

  backdrop(painter: Painter, time: number): void {
    drawBackdrop(painter, this.host.level.backdrop, ORIGIN, time);
  }

  paint(painter: Painter, time: number): void {
    const { chart } = this;
    const { cursor, zoom } = this.host.view;
    chart.deal();
    drawChart(painter, chart, time, zoom < SMALL_ZOOM ? 2 : 1);
    if (cursor) painter.ring(cursor, 7, "amber");
  }

  /** A drag moves the map, and a press looks closely at its place. */
  press(at: Press): Drag {
    const { chart } = this;
    const { space } = chart.run;
    const locator = locatorOf(chart);
    if (!chart.isWhole && contains(locator, at.x, at.y)) {
      const scale = space.width / locator.width;
      const move = ({ x, y }: Vector): void =>
        chart.lookAt({ x: (x - locator.x) * scale, y: (y - locator.y) * scale });
      move(at);
      this.host.sound("editor.nudge");
      return { move };
    }

    const { middle, scale } = chart;
    let isDrag = false;
    return {
      move: (to: Vector): void => {
        isDrag ||= distance(at, to) * this.host.view.zoom > SLOP;
        if (isDrag)
          chart.lookAt({ x: middle.x + (at.x - to.x) / scale, y: middle.y + (at.y - to.y) / scale });
      },
      end: (): void => {
        if (isDrag) return;
        chart.lookAt(chart.toMap(at));
        this.setClose(!at.isSecondary);
        this.host.sound("editor.nudge");
      },
    };
  }

  cancel(): boolean {
    if (!this.chart.isClose) return false;
    this.setClose(false);
    this.host.sound("common.back");
    return true;
  }

  private deal(seed: number): void {
    this.seedNumber = seed;
    this.chart = new Chart(this.host.level, this.seed, this.chart);
    this.setClose(this.chart.isClose);
  }

  private setClose(isClose: boolean): void {
    const { chart } = this;
    chart.isClose = isClose;
    this.closeButton.ariaPressed = String(isClose);

    const advice = isClose
      ? "Drag to look round. The eye, or Esc, goes back to the map."
      : `${chart.isWhole ? "Press" : "Drag the map, or press"} a place for a close look.`;
    this.host.say(`Seed ${this.seedNumber}. ${advice}`);
  }
}

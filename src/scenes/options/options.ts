import { wrap } from "#engine/physics/vector";
import { giveFeedback, onCommand, sideways } from "#ui/commands";
import { type Child, div, element, fill } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { footer, MOVE, SELECT } from "#ui/key-caps";
import { button, tabs } from "#ui/widgets";
import { BaseScene } from "../base-scene";
import { ControlsPage } from "./controls-page";
import { dataPage } from "./data-page";
import { assistsPage, gamesPage, generalPage } from "./setting-pages";

export class Options extends BaseScene {
  private controls!: ControlsPage;

  constructor() {
    super("Options");
  }

  protected open(): void {
    const { services, signal } = this;
    this.controls = new ControlsPage(services, signal);

    const pages: readonly (readonly [title: string, content: () => Child[]])[] = [
      ["General", (): Child[] => generalPage(services, this.scale, signal)],
      ["Games", (): Child[] => gamesPage(services)],
      ["Controls", (): Child[] => this.controls.content()],
      ["Assists", (): Child[] => assistsPage(services)],
      ["Data", (): Child[] => dataPage(services)],
    ];
    const book = div("book");
    const turnTo = (index: number): void => {
      const [title, content] = pages[index] as (typeof pages)[number];
      const row = tabs(
        "Options",
        pages.map(([label]) => label),
        index,
        turnTo,
      );
      onCommand(row, (command) => {
        if (!sideways(command)) return false;
        turnTo(wrap(index + sideways(command), pages.length));
        giveFeedback(book, "move");
        return true;
      });

      fill(
        book,
        row,
        element("div", { class: "page scrolls", role: "tabpanel", "aria-label": title }, ...content()),
      );
      focusFirst(book);
    };

    const done = (): void => this.report("done", "common.back");
    this.mount({
      label: "Options",
      className: "paged options",
      content: [
        div("panel", div("head", element("h1", {}, "Options"), button("Back", done)), book),
        footer(MOVE, [["←", "→"], "Change"], SELECT, [["Esc"], "Back"]),
      ],
      back: done,
    });
    turnTo(0);
  }

  protected override frame(ms: number): void {
    if (this.controls.listenToPads()) this.menuInput?.skip();
    else super.frame(ms);
  }
}

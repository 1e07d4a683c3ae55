import { wrap } from "../../physics/vector";
import type { Painter } from "../../render/painter";
import { giveFeedback, onCommand, sideways } from "../../ui/commands";
import { type Child, div, element, fill } from "../../ui/element";
import { focusFirst } from "../../ui/focus";
import { footer, MOVE, SELECT } from "../../ui/key-caps";
import { button, tabs } from "../../ui/widgets";
import { ArcadeScene } from "../arcade-scene";
import { ControlsPage } from "./controls-page";
import { dataPage } from "./data-page";
import { assistsPage, gamesPage, generalPage } from "./setting-pages";

export class Options extends ArcadeScene {
  private controls!: ControlsPage;

  constructor() {
    super("Options");
  }

  protected open(): void {
    const { arcade, signal } = this;
    this.controls = new ControlsPage(arcade, signal);

    const pages: readonly (readonly [title: string, content: () => Child[]])[] = [
      ["General", (): Child[] => generalPage(arcade, signal)],
      ["Games", (): Child[] => gamesPage(arcade)],
      ["Controls", (): Child[] => this.controls.content()],
      ["Assists", (): Child[] => assistsPage(arcade)],
      ["Data", (): Child[] => dataPage(arcade)],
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

      fill(book, row, element("div", { class: "page", role: "tabpanel", "aria-label": title }, ...content()));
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

  protected override paint(painter: Painter): void {
    if (!this.arcade.play) super.paint(painter);
    else {
      this.arcade.paintPlay(painter, this.play, false);
      painter.fill("0", 0.55);
    }
  }
}

import { wrap } from "#engine/physics/vector";
import { giveFeedback, onCommand, sideways } from "#ui/commands";
import { type Child, div, element, fill } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { footer, type Prompt } from "#ui/key-caps";
import { button, tabs } from "#ui/widgets";
import { BaseScene } from "./base-scene";

export interface Page {
  /** The game that it is about. */
  readonly chapter: string;
  readonly title: string;
  content(): Child;
}

/** What Help, HighScore and Logbook share: Left and Right turn the pages; Space and Esc return to the menu. */
export abstract class PagedScene extends BaseScene {
  private pages: readonly Page[] = [];
  private at = 0;
  private readonly book: HTMLElement = div("book");

  protected mountPages(
    heading: string,
    pages: readonly Page[],
    first: number,
    ...offers: readonly HTMLElement[]
  ): void {
    const [offer] = offers;
    const quit = (): void => this.report("quit", "common.back");
    const offered: Prompt[] = offer ? [[["Enter"], offer.textContent ?? ""]] : [];
    this.pages = pages;
    this.turnTo(Math.max(0, first));

    const screen = this.mount({
      label: heading,
      className: `paged ${this.name.toLowerCase()}`,
      content: [
        div("panel", div("head", element("h1", {}, heading), ...offers, button("Menu", quit)), this.book),
        footer([["←", "→"], "Page"], [["↑", "↓"], "Scroll"], ...offered, [["Space", "Esc"], "Menu"]),
      ],
      back: quit,
      shortcuts: { Space: quit },
    });
    if (offer) offer.focus();
    else this.focusTab();

    onCommand(screen, (command) => {
      if (command === "select" && document.activeElement?.matches(".page")) offer?.click();
      if (!sideways(command)) return false;
      this.turnTo(this.at + sideways(command));
      giveFeedback(screen, "move");
      return true;
    });
  }

  private turnTo(index: number): void {
    const { pages, book } = this;
    const hadFocus = book.contains(document.activeElement);
    this.at = wrap(index, pages.length);

    const page = pages[this.at] as Page;
    const chapters = [...new Set(pages.map(({ chapter }) => chapter))];
    const start = (chapter: string | undefined): number =>
      pages.findIndex((other) => other.chapter === chapter);
    const titles = pages.filter(({ chapter }) => chapter === page.chapter).map(({ title }) => title);
    const first = start(page.chapter);

    fill(
      book,
      tabs("Game", chapters, chapters.indexOf(page.chapter), (chosen) =>
        this.turnTo(start(chapters[chosen])),
      ),
      div(
        "minor",
        tabs("Page", titles, this.at - first, (chosen) => this.turnTo(first + chosen)),
      ),
      // It is a stop, so that keys and pads can scroll it.
      element(
        "div",
        {
          class: "page scrolls",
          role: "tabpanel",
          tabindex: 0,
          "aria-label": `${page.chapter}: ${page.title}`,
        },
        page.content(),
      ),
    );
    if (hadFocus) this.focusTab();
  }

  private focusTab(): void {
    focusFirst(this.book.querySelector(".minor") as Element);
  }
}

import { type Game, isContest } from "#games/game";
import { completionOf, goalsOf } from "#games/goals";
import { logbookOf } from "#games/logbook";
import { Figures } from "#games/logbook-figures";
import { logPagesOf } from "#games/logbook-page-files";
import { CARD_HEIGHT, CARD_WIDTH, type LogPage } from "#games/logbook-pages";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import { type Child, div, element, span } from "#ui/element";
import { lastGame } from "../last-chosen";
import { type Page, PagedScene } from "../paged-scene";
import { sectionOf } from "./cards";
import { coloursPage } from "./colours-page";
import { featsPage } from "./feats-page";
import { meter } from "./meter";
import { rivalsPage } from "./rivals-page";

const LESS_MOTION: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");

/** What the player has done in each game, its feats, and the colours that those have opened. */
export class Logbook extends PagedScene {
  constructor() {
    super("Logbook");
  }

  protected open(): void {
    const { browsed, profile } = this.services;
    const { title } = presentationOf(browsed ?? lastGame(profile));
    const pages = GAMES.flatMap((game) => this.pagesOf(game));
    this.mountPages(
      "Logbook",
      pages,
      pages.findIndex(({ chapter }) => chapter === title),
    );
  }

  private pagesOf(game: Game): Page[] {
    const { services } = this;
    const page = (title: string, content: (figures: Figures) => Child): Page => ({
      chapter: presentationOf(game).title,
      title,
      content: (): HTMLElement =>
        div("log-page", this.summary(game), content(new Figures(game.id, services.profile))),
    });

    return [
      ...(isContest(game) ? [page("Rivals", () => rivalsPage(game, services))] : []),
      ...logPagesOf(game).map((own) => page(own.title, (figures) => this.sections(own, figures))),
      page("Feats", (figures) => featsPage(logbookOf(game), figures)),
      page("Colours", (figures) => coloursPage(game, figures, services)),
    ];
  }

  private summary(game: Game): HTMLElement {
    const goals = goalsOf(game, this.services.profile);
    const percent = completionOf(goals);
    return div(
      "summary",
      span("gauge", element("strong", {}, `${percent}%`), meter(percent / 100)),
      ...goals.map(({ label, done, total }) => span("", span("hint", `${label} `), `${done}/${total}`)),
    );
  }

  private sections(page: LogPage, figures: Figures): HTMLElement {
    const parts = page
      .sections(figures)
      .flatMap((section) =>
        sectionOf(section, (paint) =>
          this.picture(CARD_WIDTH, CARD_HEIGHT, (painter) =>
            paint(painter, LESS_MOTION.matches ? 0 : this.seconds),
          ),
        ),
      );
    return div("log-page", ...parts);
  }
}

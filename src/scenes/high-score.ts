import type { Game } from "#games/game";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import type { StartRequest } from "#games/start-request";
import { div, element } from "#ui/element";
import { button } from "#ui/widgets";
import { chosenPreset, lastGame } from "./last-chosen";
import { type Page, PagedScene } from "./paged-scene";
import { EARLIER_RULES, earlierRulesPage } from "./scores/earlier-rules";
import { ScoreBrowser, type ScoreHost } from "./scores/score-browser";

interface ScorePage extends Page {
  readonly mode: string;
  readonly rank?: string;
}

export class HighScore extends PagedScene {
  constructor() {
    super("HighScore");
  }

  protected open(): void {
    const { services, signal } = this;
    const { entry, match, profile } = services;
    const host: ScoreHost = { services, signal, play: (request: StartRequest): void => this.begin(request) };
    const pages = GAMES.flatMap((game) => pagesOf(game, host));

    const last = lastGame(profile);
    const wanted = entry?.score ?? { mode: last.id, rank: chosenPreset(last, profile).id };
    const isEarlier = entry && entry.score.rules !== match?.request.game.rulesVersion;
    const first = pages.findIndex(
      ({ mode, rank }) => mode === wanted.mode && rank === (isEarlier ? undefined : wanted.rank),
    );
    this.mountPages(
      "High Scores",
      pages,
      first,
      ...(match ? [this.wayOn(), button("Result", () => this.report("done", "common.back"))] : []),
    );
  }

  /** A won game that can go on is not lost by signing its score first. */
  private wayOn(): HTMLElement {
    const { canGoOn, again } = this.match;
    return canGoOn ? button("Go on", () => this.goOn()) : button("Play again", () => this.begin(again));
  }
}

function pagesOf(game: Game, host: ScoreHost): ScorePage[] {
  const { title: chapter, presets } = presentationOf(game);
  const mode = game.id;
  return [
    ...presets.map(({ id: rank, label: title }) => ({
      mode,
      rank,
      chapter,
      title,
      content: (): HTMLElement => tablePage(game, rank, host),
    })),
    { mode, chapter, title: EARLIER_RULES, content: (): HTMLElement => earlierRulesPage(game, host) },
  ];
}

/** After an update a table starts empty, so it says where its former scores are. */
function tablePage({ id: mode, rulesVersion: rules }: Game, rank: string, host: ScoreHost): HTMLElement {
  const page = div("list", new ScoreBrowser(host, { mode, rank, rules }).node);
  const pointer = element("p", { class: "hint pointer" }, `Your older scores are under ${EARLIER_RULES}.`);

  // The table itself tells of any failure.
  host.services.scores.earlierTables(mode).then(
    (tables) => tables.length > 0 && page.append(pointer),
    () => {},
  );
  return page;
}

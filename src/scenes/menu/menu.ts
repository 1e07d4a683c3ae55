import { levelsOf } from "#content/levels";
import type { Painter } from "#engine/render/painter";
import type { Game } from "#games/game";
import { openPlacesOf } from "#games/goals";
import { Figures } from "#games/logbook-figures";
import type { Match } from "#games/match";
import { POSTER_HEIGHT, POSTER_WIDTH, type Start } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import { findGame } from "#games/registry";
import type { StartPage, TimedPaint } from "#games/start-page";
import type { StartRequest } from "#games/start-request";
import type { RunInProgress } from "#storage/run-records";
import { LAST_GAME } from "#storage/settings";
import { type Child, div, element } from "#ui/element";
import { focusFirst } from "#ui/focus";
import { footer, MOVE, type Prompt, SELECT } from "#ui/key-caps";
import { followMouse } from "#ui/mouse";
import { notify } from "#ui/notices";
import { button, chooseFiles } from "#ui/widgets";
import { BaseScene } from "../base-scene";
import { muteButton } from "../components/mute-button";
import type { EditRequest } from "../editor/edit-request";
import { chosenPreset, chosenRows, lastGame } from "../last-chosen";
import { requestOwnLevel } from "../page/own-level";
import { updateOffer } from "../page/updates";
import { Attract } from "./attract";
import { continueEntry, type RunChoices, savedRunsPage } from "./continue";
import { GamePage } from "./game-page";
import { home } from "./home";

const LESS_MOTION: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");

/** Shows one page at a time, the home page or a game's, over the autopilot playing the selected game. */
export class Menu extends BaseScene {
  /** How many steps back the home page is. */
  depth = 0;
  private selected!: Game;
  private attract!: Attract;
  private screen!: HTMLElement;
  private masthead!: HTMLElement;
  /** Stands in for the autopilot until that plays. */
  private billboard!: HTMLElement;
  /** Shows the page that Back leads to. The home page has none. */
  private showParent: (() => void) | undefined;

  constructor() {
    super("Menu");
  }

  protected open(): void {
    const { services } = this;
    const left = services.match;
    services.match = null;
    services.entry = null;
    // A shared link has been played, and a later reload must not start it again.
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
    this.selected = lastGame(services.profile);
    this.attract = new Attract(services, this);

    const logo = element("h1", { "aria-label": "Farside Arcade" }, this.spritePicture("common/logo-small"));
    this.masthead = div("head masthead", logo, muteButton(services, this.signal));
    this.billboard = this.poster(() => this.selected);
    this.billboard.classList.add("billboard");

    this.screen = this.mount({
      label: "Menu",
      className: "menu",
      content: [this.billboard, this.masthead],
      back: (): void => this.goBack(),
    });
    void this.showFirstPage(left);

    // Storage may answer late, and another tab may have saved or ended a run.
    const latestRun = (): string | undefined => services.runs.saved.all()[0]?.date;
    let shown = latestRun();
    services.profile.onChange(() => {
      if (!this.showParent && latestRun() !== shown) this.showHome();
      shown = latestRun();
    }, this.signal);
  }

  protected override frame(ms: number): void {
    super.frame(ms);
    if (!LESS_MOTION.matches) this.attract.advance(this.selected, ms);
  }

  protected override paint(painter: Painter): void {
    const { isPlaying } = this.attract;
    this.billboard.classList.toggle("gone", isPlaying);
    if (!isPlaying) super.paint(painter);
  }

  /** The page that the game just left belongs to, or else the home page. */
  private async showFirstPage(left: Match | null): Promise<void> {
    const { signal } = this;
    if (!left?.request.page) this.showHome();
    if (!left) return;

    const { request, presentation, model } = left;
    const page = request.page ?? (await presentation.returnsTo?.(model.state)?.page?.());
    if (page && !signal.aborted)
      this.showStartPage(request.game, page, request.game.levelInPlay(model.state)[0]);
  }

  private showPage(page: HTMLElement, ...prompts: readonly Prompt[]): void {
    while (this.masthead.nextSibling) this.masthead.nextSibling.remove();
    this.masthead.after(page, footer(...prompts));
    this.screen.scrollTop = 0;
    this.showParent = (): void => this.showHome();
    this.depth = 1;
    focusFirst(page);
  }

  private showHome(): void {
    const page = home({
      services: this.services,
      first: this.selected,
      continuing: continueEntry(this.runChoices(), () => this.showSavedRuns()),
      others: this.otherScreens(),
      poster: (game: Game): HTMLElement => this.poster(() => game),
      select: (game: Game): void => this.select(game),
      open: (game: Game): void => this.showGame(game),
    });
    this.showPage(page, MOVE, SELECT);
    this.showParent = undefined;
    this.depth = 0;
  }

  private otherScreens(): Child[] {
    return [
      button("Options", () => this.report("options")),
      button("High Scores", () => this.report("scores")),
      button("Logbook", () => this.report("logbook")),
      button("Editor", () => this.edit({ game: this.selected })),
      button("My levels", () => this.showMyLevels()),
      button("Help", () => this.report("help")),
      button("Play your own level", () => this.openFiles()),
      updateOffer(this.signal),
    ];
  }

  private showGame(game: Game): void {
    if (levelsOf(game).size === 0) {
      notify(`${presentationOf(game).title} has no level that can be read.`, "trouble");
      return;
    }

    const page = new GamePage(
      this.services,
      game,
      (start) => void this.choose(game, start),
      () => this.showHome(),
    );
    this.select(game);
    this.showPage(page.node, MOVE, [["←", "→"], "Change"], SELECT, [["Esc"], "Back"]);
  }

  private async choose(game: Game, start: Start): Promise<void> {
    if (!start.page) return this.start(game, start);

    const { signal } = this;
    const page = await start.page();
    if (!signal.aborted) this.showStartPage(game, page);
  }

  private showStartPage(game: Game, page: StartPage, lastLevel?: string): void {
    const { profile } = this.services;
    const { node, prompts = [] } = page({
      preset: chosenPreset(game, profile),
      figures: new Figures(game.id, profile),
      progress: openPlacesOf(game, profile),
      lastLevel,
      signal: this.signal,
      picture: (width: number, height: number, paint: TimedPaint): HTMLCanvasElement =>
        this.picture(width, height, (painter) => paint(painter, this.pictureTime)),
      play: (start: Partial<Start>): void => this.start(game, start, page),
      back: (): void => this.showGame(game),
    });
    followMouse(node);
    this.select(game);
    this.showPage(node, MOVE, SELECT, ...prompts, [["Esc"], "Back"]);
    this.showParent = (): void => this.showGame(game);
    this.depth = 2;
  }

  private runChoices(): RunChoices {
    return {
      services: this.services,
      select: ({ run }: RunInProgress): void => this.select(findGame(run.setup.mode) ?? this.selected),
      open: ({ id }: RunInProgress): void => void this.continueRun(id),
    };
  }

  private showSavedRuns(): void {
    this.showPage(
      savedRunsPage(this.runChoices(), () => this.showHome()),
      MOVE,
      SELECT,
      [["Esc"], "Back"],
    );
  }

  private async showMyLevels(): Promise<void> {
    const { signal } = this;
    const { MyLevelsPage } = await import("../levels/my-levels-page");
    if (signal.aborted) return;

    const page = new MyLevelsPage({
      services: this.services,
      play: (request: StartRequest): void => this.begin(request),
      edit: (request: EditRequest): void => this.edit(request),
      makeNew: (): void => this.edit({ game: this.selected, files: [] }),
      openFiles: (): void => this.openFiles(),
      back: (): void => this.showHome(),
    });
    this.showPage(page.node, MOVE, SELECT, [["Esc"], "Back"]);
  }

  private openFiles(): void {
    chooseFiles(".txt,.zip", true, (files) => void this.playOwn(files));
  }

  private async continueRun(id: string): Promise<void> {
    const { services, signal } = this;
    const match = await services.runs.open(id);
    if (signal.aborted || this.isLeaving) return;

    if (match) {
      services.enter(match);
      this.report("play", "common.select");
    } else this.showHome();
  }

  private goBack(): void {
    if (!this.showParent) return;
    this.showParent();
    this.services.audio.play("common.back");
  }

  private select(game: Game): void {
    this.selected = game;
    this.services.browsed = game;
  }

  private get pictureTime(): number {
    return LESS_MOTION.matches ? 0 : this.seconds;
  }

  private poster(game: () => Game): HTMLElement {
    return this.picture(POSTER_WIDTH, POSTER_HEIGHT, (painter) =>
      presentationOf(game()).poster(painter, this.pictureTime),
    );
  }

  private start(game: Game, { level, seed, options }: Partial<Start>, page?: StartPage): void {
    const { services } = this;
    if (services.profile.get(LAST_GAME) !== game.id) services.set(LAST_GAME, game.id);
    const preset = chosenPreset(game, services.profile);
    this.begin({
      game,
      preset,
      level,
      seed,
      options: { ...chosenRows(game, services.profile), ...options },
      page,
    });
  }

  private async playOwn(files: readonly File[]): Promise<void> {
    const { signal } = this;
    const request = await requestOwnLevel(files, this.services);
    if (request && !signal.aborted) this.begin(request);
  }
}

import { levelsOf } from "#content/levels";
import type { Painter } from "#engine/render/painter";
import type { GameCard } from "#games/card";
import { findCard } from "#games/cards";
import type { Game } from "#games/game";
import { openPlacesOf } from "#games/goals";
import { loadGame } from "#games/load";
import { Figures } from "#games/logbook-figures";
import type { Match } from "#games/match";
import { partsOf } from "#games/parts";
import { POSTER_HEIGHT, POSTER_WIDTH, type Start } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import type { StartPage, TimedPaint } from "#games/start-page";
import type { StartRequest } from "#games/start-request";
import type { RunInProgress } from "#storage/run-records";
import { LAST_GAME } from "#storage/settings";
import { type Child, div, element } from "#ui/element";
import { focusFirst, runCommand } from "#ui/focus";
import { footer, MOVE, type Prompt, SELECT } from "#ui/key-caps";
import { followMouse } from "#ui/mouse";
import { notify } from "#ui/notices";
import { button, chooseFiles } from "#ui/widgets";
import { BaseScene } from "../base-scene";
import { muteButton } from "../components/mute-button";
import type { EditRequest } from "../editor/edit-request";
import { chosenPreset, chosenRows, lastCard } from "../last-chosen";
import { readChosenFiles } from "../levels/chosen-files";
import type { MyLevelsPage } from "../levels/my-levels-page";
import { loadRest, waitFor, withNotice } from "../loading";
import { openOwnLevel } from "../page/dropped-levels";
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
  private selected!: GameCard;
  private attract!: Attract;
  private screen!: HTMLElement;
  private masthead!: HTMLElement;
  /** Stands in for the autopilot until that plays. */
  private billboard!: HTMLElement;
  /** Shows the page that Back leads to. The home page has none. */
  private showParent: (() => void) | undefined;
  /** Counts what was asked for and shown, so that code which comes late can tell that the player has moved on. */
  private turn = 0;
  /** The game whose code was last asked for, and in which turn. */
  private asked: { readonly card: GameCard; readonly turn: number } | undefined;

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
    this.selected = lastCard(services.profile);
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
      // That is no choice of the player's, so whatever they are waiting for still comes.
      const { turn } = this;
      if (!this.showParent && latestRun() !== shown) this.showHome();
      this.turn = turn;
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

  /** Does some work once its code has come, unless the player has chosen something else by then. */
  private async after<T>(
    loading: Promise<T>,
    work: (loaded: T, isWanted: () => boolean) => unknown,
  ): Promise<void> {
    const { signal } = this;
    const turn = ++this.turn;
    const isWanted = (): boolean => turn === this.turn && !signal.aborted && !this.isLeaving;
    const loaded = await waitFor(loading);
    if (loaded && isWanted()) await work(loaded, isWanted);
  }

  private showPage(page: HTMLElement, ...prompts: readonly Prompt[]): void {
    this.turn++;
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
      continuing: continueEntry(this.runChoices(), () => this.after(loadRest(), () => this.showSavedRuns())),
      others: this.otherScreens(),
      poster: (card: GameCard): HTMLElement => this.poster(() => card),
      select: (card: GameCard): void => this.select(card),
      open: (card: GameCard, isByKey: boolean): void => this.openGame(card, isByKey),
    });
    this.showPage(page, MOVE, SELECT);
    this.showParent = undefined;
    this.depth = 0;
  }

  private otherScreens(): Child[] {
    return [
      button("Options", () => this.after(loadRest(), () => this.report("options"))),
      button("High Scores", () => this.after(loadRest(), () => this.report("scores"))),
      button("Logbook", () => this.after(loadRest(), () => this.report("logbook"))),
      button("Editor", () => this.after(loadRest(), () => this.edit({ game: this.selectedGame }))),
      button("My levels", () =>
        this.after(loadRest(), ({ MyLevelsPage }) => this.showMyLevels(MyLevelsPage)),
      ),
      button("Help", () => this.after(loadRest(), () => this.report("help"))),
      button("Play your own level", () => this.openFiles()),
      updateOffer(this.signal),
    ];
  }

  /** A second Enter that comes before the game's code was meant for its page. A second click was aimed at the card. */
  private openGame(card: GameCard, isByKey: boolean): void {
    const isAhead = isByKey && this.asked?.card === card && this.asked.turn === this.turn;
    void this.after(loadGame(card), (game) => {
      this.showGame(game);
      if (isAhead && this.showParent) runCommand(this.screen, "select");
    });
    this.asked = { card, turn: this.turn };
  }

  private showGame(game: Game): void {
    if (levelsOf(game).size === 0) {
      notify(`${presentationOf(game).title} has no level that can be read.`, "trouble");
      return;
    }

    const page = new GamePage(
      this.services,
      game,
      (start) => this.choose(game, start),
      () => this.showHome(),
    );
    this.select(game);
    this.showPage(page.node, MOVE, [["←", "→"], "Change"], SELECT, [["Esc"], "Back"]);
  }

  private choose(game: Game, start: Start): void {
    if (start.page) void this.after(start.page(), (page) => this.showStartPage(game, page));
    else this.start(game, start);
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
      select: ({ run }: RunInProgress): void => this.select({ id: run.setup.mode }),
      open: ({ id }: RunInProgress): void =>
        void this.after(loadRest(), (_, isWanted) => this.continueRun(id, isWanted)),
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

  private showMyLevels(Page: typeof MyLevelsPage): void {
    const page = new Page({
      services: this.services,
      play: (request: StartRequest): void => this.begin(request),
      edit: (request: EditRequest): void => this.edit(request),
      makeNew: (): void => this.edit({ game: this.selectedGame, files: [] }),
      openFiles: (): void => this.openFiles(),
      back: (): void => this.showHome(),
    });
    this.showPage(page.node, MOVE, SELECT, [["Esc"], "Back"]);
  }

  private openFiles(): void {
    chooseFiles(".txt,.zip", true, (files) => void this.playOwn(files));
  }

  private async continueRun(id: string, isWanted: () => boolean): Promise<void> {
    const { services } = this;
    const match = await withNotice(services.runs.open(id, isWanted));
    if (!isWanted()) return;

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

  private select({ id }: Pick<Game, "id">): void {
    this.selected = findCard(id) ?? this.selected;
    this.services.browsed = this.selected;
  }

  /** For what has waited for `loadRest`. */
  private get selectedGame(): Game {
    return partsOf(this.selected.id).game;
  }

  private get pictureTime(): number {
    return LESS_MOTION.matches ? 0 : this.seconds;
  }

  private poster(card: () => GameCard): HTMLElement {
    return this.picture(POSTER_WIDTH, POSTER_HEIGHT, (painter) => card().poster(painter, this.pictureTime));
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
    const request = await openOwnLevel(readChosenFiles(files), this.services);
    if (request && !signal.aborted) this.begin(request);
  }
}

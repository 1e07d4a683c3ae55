import { schemeFor } from "#engine/input/control-scheme";
import { DEVICES, type Device } from "#engine/input/device";
import { promptsFor } from "#engine/input/prompts";
import type { Game } from "#games/game";
import { boundScheme } from "#games/preferences";
import { type HelpEntry, POSTER_HEIGHT, POSTER_WIDTH } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import { div, element, span } from "#ui/element";
import { prompt } from "#ui/key-caps";
import { seatControls } from "./components/controls-card";
import { lastGame } from "./last-chosen";
import { type Page, PagedScene } from "./paged-scene";

/** The room for a thumbnail, in pixels of the art. */
const THUMBNAIL_SIZE = 60;
const MOST_ENLARGED = 4;

export class Help extends PagedScene {
  constructor() {
    super("Help");
  }

  protected open(): void {
    const pages = GAMES.flatMap((game) => this.pagesOf(game));
    const last = lastGame(this.services.profile);
    this.mountPages(
      "Help",
      pages,
      pages.findIndex(({ chapter }) => chapter === presentationOf(last).title),
    );
  }

  private pagesOf(game: Game): Page[] {
    const { title: chapter, help } = presentationOf(game);
    return [
      { chapter, title: "How to play", content: (): HTMLElement => this.howToPlay(game) },
      { chapter, title: "Field guide", content: (): HTMLElement => this.guide(help.things) },
    ];
  }

  private howToPlay(game: Game): HTMLElement {
    const presentation = presentationOf(game);
    const bound = boundScheme(game, this.services.profile);
    const cheats = bound.controls.filter(({ isCheat }) => isCheat);
    const scheme = { ...bound, controls: bound.controls.filter(({ isCheat }) => !isCheat) };
    const steps = presentation.help.goal.split(/(?<=\.) /).map((sentence) => element("li", {}, sentence));
    const poster = this.picture(POSTER_WIDTH, POSTER_HEIGHT, (painter) =>
      presentation.poster(painter, this.seconds),
    );

    const controls = (device: Device): HTMLElement[] => {
      const alone = promptsFor(scheme, schemeFor(scheme, 1).controls, device).map(prompt);
      if (!scheme.seatNames) return alone;

      const seats = ([0, 1] as const).map((seat) => seatControls(schemeFor(scheme, 2), seat, device));
      const isOwnForOne = scheme.controls.some(({ people }) => people === 1);
      const groups = isOwnForOne ? [[span("seat", "One player"), ...alone], ...seats] : seats;
      if (cheats.length > 0 && device === "keys")
        groups.push([
          span("seat", "Unranked"),
          ...promptsFor({ ...scheme, mouse: undefined }, cheats, device).map(prompt),
        ]);
      return groups.map((group) => div("seat-controls", ...group));
    };

    return div(
      "how-to-play",
      div("goal", poster, element("ul", {}, ...steps)),
      element("h2", {}, "Controls"),
      ...DEVICES.map((device) => div(`controls for-${device}`, ...controls(device))),
    );
  }

  private guide(things: readonly HelpEntry[]): HTMLElement {
    const lists = new Map<string, HTMLElement[]>();
    let heading = "";
    for (const thing of things) {
      const words = div("", span("name", thing.name), span("note", thing.note));
      heading = thing.group ?? heading;
      lists.set(heading, [...(lists.get(heading) ?? []), element("li", {}, this.thumbnail(thing), words)]);
    }

    const parts = [...lists].flatMap(([group, entries]) => [
      element("h2", {}, group),
      element("ul", { class: "guide" }, ...entries),
    ]);
    return div("field-guide", ...parts);
  }

  private thumbnail({ sheet, isStill }: HelpEntry): HTMLElement {
    const { width, height } = this.services.atlas.get(sheet);
    const picture = this.picture(width, height, (painter) =>
      painter.tile(sheet, 0, 0, { frame: isStill ? 0 : this.seconds * 3 }),
    );

    // A small sprite is enlarged by halves, as an art pixel is two or more on most screens. A large one is shown whole.
    const fitting = THUMBNAIL_SIZE / Math.max(width, height);
    const scale = fitting < 1 ? fitting : Math.min(Math.floor(2 * fitting) / 2, MOST_ENLARGED);
    picture.style.setProperty("--width", String(width * scale));
    return div("thumbnail", picture);
  }
}

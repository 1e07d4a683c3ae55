import { PAUSE, padBinding } from "#engine/input/control-scheme";
import { tableNameOf } from "#games/presentation";
import { div, element } from "#ui/element";
import { counted } from "#ui/format";
import { footer, MOVE, SELECT } from "#ui/key-caps";
import { button } from "#ui/widgets";
import { BaseScene } from "./base-scene";
import { askFirst } from "./components/ask-first";
import { controlsCard } from "./components/controls-card";
import { loadout } from "./components/loadout";
import { muteButton } from "./components/mute-button";
import { seedLink } from "./components/seed-link";

export class Pause extends BaseScene {
  private quit!: HTMLElement;

  constructor() {
    super("Pause");
  }

  protected open(): void {
    const { services, match } = this;
    const resume = (): void => this.report("resume", "common.back");

    // The pause key resumes too, unless it has been rebound to one that works this menu.
    const pause = services.schemeOf(match).controls.find(({ id }) => id === PAUSE.id);
    const resumers = [...(pause?.keys ?? []), ...(pause?.pad.map(padBinding) ?? [])];

    this.quit = this.quitButton();
    this.dim(140);
    this.mount({
      label: "Paused",
      className: "centred pause",
      content: [
        div(
          "panel",
          div("head", element("h1", {}, "Paused"), muteButton(services, this.signal)),
          element("p", { class: "hint" }, this.summary()),
          loadout(match, services.atlas, this.picture.bind(this)),
          match.continuedWith && element("p", { class: "trouble", role: "status" }, match.continuedWith),
          div(
            "list",
            button("Resume", resume, { "data-first": true }),
            this.restartButton(),
            button("Options", () => this.report("options", "common.select")),
            match.request.game.isOnLevel?.(match.model.state) !== false &&
              this.leavingButton("Edit level", "Yes, edit", () =>
                this.edit({ game: match.request.game, playing: match }),
              ),
            this.quit,
            seedLink(match),
          ),
        ),
        match.people > 0 && controlsCard(services.schemeOf(match), match),
        footer(MOVE, SELECT, [["Esc"], "Resume"]),
      ],
      back: resume,
      shortcuts: Object.fromEntries(
        resumers.filter((name) => !/Enter|Arrow|Pad(A|Up|Down)$/.test(name)).map((name) => [name, resume]),
      ),
    });
  }

  /** Back came here from the game, so it leads on to the menu, by the same way as Quit. */
  override stepBack(): void {
    (this.quit.querySelector("button") ?? this.quit).click();
  }

  /** With the score, since in a small window this screen covers the game's own. */
  private summary(): string {
    const { presentation, request, model, isTrial } = this.match;
    const { score } = model.getStatus();
    const points = score > 0 && !isTrial ? ` · ${counted(score, "point")}` : "";
    return `${presentation.title} · ${tableNameOf(request.preset)}${points}`;
  }

  private restartButton(): HTMLElement {
    const { match, services } = this;
    const restart = (): void => {
      void services.runs.giveUp(match.runId);
      this.begin(match.again);
    };
    if (!match.hasSomethingToLose) return button("Restart", restart);

    const { score } = match.model.getStatus();
    const ranks = match.unranked || score <= 0 ? "" : ` It ranks with ${counted(score, "point")}.`;
    return askFirst(
      "Restart",
      { question: `Give up this run?${ranks}`, no: "No, keep it", yes: "Yes, restart" },
      restart,
    );
  }

  private quitButton(): HTMLElement {
    const label = this.match.isContinuable ? "Save and quit" : "Quit to the menu";
    return this.leavingButton(label, "Yes, quit", () => this.report("quit", "common.back"));
  }

  /** It asks first if the run would be lost. */
  private leavingButton(label: string, yes: string, leave: () => void): HTMLElement {
    const { isContinuable, hasSomethingToLose } = this.match;
    if (isContinuable || !hasSomethingToLose) return button(label, leave);
    return askFirst(label, { question: "This run cannot be saved. Quit it?", no: "No, keep it", yes }, leave);
  }

  protected override music(): null {
    return null;
  }
}

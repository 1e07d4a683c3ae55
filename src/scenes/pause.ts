import { PAUSE, padBinding } from "#engine/input/control-scheme";
import { div, element } from "#ui/element";
import { footer, MOVE, SELECT } from "#ui/key-caps";
import { button } from "#ui/widgets";
import { BaseScene } from "./base-scene";
import { askFirst } from "./components/ask-first";
import { controlsCard } from "./components/controls-card";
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

    this.quit = this.leaver("Quit to the menu", "Quit, and lose this run?", () =>
      this.report("quit", "common.back"),
    );
    this.dim(140);
    this.mount({
      label: "Paused",
      className: "centred pause",
      content: [
        div(
          "panel",
          div("head", element("h1", {}, "Paused"), muteButton(services, this.signal)),
          element("p", { class: "hint" }, `${match.presentation.title} · ${match.request.preset.label}`),
          div(
            "list",
            button("Resume", resume, { "data-first": true }),
            this.leaver("Restart", "Restart, and lose this run?", () => this.begin(match.again)),
            button("Options", () => this.report("options", "common.select")),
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
    this.quit.querySelector("button")?.click();
  }

  private leaver(label: string, question: string, leave: () => void): HTMLElement {
    if (!this.match.hasSomethingToLose) return button(label, leave);
    return askFirst(label, { question, no: "No, keep it", yes: "Yes" }, leave);
  }

  protected override music(): null {
    return null;
  }
}

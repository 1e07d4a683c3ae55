import { PAUSE } from "../input/control-scheme";
import type { Painter } from "../render/painter";
import { div, element } from "../ui/element";
import { footer, MOVE, SELECT } from "../ui/key-caps";
import { button } from "../ui/widgets";
import { ArcadeScene } from "./arcade-scene";
import { controlsCard } from "./pieces/controls-card";
import { seedLink } from "./pieces/seed-link";

export class Pause extends ArcadeScene {
  constructor() {
    super("Pause");
  }

  protected open(): void {
    const { arcade, play } = this;
    const resume = (): void => this.report("play", "common.back");

    // The pause key resumes too, unless it has been rebound to one that works this menu.
    const pause = arcade.schemeOf(play).controls.find(({ id }) => id === PAUSE.id);
    const resumers = [...(pause?.keys ?? []), ...(pause?.pad.map((name) => `Pad${name}`) ?? [])];

    this.mount({
      label: "Paused",
      className: "centred pause",
      content: [
        div(
          "panel",
          element("h1", {}, "Paused"),
          element("p", { class: "hint" }, `${play.cabinet.title} · ${play.order.rank.label}`),
          div(
            "list",
            button("Resume", resume),
            button("Restart", () => this.begin(play.order)),
            button("Options", () => this.report("options", "common.select")),
            button("Quit to the menu", () => this.report("quit", "common.back")),
            seedLink(play),
          ),
        ),
        play.people > 0 && controlsCard(arcade.schemeOf(play), play),
        footer(MOVE, SELECT, [["Esc"], "Resume"]),
      ],
      back: resume,
      shortcuts: Object.fromEntries(
        resumers.filter((name) => !/Enter|Arrow|Pad(A|Up|Down)$/.test(name)).map((name) => [name, resume]),
      ),
    });
  }

  protected override music(): null {
    return null;
  }

  protected override paint(painter: Painter): void {
    this.arcade.paintPlay(painter, this.play, true);
    painter.fill("0", Math.min(0.55, this.seconds * 4));
  }
}

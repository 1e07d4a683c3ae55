import "./pages.css";
import { levelsOf } from "#content/levels";
import type { Painter } from "#engine/render/painter";
import type { StartPage, StartPageHost } from "#games/start-page";
import { div, element, fill, span } from "#ui/element";
import { keepColumns } from "#ui/focus";
import { button, facts } from "#ui/widgets";
import { duel } from "../game";
import { HOMES, RIVALS, type RivalId } from "../model/ladder";
import { variantsOf } from "../model/variants/variants";
import { drawRivalFace, FACE_SIZE } from "../view/rival-face";
import { CHARACTERS } from "../view/rivals";
import { wordingOf } from "../view/variant-words";
import { nextRival, type Standing, standingOf } from "../win-record";

const RUNGS_IN_ROW = 4;

/** The eight rivals, and a word on the one in focus. */
export const ladderPage: StartPage = (host: StartPageHost): { node: HTMLElement } => {
  const about = element("div", { class: "about", "aria-live": "polite" });
  const next = nextRival(host.progress);

  const rungs = RIVALS.map((rival, place) => {
    const standing = standingOf(rival, host.figures);
    const face = host.picture(FACE_SIZE, FACE_SIZE, (painter: Painter, time: number) =>
      drawRivalFace(painter, rival, standing, time),
    );
    const name = standing === "unknown" ? "???" : CHARACTERS[rival].name;
    return button(
      [face, span("name", name.split(" ").at(-1))],
      () => standing !== "unknown" && host.play({ options: { rival } }),
      {
        class: `rung ${standing}`,
        "aria-label": `${place + 1}: ${name}${standing === "beaten" ? ", beaten" : ""}`,
        "aria-disabled": standing === "unknown",
        "data-first": rival === next,
        onfocus: (): void => fill(about, ...wordOn(rival, standing)),
      },
    );
  });

  const grid = div(
    "rungs",
    div("row", ...rungs.slice(0, RUNGS_IN_ROW)),
    div("row", ...rungs.slice(RUNGS_IN_ROW)),
  );
  keepColumns(grid);
  const head = div("head", element("h2", {}, "The ladder"), button("Back", host.back));
  return {
    node: element(
      "div",
      { class: "game-page duel-page", role: "group", "aria-label": "The ladder" },
      div("panel", head, grid, about),
    ),
  };
};

function wordOn(rival: RivalId, standing: Standing): HTMLElement[] {
  const place = RIVALS.indexOf(rival);
  const { name, title, lines, tip } = CHARACTERS[rival];
  if (standing === "unknown")
    return [
      element("h3", {}, `Rival ${place + 1}`),
      element("p", { class: "hint" }, `Beat rival ${place} to meet this one.`),
    ];

  const { grid, options = {} } = HOMES[rival];
  const rules = [
    options.set && `First to ${options.set}`,
    ...variantsOf({ options }).map((variant) => wordingOf(variant).name),
  ];
  return [
    element("h3", {}, `${place + 1}. ${name}, ${title}`),
    element("p", { class: "words" }, `"${lines[standing === "beaten" ? "sore" : "calm"]}"`),
    facts([
      ["Grid", levelsOf(duel).get(grid)?.name ?? grid],
      ["Rules", rules.filter(Boolean).join(", ") || "Standard"],
    ]),
    element("p", { class: "hint" }, standing === "beaten" ? tip : "Watch for their habit."),
  ];
}

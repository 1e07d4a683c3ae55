import "./pages.css";
import * as v from "valibot";
import { levelsOf } from "#content/levels";
import type { OptionValue } from "#engine/model/setup";
import type { Painter } from "#engine/render/painter";
import { playersOf } from "#games/presentation";
import { SEAT_NAMES } from "#games/seat-names";
import type { StartPage, StartPageHost } from "#games/start-page";
import { reasonOf } from "#storage/key-value-store";
import { type Setting, setting } from "#storage/settings";
import { div, element, fill } from "#ui/element";
import { notify } from "#ui/notices";
import { button, type Choice, stepper, toggle } from "#ui/widgets";
import { duel } from "../game";
import { STANDARD_LEVEL } from "../model/matches";
import { handicap } from "../model/variants/handicap";
import { OFF } from "../model/variants/variant";
import { VARIANTS } from "../model/variants/variants";
import { COLOUR_NAMES, shortened } from "../view/names";
import { wordingOf } from "../view/variant-words";
import { PREVIEW, RulesPreview } from "./rules-preview";

const LENGTHS: readonly Choice<number>[] = [
  [1, "One match"],
  [3, "First to 3"],
  [5, "First to 5"],
];

/** A set's length and first grid, the variants and the handicap, beside a small match under those rules. */
export const rulesPage: StartPage = (host: StartPageHost): { node: HTMLElement } => {
  const { profile } = host.figures;
  const levels = levelsOf(duel);
  const grids = [...levels].map(([id, { name }]): Choice<string> => [id, name]);
  const length = remembered(
    "set",
    LENGTHS.map(([wins]) => wins),
    3,
  );
  const grid = remembered("grid", [...levels.keys()], STANDARD_LEVEL);
  const switches = VARIANTS.map(
    (variant) => [variant, remembered(variant.option, [OFF, ...variant.values], OFF)] as const,
  );

  const start = (): { level: string; options: Record<string, OptionValue> } => ({
    level: profile.get(grid),
    options: Object.fromEntries([
      ["set", profile.get(length)],
      ...switches.map(([{ option }, kept]) => [option, profile.get(kept)]),
    ]),
  });
  const preview = new RulesPreview(start());
  const hint = element("p", { class: "hint", "aria-live": "polite" });

  const keep = <T extends OptionValue>(kept: Setting<T>, value: T): void => {
    profile
      .set(kept, value)
      .catch((error: unknown) => notify(`Your rules were not saved: ${reasonOf(error)}.`, "trouble"));
    preview.show(start());
  };
  const hinted = (row: HTMLElement, words: () => string): HTMLElement => {
    for (const type of ["focus", "feedback"])
      row.addEventListener(type, () => queueMicrotask(() => fill(hint, words())));
    return row;
  };
  const chooser = <T extends OptionValue>(
    label: string,
    choices: readonly Choice<T>[],
    kept: Setting<T>,
  ): HTMLElement => stepper(label, choices, profile.get(kept), (value) => keep(kept, value));

  const rows = [
    hinted(chooser("Length", LENGTHS, length), () => "Each match of a set is on another grid."),
    hinted(chooser("Grid", grids, grid), () => levels.get(profile.get(grid))?.hint ?? ""),
    ...switches.map(([variant, kept]) => {
      const { name, hint: words } = wordingOf(variant);
      const row =
        variant === handicap
          ? chooser(name, handicapChoices(host), kept)
          : toggle(name, profile.get(kept) !== OFF, (isOn) => keep(kept, isOn ? "on" : OFF));
      return hinted(row, () => `${words}.`);
    }),
  ];
  const play = button("Play", () => host.play(start()), { class: "offer", "data-first": true });
  const picture = host.picture(PREVIEW.width, PREVIEW.height, (painter: Painter, time: number) =>
    preview.paint(painter, time),
  );

  const head = div("head", element("h2", {}, "House rules"), button("Back", host.back));
  return {
    node: element(
      "div",
      { class: "game-page duel-page", role: "group", "aria-label": "House rules" },
      div(
        "panel",
        head,
        div(
          "list rules",
          hinted(play, () => host.preset.hint),
          ...rows,
        ),
        div("about", hint, picture),
      ),
    ),
  };
};

function remembered<T extends OptionValue>(id: string, values: readonly T[], initial: T): Setting<T> {
  return setting(
    `duel/house-rule/${id}`,
    v.custom<T>((value) => values.includes(value as T)),
    initial,
  );
}

function handicapChoices({ preset, figures }: StartPageHost): Choice<string>[] {
  const [bottom, top] =
    playersOf(preset) > 1
      ? SEAT_NAMES.map((name, seat) =>
          shortened(figures.profile.get(name) || (COLOUR_NAMES[seat] as string), 8),
        )
      : ["You", "Computer"];
  const labels = [`${bottom} +`, `${bottom} ++`, `${top} +`, `${top} ++`];
  return [
    [OFF, "None"],
    ...handicap.values.map((value, at): Choice<string> => [value, labels[at] as string]),
  ];
}

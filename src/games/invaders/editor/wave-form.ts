import { capitalised, type FormSection, lineOf, type NumberField } from "#engine/editor/form-fields";
import { backdropThumbnail, spriteThumbnail } from "#engine/editor/thumbnail";
import { BLUEPRINTS, BUNKER_KINDS } from "../model/defence/bunker-layouts";
import { MOTHERSHIP_CLASSES, MOTHERSHIPS } from "../model/mothership/designs";
import { type Wave, WORLDS } from "../model/wave";
import { SCENERY } from "../view/worlds";
import { bunkerThumbnail } from "./wave-picture";

export const POWER_UPS: NumberField<Wave> = {
  kind: "number",
  label: "Power-ups",
  help: "how many aliens, chosen by chance, carry one.",
  valueIn: ({ powerUps }: Wave): number => powerUps,
  write: lineOf("power-ups"),
};

export const WAVE_FORM: readonly FormSection<Wave>[] = [
  {
    title: "Field",
    fields: [
      {
        kind: "choice",
        label: "World",
        help: "the backdrop. It changes no rule.",
        options: WORLDS.map((value) => ({
          value,
          name: capitalised(SCENERY[value].name),
          thumbnail: backdropThumbnail(SCENERY[value].backdrop),
        })),
        valueIn: ({ world }: Wave): string => world,
        write: lineOf("world"),
      },
      {
        kind: "choice",
        label: "Bunkers",
        help: "Master and InHuman have none.",
        options: BUNKER_KINDS.map((value) => ({
          value,
          name: capitalised(value),
          help: `${BLUEPRINTS[value].count} bunkers of ${BLUEPRINTS[value].pieces.length} pieces each.`,
          thumbnail: bunkerThumbnail(value),
        })),
        valueIn: ({ bunkers }: Wave): string => bunkers,
        write: lineOf("bunkers"),
      },
      {
        kind: "choice",
        label: "Mothership",
        help: "it comes when the formation is gone.",
        options: [
          { value: "", name: "None", help: "the wave ends with its last alien." },
          ...MOTHERSHIP_CLASSES.map((value) => {
            const { title, sheet, pods, shape } = MOTHERSHIPS[value];
            const help = `comes after the formation, with ${pods.length} gun pods.`;
            return {
              value,
              name: title,
              help,
              thumbnail: spriteThumbnail(sheet, Math.ceil(2 * shape.reach)),
            };
          }),
        ],
        valueIn: ({ mothership }: Wave): string => mothership ?? "",
        write: lineOf("mothership"),
      },
    ],
  },
  {
    title: "Wave",
    fields: [
      {
        kind: "number",
        label: "Height",
        help: "of the top row above the floor, in pixels. A low wave lands sooner.",
        step: 10,
        valueIn: ({ height }: Wave): number => height,
        write: lineOf("height"),
      },
      POWER_UPS,
      {
        kind: "number",
        label: "Dive every",
        help: "seconds between the divers' dives, on Classic.",
        step: 0.5,
        note: (): string => "seconds",
        valueIn: ({ diveEvery }: Wave): number => diveEvery,
        write: lineOf("dive-every"),
      },
      {
        kind: "words",
        label: "Title",
        help: "shown as the wave starts.",
        valueIn: ({ title }: Wave): string => title,
        write: lineOf("title"),
      },
      {
        kind: "words",
        label: "Hint",
        help: "a line of advice for the first seconds.",
        valueIn: ({ hint }: Wave): string => hint,
        write: lineOf("hint"),
      },
    ],
  },
];

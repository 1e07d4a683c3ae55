import {
  capitalised,
  type FormSection,
  lineOf,
  type NumberField,
  type Option,
} from "#engine/editor/form-fields";
import { backdropThumbnail, spriteThumbnail, type Thumbnail } from "#engine/editor/thumbnail";
import { BLUEPRINTS, BUNKER_KINDS } from "../model/defence/bunker-layouts";
import type { BonusRoute, Entrance } from "../model/fleet/flights";
import type { MOVEMENT_NAMES } from "../model/fleet/movements";
import { MOTHERSHIP_CLASSES, MOTHERSHIPS, type MothershipClass } from "../model/mothership/designs";
import { type Wave, WORLDS } from "../model/wave";
import { SCENERY } from "../view/worlds";
import { movementThumbnail, routeThumbnail } from "./flight-pictures";
import { bunkerThumbnail } from "./wave-picture";

const MOTHERSHIP_HELP: Readonly<Record<MothershipClass, string>> = {
  warden: "two gun pods shield it, and it has a beam.",
  empress: "four gun pods shield her, and then her broods.",
  prism: "mirrors circle it, and it calls down hail.",
  eclipse: "only a bomb that goes off beneath it opens it.",
};

const ENTRANCE_HELP: Readonly<Record<Entrance, string>> = {
  warp: "they appear in their places.",
  swoop: "two files cross from the sides.",
  rain: "they drop from above.",
  spiral: "they wind inwards.",
};

const MOVEMENT_HELP: Readonly<Record<(typeof MOVEMENT_NAMES)[number], string>> = {
  march: "from wall to wall, and down at each.",
  ripple: "a march, with a swell along the columns.",
  weave: "a march, with each row sliding against the next.",
  breathe: "the columns spread and close as they sink.",
  orbit: "the block flies a figure of eight as it sinks.",
  wheel: "the block turns about its middle as it sinks.",
};

const BONUS_HELP: Readonly<Record<BonusRoute, string>> = {
  ribbons: "fireflies wave across the sky.",
  loops: "fireflies loop the loop.",
  fountains: "fireflies bound across in arches.",
};

function optionsOf<Value extends string>(
  helps: Readonly<Record<Value, string>>,
  thumbnailOf: (value: Value) => Thumbnail,
): Option[] {
  return (Object.keys(helps) as Value[]).map((value) => ({
    value,
    name: capitalised(value),
    help: helps[value],
    thumbnail: thumbnailOf(value),
  }));
}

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
        help: "InHuman has none.",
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
            const { title, sheet, shape } = MOTHERSHIPS[value];
            return {
              value,
              name: title,
              help: MOTHERSHIP_HELP[value],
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
    title: "Flight",
    fields: [
      {
        kind: "choice",
        label: "Entrance",
        help: "how the formation arrives.",
        options: optionsOf(ENTRANCE_HELP, routeThumbnail),
        valueIn: ({ entrance }: Wave): string => entrance,
        write: lineOf("entrance"),
      },
      {
        kind: "choice",
        label: "Movement",
        help: "how the formation moves.",
        options: optionsOf(MOVEMENT_HELP, movementThumbnail),
        valueIn: ({ movement }: Wave): string => movement,
        write: lineOf("movement"),
      },
      {
        kind: "choice",
        label: "Bonus round",
        help: "it follows the wave if the golden UFO is shot.",
        options: [
          { value: "", name: "None", help: "no UFO is golden." },
          ...optionsOf(BONUS_HELP, routeThumbnail),
        ],
        valueIn: ({ bonus }: Wave): string => bonus ?? "",
        write: lineOf("bonus"),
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
        label: "Bullet speed",
        help: "beside the difficulty's own.",
        step: 5,
        note: (): string => "percent",
        valueIn: ({ bulletSpeed }: Wave): number => bulletSpeed,
        write: lineOf("bullet-speed"),
      },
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

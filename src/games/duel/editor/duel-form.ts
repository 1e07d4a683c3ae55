import { type FormSection, lineOf } from "#engine/editor/form-fields";
import type { DuelLevel } from "../model/state";

const writeFire: (text: string, rates: string) => string = lineOf("enemy-fire");

export const DUEL_FORM: readonly FormSection<DuelLevel>[] = [
  {
    title: "Rules",
    fields: [
      {
        kind: "number",
        label: "Lives",
        help: "for each player.",
        valueIn: ({ lives }: DuelLevel): number => lives,
        write: lineOf("lives"),
      },
      {
        kind: "number",
        label: "Swaps",
        help: "how often two enemies are drawn, to change places if they are rivals.",
        note: (): string => "a second",
        valueIn: ({ swaps }: DuelLevel): number => swaps,
        write: lineOf("swaps"),
      },
      {
        kind: "number",
        label: "First fire",
        help: "the grid's shots a second as the match starts.",
        step: 0.1,
        note: (): string => "a second",
        valueIn: ({ fire }: DuelLevel): number => fire[0],
        write: (text: string, first: number, { fire }: DuelLevel): string =>
          writeFire(text, `${first} ${fire[1]}`),
      },
      {
        kind: "number",
        label: "Peak fire",
        help: "the grid's shots a second at its fiercest.",
        step: 0.5,
        note: (): string => "a second",
        valueIn: ({ fire }: DuelLevel): number => fire[1],
        write: (text: string, peak: number, { fire }: DuelLevel): string =>
          writeFire(text, `${fire[0]} ${peak}`),
      },
      {
        kind: "words",
        label: "Name",
        help: "for the menu.",
        valueIn: ({ name }: DuelLevel): string => name,
        write: lineOf("name"),
      },
      {
        kind: "words",
        label: "Hint",
        help: "one line under the name.",
        valueIn: ({ hint }: DuelLevel): string => hint,
        write: lineOf("hint"),
      },
    ],
  },
];

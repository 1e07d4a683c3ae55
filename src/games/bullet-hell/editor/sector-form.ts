import { capitalised, type FormSection, lineOf, type NumberField } from "#engine/editor/form-fields";
import { backdropThumbnail, spriteThumbnail } from "#engine/editor/thumbnail";
import { editLines, keywordLines, withValues } from "#engine/formats/line-edits";
import { help } from "../help";
import { BOSS_NAMES, BOSSES } from "../model/bosses";
import { ENEMY_KINDS, ENEMY_NAMES, type EnemyName, isFort } from "../model/enemies/enemy-kinds";
import { HAZARD_NAMES, HAZARDS } from "../model/hazards/hazard-kinds";
import { MOST_SITES } from "../model/sector/sector-plan";
import { SECTOR_BACKDROPS, type SectorTable } from "../model/sector/sector-table";
import { SITE_KINDS, SITE_NAMES, type SiteName } from "../model/sites/site";
import { bossThumbnail } from "./boss-thumbnail";

type Count = NumberField<SectorTable>;

export const QUOTA: Count = {
  kind: "number",
  label: "Quota",
  help: "the kills that open the gate to the boss.",
  step: 5,
  note: (): string => "kills",
  valueIn: ({ quota }: SectorTable): number => quota,
  write: lineOf("quota"),
};

export const SECTOR_FORM: readonly FormSection<SectorTable>[] = [
  {
    title: "Sector",
    fields: [
      {
        kind: "choice",
        label: "Backdrop",
        help: "the sky, and the colour of the rock.",
        options: SECTOR_BACKDROPS.map((value) => ({
          value,
          name: capitalised(value.replace("nebula-", "")),
          thumbnail: backdropThumbnail(value),
        })),
        valueIn: ({ backdrop }: SectorTable): string => backdrop,
        write: lineOf("backdrop"),
      },
      {
        kind: "choice",
        label: "Hazard",
        help: "what changes the flying here.",
        options: [
          { value: "", name: "None" },
          ...HAZARD_NAMES.map((value) => {
            const { title, text, icon } = HAZARDS[value];
            return { value, name: title, help: text, thumbnail: spriteThumbnail(icon, 32) };
          }),
        ],
        valueIn: ({ hazard }: SectorTable): string => hazard ?? "",
        write: lineOf("hazard"),
      },
      side("Width", "columns"),
      side("Height", "rows"),
      {
        kind: "words",
        label: "Name",
        help: "shown as the ship arrives.",
        valueIn: ({ name }: SectorTable): string => name,
        write: lineOf("name"),
      },
    ],
  },
  { title: "In each QUID", fields: [...range("asteroids"), ...range("enemies")] },
  { title: "Enemy mix", fields: ENEMY_NAMES.map(weight) },
  { title: "Sites", fields: SITE_NAMES.map(siteCount) },
  {
    title: "Gate",
    fields: [
      QUOTA,
      {
        kind: "choice",
        label: "Boss",
        help: "it waits beyond the gate.",
        options: BOSS_NAMES.map((value) => ({
          value,
          name: BOSSES[value].title,
          help: `${BOSSES[value].epithet}.`,
          thumbnail: bossThumbnail(value),
        })),
        valueIn: ({ boss }: SectorTable): string => boss,
        write: lineOf("boss"),
      },
    ],
  },
  {
    title: "In a whole run",
    fields: [
      {
        kind: "words",
        label: "Pair",
        help: "the level, such as sector-2, that this one is offered beside.",
        valueIn: ({ pair }: SectorTable): string => pair ?? "",
        write: lineOf("pair"),
      },
      {
        kind: "number",
        label: "Seals",
        help: "if this sector ends a run: the flawless attacks that wake the last boss. 0 for no last boss.",
        valueIn: ({ seals }: SectorTable): number => seals,
        write: lineOf("seals"),
      },
    ],
  },
];

function side(label: string, key: "columns" | "rows"): Count {
  return {
    kind: "number",
    label,
    help: "in QUIDs, the squares of the map. Each is about one screen.",
    note: (): string => "QUIDs",
    valueIn: (table: SectorTable): number => table[key],
    write(text: string, length: number, table: SectorTable): string {
      return lineOf("size")(
        text,
        key === "columns" ? `${length} ${table.rows}` : `${table.columns} ${length}`,
      );
    },
  };
}

/** The least and the most. Either pushes the other along. */
function range(keyword: "asteroids" | "enemies"): Count[] {
  return (["least", "most"] as const).map((end, index) => ({
    kind: "number",
    label: `${capitalised(end)} ${keyword}`,
    help: `each QUID is dealt at ${end} so many.`,
    valueIn: (table: SectorTable): number => table[keyword][index] as number,
    write(text: string, count: number, table: SectorTable): string {
      const [least, most] = table[keyword];
      const ends = end === "least" ? [count, Math.max(count, most)] : [Math.min(count, least), count];
      return lineOf(keyword)(text, ends.join(" "));
    },
  }));
}

function weight(name: EnemyName): Count {
  const { sheet } = ENEMY_KINDS[name];
  const habit = help.things.find((thing) => thing.sheet === sheet)?.note;
  const valueIn = ({ mix }: SectorTable): number => mix.find(({ enemy }) => enemy === name)?.weight ?? 0;

  return {
    kind: "number",
    label: capitalised(name),
    help: `${habit ? `${habit}. ` : ""}A larger number makes it more common.`,
    thumbnail: spriteThumbnail(sheet, 32),
    valueIn,
    write: (text: string, value: number): string => writeWeight(text, name, value),
    note(table: SectorTable): string {
      const fraction = valueIn(table) / table.mix.reduce((sum, entry) => sum + entry.weight, 0);
      return fraction > 0 ? `${Math.max(1, Math.round(100 * fraction))}%` : "";
    },
  };
}

/** A weight of 0 takes the enemy's line away, and a new enemy comes after the last. */
function writeWeight(text: string, name: EnemyName, value: number): string {
  const lines = keywordLines(text).filter(({ keyword }) => keyword === "enemy");
  const own = lines.find(({ values }) => values[0]?.toLowerCase() === name);
  const line = own ?? lines.at(-1);
  if (!line) return text;

  // The weights stay in their column.
  const [before = ""] = new RegExp(`(?<=enemy\\W+)${line.values[0]} *`, "i").exec(line.source) ?? [];
  const values = `${`${name} `.padEnd(before.length)}${value}`;
  const written = value > 0 ? [withValues(own?.source ?? "enemy", values)] : [];
  return editLines(text, new Map([[line.number, own ? written : [line.source, ...written]]]));
}

function siteCount(name: SiteName): Count {
  const { title, task, pip } = SITE_KINDS[name];
  const valueIn = ({ sites }: SectorTable): number => sites.filter((site) => site === name).length;

  return {
    kind: "number",
    label: title,
    help: `${task}.`,
    thumbnail: isFort(name) ? spriteThumbnail(ENEMY_KINDS[name].sheet, 56) : spriteThumbnail(pip, 16),
    valueIn,
    /** The others keep their order, and so their places on the map. */
    write(text: string, wanted: number, table: SectorTable): string {
      const count = Math.min(Math.round(wanted), MOST_SITES + 1);
      let seen = 0;
      const kept = table.sites.filter((site) => site !== name || ++seen <= count);
      const added = Array<SiteName>(Math.max(0, count - seen)).fill(name);
      return lineOf("sites")(text, [...kept, ...added].join(" "));
    },
  };
}

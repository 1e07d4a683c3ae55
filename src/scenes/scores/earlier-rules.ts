import { DIFFICULTY_NAMES, type Difficulty } from "#engine/model/setup";
import type { Game } from "#games/game";
import { presentationOf, rankNameOf } from "#games/presentations";
import { describeTime } from "#games/score-details";
import { reasonOf } from "#storage/key-value-store";
import { type Detail, type MilestoneRecord, UNKNOWN_RULES } from "#storage/records";
import type { Table } from "#storage/score-keys";
import { type Child, div, element, fill } from "#ui/element";
import { type Choice, facts, stepper } from "#ui/widgets";
import { ScoreBrowser, type ScoreHost, trouble } from "./score-browser";

export const EARLIER_RULES = "Earlier rules";

/** A game's scores and best times that cannot be compared with today's. */
export function earlierRulesPage(game: Game, host: ScoreHost): HTMLElement {
  const { scores, profile } = host.services;
  const times = profile.earlierTimes(game.id).map((time) => lineOf(game, time));
  const page = div("list earlier");

  const show = (tables: readonly Table[]): void => {
    const isEmpty = tables.length === 0 && times.length === 0;
    const hint = isEmpty
      ? "When an update changes the rules, older scores and times are kept here."
      : "These were set before the game changed, so they stand apart.";
    fill(
      page,
      element("p", { class: "hint" }, hint),
      ...tableChooser(game, tables, host),
      times.length > 0 && div("list", element("h2", {}, "Best times"), facts(times)),
    );
  };
  scores
    .earlierTables(game.id)
    .then(show, (error: unknown) => fill(page, trouble(`The tables could not be read: ${reasonOf(error)}.`)));
  return page;
}

function tableChooser(game: Game, tables: readonly Table[], host: ScoreHost): Child[] {
  const { presets } = presentationOf(game);
  const orderOf = ({ rank }: Table): number => presets.findIndex(({ id }) => id === rank);
  const choices = [...tables]
    .sort((a, b) => b.rules - a.rules || orderOf(a) - orderOf(b))
    .map((table): Choice<Table> => [table, `${rankNameOf(game, table.rank)}, ${nameOf(table.rules)}`]);
  const first = choices[0]?.[0];
  if (!first) return [];

  const place = div("");
  const show = (table: Table): void => fill(place, new ScoreBrowser(host, table).node);
  show(first);
  return [stepper("Table", choices, first, show), place];
}

function lineOf(game: Game, { id, ticks, under }: MilestoneRecord): Detail {
  const [level, time] = describeTime(game, id, ticks ?? 0);
  if (!under) return [`${level}, ${nameOf(UNKNOWN_RULES)}`, time];

  const difficulty = DIFFICULTY_NAMES[under.difficulty as Difficulty] ?? under.difficulty;
  const when = under.rules === game.rulesVersion ? "before the level changed" : nameOf(under.rules);
  return [`${level}, ${difficulty}, ${when}`, time];
}

function nameOf(rules: number): string {
  return rules === UNKNOWN_RULES ? "up to 0.2" : `rules ${rules}`;
}

import { textField } from "#engine/editor/text-field";
import { div, fill } from "#ui/element";
import { type Choice, stepper, toggle } from "#ui/widgets";
import { LONGEST_TITLE } from "../levels/level-file";
import { MAX_HEIGHT } from "../levels/paint-map";
import { INSIDES, LIGHTS, TUNES, WEATHER_NAMES } from "../model/ambience";
import { PLACES } from "../model/campaign";
import { COURSES } from "../model/course";
import { BOSS_NAMES, EXITS } from "../model/level";
import { THEMES, TILE_SIZE } from "../model/tiles";
import { ARENA, restingPlace, withArena } from "./area-edits";
import type { Board } from "./board";
import { settingOf, withSetting } from "./level-text";
import { nameOf } from "./palette";
import { changed, type Item, newItem } from "./plan";
import { resized } from "./terrain-edits";

const SERPENT_SPEEDS: readonly number[] = [0, 1, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 10];
const GRAVITIES: readonly number[] = [0.5, 0.7, 0.85, 1, 1.2, 1.5];
const GRIPS: readonly number[] = [0.1, 0.25, 0.5, 0.75, 1];
const DARKNESSES: readonly number[] = [0, 0.5, 0.7, 0.85, 0.92, 1];
const HEIGHTS: readonly number[] = [24, 30, 40, 50, 64, 96, MAX_HEIGHT];
/** A frenzy that is turned on here covers this many columns before the way out. */
const FRENZY_LENGTH = 40;

/** Opens the settings of the whole level. Each takes effect at once, behind the panel. */
export function openSettings(board: Board): void {
  const { host } = board;
  const node = div("list");

  const show = (): void => {
    const focused = [...node.children].findIndex((row) => row.contains(document.activeElement));
    fill(node, ...rows(board, show));
    (node.children[focused] as HTMLElement | undefined)?.focus();
  };
  show();
  host.dialog("Level settings", node);
}

/** `show` is called after each step, since one setting may change another's default, or be refused. */
function rows(board: Board, show: () => void): HTMLElement[] {
  const { level, files } = board.host;
  const set = (keyword: string, value?: string, gesture?: unknown): unknown =>
    board.write(withSetting(board.plan.files, keyword, value), gesture);
  const row = <T>(
    label: string,
    choices: readonly Choice<T>[],
    value: T,
    change: (value: T) => void,
  ): HTMLElement =>
    stepper(label, choices, value, (chosen) => {
      change(chosen);
      show();
    });
  const numbers = (
    label: string,
    usual: readonly number[],
    value: number,
    change: (value: number) => void,
    unit = "",
  ): HTMLElement => {
    const choices = [...new Set([...usual, value])].sort((a, b) => a - b);
    return row(
      label,
      choices.map((choice) => [choice, choice === 0 ? "None" : `${choice}${unit}`]),
      value,
      change,
    );
  };
  const named = (names: readonly string[]): Choice<string>[] =>
    names.map((choice) => [choice, nameOf("", { choice })]);
  const optional = (label: string, keyword: string, names: readonly string[], none: string): HTMLElement =>
    row(label, [["", none], ...named(names)], settingOf(files, keyword)?.[0]?.toLowerCase() ?? "", (name) =>
      set(keyword, name || undefined),
    );
  const exitColumn = Math.floor(level.exit.x / TILE_SIZE);

  return [
    textField("Title", settingOf(files, "title") ? level.title : "", LONGEST_TITLE, (title, input) =>
      set("title", title || undefined, input),
    ),
    row(
      "World",
      THEMES.map((theme) => [theme, PLACES.get(theme) ?? theme]),
      level.theme,
      (theme) => set("theme", theme),
    ),
    optional("Light", "light", LIGHTS, "The world's"),
    optional("Weather", "weather", WEATHER_NAMES, "The light's"),
    optional("Inside", "inside", INSIDES, "Outdoors"),
    numbers("Darkness", DARKNESSES, level.darkness, (amount) =>
      set("dark", amount ? String(amount) : undefined),
    ),
    optional("Music", "music", TUNES, "The world's"),
    row("Course", named(COURSES), level.course as string, (course) => set("course", course)),
    numbers(
      "Serpent",
      SERPENT_SPEEDS,
      level.serpentSpeed,
      (speed) => set("serpent", String(speed)),
      " tiles a second",
    ),
    toggle("Frenzy: the serpent at your heels", level.frenzy !== null, (isOn) =>
      set("frenzy", isOn ? `${Math.max(0, exitColumn - FRENZY_LENGTH)} ${exitColumn}` : undefined),
    ),
    row("Way out", named(EXITS), level.exit.look as string, (choice) =>
      board.commit({ put: [changed(marker(board, "portal") as Item, { choice })] }),
    ),
    row("Boss", named(["none", ...BOSS_NAMES]), level.arena?.boss ?? "none", (name) => setBoss(board, name)),
    numbers("Gravity", GRAVITIES, level.gravity, (gravity) => set("gravity", String(gravity))),
    numbers("Grip", GRIPS, level.grip, (grip) => set("grip", String(grip))),
    numbers(
      "Height",
      HEIGHTS,
      level.map.height,
      (height) => board.commit({ map: resized(board.map, board.map.width, height) }),
      " tiles",
    ),
    toggle("Show the autopilot's route", board.showsRoute, (isOn) =>
      Object.assign(board, { showsRoute: isOn }),
    ),
  ];
}

function marker({ plan }: Board, keyword: string): Item | undefined {
  return plan.items.find((item) => item.keyword === keyword);
}

/** A first boss gets a new arena at the level's end, and the way out moves behind it. */
function setBoss(board: Board, choice: string): void {
  const boss = marker(board, "boss");
  const portal = marker(board, "portal") as Item;
  const { map } = board;

  if (choice === "none") board.commit({ removed: boss && [boss] });
  else if (boss) board.commit({ put: [changed(boss, { choice })] });
  else {
    const row = Math.max(1, restingPlace(board.plan, "boss", portal).row);
    const added = newItem("boss", { column: portal.column, row }, { choice });
    const column = added.column + (added.values.width ?? 0) + ARENA.landing / 2;
    board.commit({
      map: withArena(map, added),
      put: [added, ...(portal.line ? [{ ...portal, column, row }] : [])],
    });
  }
}

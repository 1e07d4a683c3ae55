import { collectErrors } from "../formats/errors";
import type { LevelFormat } from "../formats/level-format";
import { withText } from "../formats/line-edits";
import { clamp } from "../physics/vector";
import type { NumberField } from "./form-fields";
import type { EditorHost } from "./game-editor";

/** More than any format takes. It keeps the search for a limit short. */
const LARGEST_NUMBER = 1e6;

type Host<Level> = Pick<EditorHost<Level>, "files" | "level" | "errors" | "changeIfValid" | "say">;

/** The text of a level that is one file. Every control changes it through here, and so never breaks it. */
export class SettingsText<Level> {
  /** `dependent` is a count that comes down where it would forbid another change, as a quota does on a smaller map. */
  constructor(
    private readonly host: Host<Level>,
    private readonly format: LevelFormat<Level>,
    private readonly dependent?: NumberField<Level>,
  ) {}

  get text(): string {
    return this.host.files[0].text;
  }

  isReadable(text: string): boolean {
    const { path } = this.host.files[0];
    return collectErrors([], () => this.format.read([{ path, text }])) !== undefined;
  }

  /** Returns false, and the host says why, if the text has an error now or would have one. */
  commit(text: string, gesture?: unknown): boolean {
    const { host, dependent } = this;
    if (host.errors.length > 0) return host.changeIfValid(host.files);

    const mended = this.mended(text);
    const isDone = host.changeIfValid(withText(host.files, host.files[0].path, mended), gesture);
    if (dependent && mended !== text)
      host.say(`${dependent.label} came down to ${dependent.valueIn(host.level)}, which is all that fits.`);
    return isDone;
  }

  /** Goes as near to `wanted` as the format allows. */
  setNumber(field: NumberField<Level>, wanted: number, gesture?: unknown): boolean {
    const { level } = this.host;
    const present = field.valueIn(level);
    if (wanted === present) return true;

    const textWith = (value: number): string => field.write(this.text, value, level);
    const fits = (value: number): boolean =>
      this.isReadable(field === this.dependent ? textWith(value) : this.mended(textWith(value)));
    const nearest = furthest(present, wanted, (field.step ?? 1) < 1 ? 10 : 1, fits);
    if (nearest !== present) return this.commit(textWith(nearest), gesture);

    // It is at its limit, and the format's own error says what that is.
    return this.host.changeIfValid(withText(this.host.files, this.host.files[0].path, textWith(wanted)));
  }

  private mended(text: string): string {
    const { dependent } = this;
    const { level } = this.host;
    if (!dependent || this.isReadable(text)) return text;

    const fits = (value: number): boolean => this.isReadable(dependent.write(text, value, level));
    return fits(0) ? dependent.write(text, furthest(0, LARGEST_NUMBER, 1, fits), level) : text;
  }
}

/** `to` if that fits, or else the last number on the way there that does, in whole `parts` of one. */
function furthest(from: number, to: number, parts: number, fits: (value: number) => boolean): number {
  if (fits(to)) return to;

  let good = Math.round(from * parts);
  let bad = Math.round(clamp(to, -LARGEST_NUMBER, LARGEST_NUMBER) * parts);
  if (fits(bad / parts)) return bad / parts;

  while (Math.abs(bad - good) > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (fits(middle / parts)) good = middle;
    else bad = middle;
  }
  return good / parts;
}

import { type FileError, fileError, type TextFile, throwIfAny } from "../../formats/errors";
import { type Line, quote } from "../../formats/line";
import { readLines } from "../../formats/tokenizer";
import { noteNumber } from "./pitch";
import { SectionDraft } from "./section-draft";
import { type Ranges, readSettings, type Settings } from "./settings";
import type { Sound } from "./sound-text";
import { PART_SETTINGS, PART_WAVES, type Part, type Track } from "./track";

/** Music takes its drums from the sound file of this name. */
const DRUM_KIT = "drums.";
const KEYWORDS: readonly string[] = ["tempo", "part", "section", "chords", "loop", "once"];
const MIDDLE_C = 60;

const METRE_SETTINGS: Ranges<"steps" | "swing"> = { steps: [16, 4, 32], swing: [0, 0, 0.5] };

/** Reads one track. `docs/sound.md` gives the format. */
export function readTrack(file: TextFile, sounds: readonly Sound[]): Track {
  const errors: FileError[] = [];
  const reader = new TrackReader(sounds);
  readLines(file, errors, (line) => reader.read(line));

  if (errors.length === 0 && !reader.track)
    errors.push(fileError(file, 'the track must end with "loop" or "once"'));
  throwIfAny(errors);
  return reader.track as Track;
}

class TrackReader {
  track: Track | undefined;
  private metre: Settings<"tempo" | "steps" | "swing"> | undefined;
  private readonly drums: ReadonlyMap<string, Sound>;
  private readonly parts = new Map<string, Part>();
  private readonly sections = new Map<string, SectionDraft>();

  constructor(sounds: readonly Sound[]) {
    const kit = sounds.filter(({ name }) => name.startsWith(DRUM_KIT));
    this.drums = new Map(kit.map((drum) => [drum.name.slice(DRUM_KIT.length), drum]));
  }

  read(line: Line): void {
    if (this.track) line.fail('nothing may follow "loop" or "once"');
    const keyword = line.choice("keyword", this.keywords());
    const part = this.parts.get(keyword);
    const drum = this.drums.get(keyword);

    if (part) this.section(line).readPhrase(line, part);
    else if (drum) this.section(line).readBeat(line, drum);
    else if (keyword === "chords") this.section(line).readChords(line);
    else if (keyword === "tempo") this.readMetre(line);
    else if (keyword === "part") this.readPart(line);
    else if (keyword === "section") this.readHeading(line);
    else this.readOrder(line, keyword === "loop");
  }

  private keywords(): string[] {
    return [...KEYWORDS, ...this.parts.keys(), ...this.drums.keys()];
  }

  private section(line: Line): SectionDraft {
    return [...this.sections.values()].at(-1) ?? line.fail('expected "section" and a name first');
  }

  private readMetre(line: Line): void {
    if (this.metre) line.fail('"tempo" was already given');
    this.metre = {
      tempo: line.number("the tempo", { min: 40, max: 240 }),
      ...readSettings(line, METRE_SETTINGS),
    };
    if (this.metre.steps % 2) line.fail("a bar must have an even number of steps");
  }

  private readPart(line: Line): void {
    const name = readNewName(line, this.keywords());
    const wave = line.choice("wave", PART_WAVES);
    const floor = noteNumber(line.peek());
    if (floor !== null) line.word("the lowest note");

    this.parts.set(name, { wave, floor: floor ?? MIDDLE_C, ...readSettings(line, PART_SETTINGS) });
  }

  private readHeading(line: Line): void {
    const { steps } = this.metre ?? line.fail('expected "tempo" first');
    const name = readNewName(line, [...this.sections.keys()]);
    const model = line.hasMore && line.choice("keyword", ["like"]) ? this.readSectionName(line) : undefined;
    this.sections.set(name, new SectionDraft(line, steps, model));
  }

  private readOrder(line: Line, loops: boolean): void {
    const { tempo, swing } = this.metre ?? line.fail('expected "tempo" first');
    const drafts = [this.readSectionName(line)];
    while (line.hasMore) drafts.push(this.readSectionName(line));
    this.track = { tempo, swing, loops, order: drafts.map((draft) => draft.finish()) };
  }

  private readSectionName(line: Line): SectionDraft {
    const name = line.word("a section's name");
    return this.sections.get(name.toLowerCase()) ?? line.fail(`no section above is named ${quote(name)}`);
  }
}

function readNewName(line: Line, taken: readonly string[]): string {
  const name = line.word("a name").toLowerCase();
  return taken.includes(name) ? line.fail(`the name ${quote(name)} is taken`) : name;
}

// The level that the editor has open, wherever it lives.
//
//   const level = openLevel(request, services, starterFiles, signal);
//   level.files                     the text, under bare file names
//   level.update(files)             after each edit; it saves itself to "My levels"
//   level.onChange((isFromOutside) => …)   `status` changed, or, if from outside, `files` did
//   level.save()                    the Save key; under the dev server it writes into assets/levels/
//   conflictQuestion(level)         an element to mount once; it is empty until both sides have changed
//   sharePanel(services, level.keep(), close)
//   playRequest(services, level.keep())    a whole try, whose finish sets the time to beat

import { levelFiles } from "#content/level-files";
import type { TextFile } from "#engine/formats/errors";
import { levelFolder } from "#engine/formats/level-cache";
import { titleIn } from "#engine/formats/level-format";
import { cleanName, withBareName } from "#engine/formats/level-pack";
import type { Game } from "#games/game";
import {
  deleteMyLevel,
  findMyLevel,
  LEVELS,
  type LevelRecord,
  myLevels,
  type OwnLevel,
} from "#storage/level-records";
import { notify } from "#ui/notices";
import type { EditRequest } from "../editor/edit-request";
import type { Services } from "../services";
import { tryStorage } from "../try-storage";
import { areSameFiles, keepLevel, newLevel } from "./own-levels";
import { freeName, projectFiles, writeToProject } from "./project-files";

/** An edit reaches storage within this long. */
const AUTOSAVE_MS = 400;

/** A level in `assets/levels/`, and its files as this page last read or wrote them. */
interface InProject {
  readonly name: string;
  readonly base: readonly TextFile[];
}

/** With only a game asked for: the last of the player's levels for it, or else the `starter`, as with no files. */
export function openLevel(
  { game, level, ownLevel, files }: EditRequest,
  services: Services,
  starter: readonly TextFile[],
  signal: AbortSignal,
): LevelDocument {
  const fresh = (texts: readonly TextFile[], name = titleIn(texts) ?? "Untitled"): OwnLevel =>
    newLevel(game.id, name, texts.map(withBareName));
  const open = (start: OwnLevel, record?: LevelRecord, project?: InProject): LevelDocument =>
    new LevelDocument(game, services, signal, start, record, project);
  if (files) return open(fresh(files.length > 0 ? files : starter));

  const base = level === undefined ? [] : projectFiles(game, level.toLowerCase());
  if (level !== undefined && base.length > 0) {
    const project = import.meta.env.DEV ? { name: level.toLowerCase(), base } : undefined;
    return open(fresh(base, titleIn(base) ?? level), undefined, project);
  }

  const record = ownLevel
    ? findMyLevel(services.profile, ownLevel)
    : myLevels(services.profile).find(({ mode, isReceived }) => mode === game.id && !isReceived);
  if (!record) return open(fresh(starter));
  return record.isReceived
    ? open(fresh(record.files, `${record.name.slice(0, 44)} remix`))
    : open(record, record);
}

export class LevelDocument {
  /** The files on disk, while they and the editor's have both changed. */
  conflict: readonly TextFile[] | null = null;
  private current: readonly TextFile[];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isWriting = false;
  private readonly listeners = new Set<(isFromOutside: boolean) => void>();

  constructor(
    readonly game: Game,
    private readonly services: Services,
    signal: AbortSignal,
    /** As it was opened, or last kept. */
    private level: OwnLevel,
    /** Missing until there is a change to keep. */
    private record: LevelRecord | undefined,
    private project: InProject | undefined,
  ) {
    this.current = level.files;
    const flush = (): void => void (this.timer !== undefined && this.keep());
    const stopFollowing = levelFiles.subscribe(() => this.followDisk());

    addEventListener("pagehide", flush, { signal });
    document.addEventListener("visibilitychange", flush, { signal });
    signal.addEventListener("abort", () => {
      flush();
      stopFollowing();
    });
  }

  get files(): readonly TextFile[] {
    return this.current;
  }

  /** It follows the level's title, unless it was renamed. */
  get name(): string {
    const { name, files } = this.level;
    const title = titleIn(this.current);
    const wasTitled = name === cleanName(titleIn(files) ?? "Untitled");
    return title && wasTitled ? cleanName(title) : name;
  }

  /** What opens this level again. */
  get request(): EditRequest {
    const { game, project, record, files } = this;
    if (project && !this.hasUnsavedChanges) return { game, level: project.name };
    return record ? { game, ownLevel: record.id } : { game, files };
  }

  /** Only a level in `assets/levels/` can have any. Even they are safe in "My levels". */
  get hasUnsavedChanges(): boolean {
    return this.project !== undefined && !areSameFiles(this.current, this.project.base);
  }

  /** Where the level is saved, in a few words for the screen. */
  get status(): string {
    if (this.hasUnsavedChanges) return "Not saved to its files";
    if (this.project) return `Saved in ${levelFolder(this.game.id)}${this.project.name}`;
    return this.record || this.timer !== undefined ? "Saved in My levels" : "Not changed yet";
  }

  onChange(listener: (isFromOutside: boolean) => void): void {
    this.listeners.add(listener);
  }

  /** Takes the files after an edit. It is cheap enough for every brush stroke, and they need not be readable. */
  update(files: readonly TextFile[]): void {
    this.current = files;
    this.timer ??= setTimeout(() => this.keep(), AUTOSAVE_MS);
    this.announce(false);
  }

  /** Puts the level in "My levels" now. A change to its text ends its time to beat. */
  keep(): LevelRecord {
    const { services, current: files, name } = this;
    clearTimeout(this.timer);
    this.timer = undefined;

    // A finish or the share panel may have saved it since, with the same text.
    const latest = this.record && findMyLevel(services.profile, this.record.id);
    if (latest && areSameFiles(latest.files, this.level.files)) this.level = this.record = latest;

    const isStored = this.record && services.profile.records(LEVELS).get(LEVELS.keyOf(this.record));
    const isSameText =
      files.length === this.level.files.length &&
      files.every(({ path, text }, at) => {
        const old = this.level.files[at];
        return old?.path === path && old.text === text;
      });
    if (this.record && isStored && isSameText) return this.record;

    const timeToBeat = isSameText ? this.level.timeToBeat : null;
    const kept = keepLevel(services, { ...this.level, name, files, timeToBeat }, this.record);
    if (kept.id !== this.level.id)
      notify("Another tab changed this level too. Both are in My levels.", "trouble");
    this.level = this.record = kept;
    return kept;
  }

  /** Under the dev server, into `assets/levels/`; else into "My levels". It says how that went. */
  async save(): Promise<void> {
    if (!import.meta.env.DEV) {
      this.keep();
      notify("Saved in My levels.");
    } else if (!this.conflict && !this.isWriting) await this.write();
  }

  /** Ends a conflict. The version that is not chosen goes to "My levels". */
  async resolve(choice: "mine" | "theirs"): Promise<void> {
    const { conflict: theirs, project, name } = this;
    if (!theirs || !project) return;

    const [other, label] = choice === "mine" ? [theirs, "from disk"] : [this.current, "from the editor"];
    keepLevel(this.services, newLevel(this.game.id, `${name.slice(0, 30)} (${label})`, other));
    this.conflict = null;
    this.project = { ...project, base: theirs };
    if (choice === "mine") await this.write();
    else this.takeFromDisk(theirs);
  }

  private async write(): Promise<void> {
    const { game, current: files } = this;
    const isDraft = this.project !== undefined;
    const { name, base } = this.project ?? { name: freeName(game, this.name), base: [] };
    this.isWriting = true;

    try {
      if (await writeToProject(game, name, files, base)) {
        this.project = { name, base: files };
        if (this.current === files) this.dropDraft(isDraft);
        notify(`${this.status}.`);
      } else if (this.project) this.conflict = projectFiles(game, name);
      else notify("The level was not saved: its name has just been taken. Save again.", "trouble");
    } catch (error) {
      this.keep();
      notify(
        `The level is in My levels, but its files were not saved: ${(error as Error).message}.`,
        "trouble",
      );
    }
    this.isWriting = false;
    this.announce(false);
  }

  /** A file that has only gone is left alone, as editors often save by deleting first. */
  private followDisk(): void {
    const theirs = this.project && projectFiles(this.game, this.project.name);
    if (!this.project || !theirs?.length || this.isWriting) return;

    if (areSameFiles(theirs, this.project.base)) this.conflict = null;
    else if (this.hasUnsavedChanges && !areSameFiles(theirs, this.current)) this.conflict = theirs;
    else this.takeFromDisk(theirs);
    this.announce(false);
  }

  private takeFromDisk(files: readonly TextFile[]): void {
    this.project = this.project && { ...this.project, base: files };
    this.conflict = null;
    this.current = files;
    this.dropDraft(true);
    this.announce(true);
  }

  /** Once the files on disk are the level, the copy that stood in for them is not needed. */
  private dropDraft(isDraft: boolean): void {
    const { record, services } = this;
    if (!isDraft && record) this.keep();
    else if (record) void tryStorage("A draft was not removed", deleteMyLevel(services.profile, record));

    clearTimeout(this.timer);
    this.timer = undefined;
    this.record = undefined;
    this.level = newLevel(this.game.id, this.name, this.current);
  }

  private announce(isFromOutside: boolean): void {
    for (const listener of this.listeners) listener(isFromOutside);
  }
}

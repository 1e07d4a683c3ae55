import { PagedScene } from "../paged-scene";

export class Logbook extends PagedScene {
  constructor() {
    super("Logbook");
  }

  protected open(): void {
    this.mountPages("Logbook", [{ chapter: "", title: "", content: (): null => null }], 0);
  }
}

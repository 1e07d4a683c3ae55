import type { Order } from "../../games/order";
import { readOwnLevel } from "../../games/own-level";
import { FaultError } from "../../levels/faults";
import { notify } from "../../ui/notices";
import type { Arcade } from "../arcade";
import { chosenRank } from "../last-chosen";
import { showFileFaults } from "./file-faults";

/** The order to play the player's own files. If they are not a level, it shows why until the next press. */
export async function orderOwnLevel(
  files: readonly File[],
  { profile, speaker }: Arcade,
): Promise<Order | null> {
  try {
    const own = await readOwnLevel(files);
    showFileFaults("own", []);
    return { ...own, rank: chosenRank(own.game, profile) };
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    showFileFaults("own", error.faults);
    speaker.play("common.error");

    const dismissed = new AbortController();
    dismissed.signal.addEventListener("abort", () => showFileFaults("own", []));
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, () => dismissed.abort(), { signal: dismissed.signal });
    return null;
  }
}

/** Files dropped anywhere on the page are played, instead of being opened by the browser. */
export function takeDroppedLevels(arcade: Arcade, play: (order: Order) => void): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();

    const running = arcade.play;
    if (running && !running.isOver && !running.unranked && running.model.getStatus().score > 0) {
      notify("Finish or quit this game first, or its score would be lost.", "trouble");
      return;
    }

    const order = await orderOwnLevel([...(event.dataTransfer?.files ?? [])], arcade);
    if (order) play(order);
  });
}

import { Random } from "#engine/model/random";
import { loadGames } from "#games/load";
import { presentationOf } from "#games/presentations";

await loadGames();

/** A player who presses anything: gives the actions for one tick after another, the same for the same seed. */
export function randomInput(game, seed) {
  const random = new Random(seed);
  const { controls } = presentationOf(game).controls;
  const tilt = () => random.below(65) - 32;

  return () => {
    if (!random.chance(0.2)) return [];
    const { id, seat = 0 } = random.pick(controls);
    return [
      random.pick([
        { type: "press", seat, control: id },
        { type: "press", seat, control: id },
        { type: "release", seat, control: id },
        { type: "release", seat, control: id },
        { type: "point", seat, x: random.below(641), y: random.below(361) },
        { type: random.pick(["move", "aim"]), seat, x: tilt(), y: tilt() },
      ]),
    ];
  };
}

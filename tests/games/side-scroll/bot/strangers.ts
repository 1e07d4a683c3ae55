import fc from "fast-check";
import { seconds } from "#engine/model/units";
import { outcomeOf, playOut } from "#games/game";
import { sideScroll } from "#games/side-scroll/game";
import { autopilotOn, filesOf } from "../model/course";

const between = (min, max) => fc.integer({ min, max });

const island = fc.record({
  gap: between(0, 7),
  rise: between(-5, 4),
  width: between(1, 12),
  isFloating: fc.boolean(),
  guard: fc.constantFrom(
    "",
    "",
    "rock X Y",
    "spikes X Y 2",
    "robot X Y 2",
    "soldier X Y",
    "fire X Y",
    "meteor X Y",
  ),
});

/** A chain of islands that a person could cross, as someone else might write it. */
const strangersLevel = fc
  .tuple(fc.constantFrom("lunar", "mars", "europa"), fc.array(island, { minLength: 8, maxLength: 16 }))
  .map(([theme, islands]) => {
    const lines = { ground: ["5 2 0 0"], float: [], level: [`theme ${theme}`] };
    let [x, top] = [10, 4];

    for (const { gap, rise, width, isFloating, guard } of islands) {
      x += gap;
      top = Math.max(2, top + rise);
      if (isFloating) lines.float.push(`${width / 2} 0.5 ${x} ${top - 1}`);
      else lines.ground.push(`${width / 2} ${top / 2} ${x} 0`);
      if (width >= 8) lines.level.push(guard.replace("X Y", `${x + 3} ${top}`));
      x += width;
    }
    lines.ground.push(`4 ${top / 2} ${x + 2} 0`);
    return Object.fromEntries(Object.entries(lines).map(([role, text]) => [role, text.join("\n")]));
  });

export const crossesStrangersLevel = fc.property(strangersLevel, (texts) => {
  const level = sideScroll.format.read(filesOf(texts));
  return outcomeOf(playOut(autopilotOn(level), seconds(180))) === "won";
});

import { expect, test } from "vitest";
import { WHOLE_PROPS } from "#games/side-scroll/model/level";
import { sheets } from "../../../engine/render/scenery/coverage";
import { press, run } from "../../../play";
import { feetOf, gameOn } from "./course";

test.each([...WHOLE_PROPS.map((name) => [name, ""]), ["fence", "3"]])(
  "a %s stands on its tile",
  (name, size) => {
    const model = gameOn({ level: `${name} 12 4 ${size}` });
    const { y, sheet } = model.getSprites().sprites.find(({ sheet }) => sheet === `side-scroll/${name}`);
    expect(y + sheets.get(sheet).height / 2).toBe(model.state.astronaut.y);
  },
);

test("props neither stop nor hurt a runner", () => {
  const props = [
    ...WHOLE_PROPS.map((name) => `${name} 12 4`),
    "tower 12 4 3",
    "fence 12 4 3",
    "cave 10 0 150 9",
  ];
  const [bare, dressed] = ["", props.join("|")].map((level) => {
    const model = gameOn({ level });
    run(model, 120, [press("right")]);
    return [feetOf(model), model.state.astronaut.health];
  });
  expect(dressed).toEqual(bare);
});

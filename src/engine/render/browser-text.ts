import Phaser from "phaser";
import { cssColour } from "../art/palette";
import { cellsOf, GLYPH_ADVANCE } from "./font";
import type { TextLine } from "./painter";

/** In pixels: about as tall as the pixel font's capitals, and just enough for Chinese. */
const FONT_SIZE = 10;
const BASELINE = 7;
const PADDING = 3;

/** A line that the pixel font cannot spell, in the browser's own font. It takes no more room than the other would. */
export class BrowserText extends Phaser.GameObjects.Text {
  private shown = "";

  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, "", { fontFamily: "system-ui, sans-serif", padding: { y: PADDING } });
    // It is on no display list, so nothing else would free its texture.
    scene.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.destroy());
  }

  /** `alignment` is the fraction of its width that lies left of `x`. */
  show({ text, x, top, colour, scale, alpha }: TextLine, alignment: number): this {
    const wanted = `${scale} ${colour} ${text}`;
    if (wanted !== this.shown) {
      this.setFontSize(FONT_SIZE * scale).setFontStyle(scale > 1 ? "bold" : "");
      this.setColor(cssColour(colour)).setText(text);
      this.shown = wanted;
    }

    const width = Math.min(this.width, (cellsOf(text) * GLYPH_ADVANCE + 1) * scale);
    const y = top + BASELINE * scale - this.getTextMetrics().ascent - PADDING;
    this.setScale(width / this.width, 1).setAlpha(alpha);
    return this.setPosition(Math.round(x - width * alignment), Math.round(y));
  }
}

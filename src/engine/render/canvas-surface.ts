import { cssColour, type Ink } from "../art/palette";
import type { Region } from "./atlas";
import type { Quad, Surface } from "./surface";

type Look = Ink | "plain";

/** Shared by every canvas: the stage without WebGL, the menu's cards and Help's pictures. */
const images: WeakMap<Region, Map<Look, HTMLCanvasElement>> = new WeakMap();

/** Draws on a 2D canvas. */
export class CanvasSurface implements Surface {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  draw({ region, frame, x, y, width, height, rotation, alpha, ink }: Readonly<Quad>): void {
    const { context } = this;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);

    context.imageSmoothingEnabled = false;
    context.globalAlpha = alpha;
    context.setTransform(cos * width, sin * width, -sin * height, cos * height, x, y);
    const image = imageOf(region, ink ?? "plain");
    context.drawImage(
      image,
      region.frameX(frame),
      region.frameY(frame),
      region.width,
      region.height,
      -0.5,
      -0.5,
      1,
      1,
    );
  }
}

function imageOf(region: Region, look: Look): HTMLCanvasElement {
  const looks = images.get(region) ?? new Map<Look, HTMLCanvasElement>();
  const known = looks.get(look);
  if (known) return known;

  const canvas = Object.assign(document.createElement("canvas"), { width: region.w, height: region.h });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.putImageData(region.pixels(), 0, 0);
  if (look !== "plain") {
    context.globalCompositeOperation = "source-in";
    context.fillStyle = cssColour(look);
    context.fillRect(0, 0, region.w, region.h);
  }

  images.set(region, looks.set(look, canvas));
  return canvas;
}

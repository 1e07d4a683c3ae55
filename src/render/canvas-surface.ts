import { cssColour, type Ink } from "../art/palette";
import type { BulletColumns } from "../model/bullet-pool";
import type { Region } from "./atlas";
import type { BulletStyle, Surface } from "./surface";

type Look = Ink | "plain";

/** Shared by every canvas: the stage without WebGL, the menu's cards and Help's pictures. */
const images: WeakMap<Region, Map<Look, HTMLCanvasElement>> = new WeakMap();

/** Draws on a 2D canvas. */
export class CanvasSurface implements Surface {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  quad(
    region: Region,
    frame: number,
    centreX: number,
    centreY: number,
    width: number,
    height: number,
    rotation: number,
    alpha: number,
    ink: Ink | undefined,
  ): void {
    const { context } = this;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);

    context.imageSmoothingEnabled = false;
    context.globalAlpha = alpha;
    context.setTransform(cos * width, sin * width, -sin * height, cos * height, centreX, centreY);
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

  bullets({ count, x, y, vx, vy, kind }: BulletColumns, style: BulletStyle): void {
    const { width, height } = this.context.canvas;

    for (let row = 0; row < count; row++) {
      const region = style.regions[kind[row] as number] as Region;
      const dx = vx[row] as number;
      const dy = vy[row] as number;
      const stageX = Math.round((x[row] as number) - dx * style.lag - style.camera.x);
      const stageY = Math.round((y[row] as number) - dy * style.lag - style.camera.y);
      if (Math.abs(stageX - width / 2) > width / 2 + region.width) continue;
      if (Math.abs(stageY - height / 2) > height / 2 + region.width) continue;

      this.quad(
        region,
        0,
        stageX,
        stageY,
        region.width,
        region.height,
        Math.atan2(dy, dx),
        style.alpha,
        undefined,
      );
    }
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

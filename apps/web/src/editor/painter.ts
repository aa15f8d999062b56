// Paints the shapes that the workspace lists for a frame.
import type { AnyShape, Frame, LineShape, Patchwork, TextShape } from "../generated/editor";

type Stroke = Omit<LineShape, "points">;

const dashes = { none: [], solid: [], rounded: [], dashed: [4, 2], dotted: [1, 2] };

export class Painter {
  /** The pieces of the level's picture, which come only once while they stay in view. */
  private patches = new Map<number, OffscreenCanvas>();
  private lastPatches = this.patches;

  paint(context: CanvasRenderingContext2D, frame: Frame): void {
    this.lastPatches = this.patches;
    this.patches = new Map();
    context.font = frame.font;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (const shape of frame.shapes) this.paintShape(context, shape);
  }

  private paintShape(
    context: CanvasRenderingContext2D,
    { box, line, ring, text, picture }: AnyShape,
  ): void {
    context.beginPath();
    if (box) {
      const { x, y, w, h } = box.pixels;
      context.fillStyle = box.fill;
      context.fillRect(x, y, w, h);
      context.rect(x, y, w, h);
      stroke(context, box);
    } else if (line) {
      for (const { x, y } of line.points) context.lineTo(x, y);
      stroke(context, line);
    } else if (ring) {
      context.arc(ring.centre.x, ring.centre.y, ring.radius, 0, 2 * Math.PI);
      stroke(context, ring);
    } else if (text) {
      paintText(context, text);
    } else if (picture) {
      this.paintPicture(context, picture);
    }
  }

  private paintPicture(context: CanvasRenderingContext2D, picture: Patchwork): void {
    context.save();
    for (const { x, y, w, h } of picture.clip ?? []) context.rect(x, y, w, h);
    if (picture.clip) context.clip();
    context.globalAlpha = picture.opacity;
    context.imageSmoothingEnabled = false;
    for (const { id, pixels, size, bytes } of picture.patches) {
      let patch = this.patches.get(id) ?? this.lastPatches.get(id);
      if (bytes) {
        patch = new OffscreenCanvas(size.w, size.h);
        patch
          .getContext("2d")
          ?.putImageData(new ImageData(new Uint8ClampedArray(bytes.buffer), size.w), 0, 0);
      }
      if (!patch) continue;
      this.patches.set(id, patch);
      context.drawImage(patch, pixels.x, pixels.y, pixels.w, pixels.h);
    }
    context.restore();
  }
}

function stroke(context: CanvasRenderingContext2D, { style, color, width }: Stroke): void {
  if (style === "none") return;
  context.strokeStyle = color;
  context.lineWidth = width;
  context.lineCap = style === "rounded" ? "round" : "butt";
  context.lineJoin = style === "rounded" ? "round" : "miter";
  context.setLineDash(dashes[style].map((length) => length * width));
  context.stroke();
}

function paintText(
  context: CanvasRenderingContext2D,
  { pixels, text, ink, plate }: TextShape,
): void {
  const { x, y, w, h } = pixels;
  context.roundRect(x, y, w, h, 3 * devicePixelRatio);
  context.fillStyle = plate;
  context.fill();
  context.fillStyle = ink;
  context.fillText(text, x + w / 2, y + h / 2 + 1);
}

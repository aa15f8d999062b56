// A plan as the module gives it, and painting one on a canvas.
import type { Color, Point, Size } from "./values.js";

interface Outline {
  /** As in SVG: M, L, C or Z. */
  verbs: string;
  points: Float64Array;
}

export interface Figure extends Outline {
  kind: "figure";
  fill: Color;
  line: Color;
  width: number;
  cap: CanvasLineCap;
  dash: number;
}

export interface Label {
  kind: "label";
  text: string;
  at: Point;
  /** How far below `at`. */
  baseline: number;
  size: number;
  ink: Color;
  centred: boolean;
  bold: boolean;
  turn: number;
  halo: Color;
  haloWidth: number;
}

interface Picture {
  kind: "picture";
  /** RGBA, or for a PDF a JPEG file. */
  bytes: Uint8Array<ArrayBuffer>;
  size: Size;
  low: Point;
  high: Point;
}

type Part = Figure | Label | Picture | ({ kind: "clip" } & Outline) | { kind: "unclip" };

export interface Page {
  size: Point;
  paper: Color;
  families: string[];
  parts: Part[];
}

export type Context = OffscreenCanvasRenderingContext2D;
export type NewContext = (width: number, height: number) => Context;

export interface Tracer {
  moveTo(x: number, y: number): unknown;
  lineTo(x: number, y: number): unknown;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): unknown;
  closePath(): unknown;
}

export const opacityOf = (color: Color): number => parseInt(color.slice(7) || "ff", 16) / 255;

export function cssFont(families: readonly string[], bold: boolean, size: number): string {
  const generic = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui)$/;
  const names = families.map((name) => (generic.test(name) ? name : JSON.stringify(name)));
  return `${bold ? "bold " : ""}${String(size)}px ${names.join(",")}`;
}

export function trace(on: Tracer, { verbs, points }: Outline): void {
  let at = 0;
  const next = (): number => points[at++];
  for (const verb of verbs) {
    if (verb === "M") on.moveTo(next(), next());
    else if (verb === "L") on.lineTo(next(), next());
    else if (verb === "C") on.bezierCurveTo(next(), next(), next(), next(), next(), next());
    else on.closePath();
  }
}

function paintFigure(context: Context, figure: Figure): void {
  context.beginPath();
  trace(context, figure);
  context.fillStyle = figure.fill;
  if (opacityOf(figure.fill) > 0) context.fill();
  if (opacityOf(figure.line) === 0) return;
  context.strokeStyle = figure.line;
  context.lineWidth = figure.width;
  context.lineCap = figure.cap;
  context.lineJoin = figure.cap === "round" ? "round" : "miter";
  context.setLineDash(figure.dash > 0 ? [figure.dash] : []);
  context.stroke();
}

export function paintLabel(context: Context, label: Label, families: readonly string[]): void {
  context.save();
  context.translate(label.at.x, label.at.y);
  context.rotate((label.turn * Math.PI) / 180);
  context.font = cssFont(families, label.bold, label.size);
  context.textAlign = label.centred ? "center" : "left";
  if (opacityOf(label.halo) > 0) {
    context.strokeStyle = label.halo;
    context.lineWidth = label.haloWidth;
    context.lineJoin = "round";
    context.setLineDash([]);
    context.strokeText(label.text, 0, label.baseline);
  }
  context.fillStyle = label.ink;
  context.fillText(label.text, 0, label.baseline);
  context.restore();
}

function paintPicture(context: Context, picture: Picture, newContext: NewContext): void {
  const { size, low, high } = picture;
  const source = newContext(size.w, size.h);
  const pixels = source.createImageData(size.w, size.h);
  pixels.data.set(picture.bytes);
  source.putImageData(pixels, 0, 0);
  context.drawImage(source.canvas, low.x, low.y, high.x - low.x, high.y - low.y);
}

/** Gives its pixels as RGBA. */
export function paintPage(page: Page, newContext: NewContext): Uint8ClampedArray {
  const context = newContext(page.size.x, page.size.y);
  context.fillStyle = page.paper;
  context.fillRect(0, 0, page.size.x, page.size.y);
  for (const part of page.parts) {
    if (part.kind === "figure") paintFigure(context, part);
    else if (part.kind === "label") paintLabel(context, part, page.families);
    else if (part.kind === "picture") paintPicture(context, part, newContext);
    else if (part.kind === "unclip") context.restore();
    else {
      context.save();
      context.beginPath();
      trace(context, part);
      context.clip();
    }
  }
  return context.getImageData(0, 0, page.size.x, page.size.y).data;
}

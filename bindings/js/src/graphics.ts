// What plans need of JavaScript. native/canvas_back_end.cpp calls these methods by name.
import { type Context, cssFont, type Page, paintPage } from "./drawing.js";
import { type Bookmark, type PdfKit, PdfWriter } from "./pdf.js";

export interface PdfFont {
  family: string;
  bold?: boolean;
  /** A TrueType, OpenType or WOFF file. */
  bytes: Uint8Array;
}

export interface GraphicsOptions {
  /**
   * Makes a canvas, to measure text and to paint plans as pixels. Browsers and workers have their
   * own. In Node, give the `createCanvas` of a package such as `@napi-rs/canvas`.
   */
  createCanvas?: (width: number, height: number) => { getContext(kind: "2d"): unknown };
  /** The class that the package `pdfkit` exports. PDFs need it. */
  pdfkit?: new (options?: never) => unknown;
  /** To set PDFs in. A style whose font is not among them gets Helvetica. */
  pdfFonts?: readonly PdfFont[];
}

/** Large, so that rounding does not count. */
const measuringSize = 64;
const mostWidthsKept = 20_000;

/** With no canvas: a little more than most faces need, in units of the text's size. */
function guessWidth(text: string, bold: boolean): number {
  let width = 0;
  for (const letter of text) {
    if (/[ijlft.,:;'! ]/.test(letter)) width += 0.34;
    else if (/[mwMW]|[^\0-\u2e7f]/.test(letter)) width += 1;
    else width += /\p{Lu}/u.test(letter) ? 0.72 : 0.62;
  }
  return bold ? 1.1 * width : width;
}

function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), (each) => each.segment);
}

export class Graphics {
  private options: GraphicsOptions = {};
  private ruler?: Context;
  private readonly widths = new Map<string, number>();
  private pdf?: PdfWriter;

  configure(options: GraphicsOptions): void {
    this.options = { ...this.options, ...options };
    this.ruler = undefined;
    this.widths.clear();
  }

  width(text: string, families: readonly string[], bold: boolean): number {
    if (!this.hasCanvas()) return guessWidth(text, bold);
    const font = cssFont(families, bold, measuringSize);
    let width = this.widths.get(font + text);
    if (width === undefined) {
      this.ruler ??= this.newContext(1, 1);
      this.ruler.font = font;
      width = this.ruler.measureText(text).width / measuringSize;
      if (this.widths.size > mostWidthsKept) this.widths.clear();
      this.widths.set(font + text, width);
    }
    return width;
  }

  /** Breaks after spaces and hyphens, and within a word only if it is longer than a line. */
  wrap(text: string, families: readonly string[], bold: boolean, most: number): string[] {
    const width = (piece: string): number => this.width(piece, families, bold);
    const lines = [""];
    let used = 0;
    for (const word of text.split(/(?<=[ -])(?! )/)) {
      for (const piece of width(word.trimEnd()) > most ? lettersOf(word) : [word]) {
        if (used > 0 && used + width(piece.trimEnd()) > most) {
          lines.push("");
          used = 0;
        }
        lines[lines.length - 1] += piece;
        used += width(piece);
      }
    }
    return lines;
  }

  initials(text: string): string {
    const [first = "", second = ""] = lettersOf(text.slice(0, 64));
    return first.toUpperCase() + second;
  }

  /** Reading it has mended any bytes that were not UTF-8. */
  echo(text: string): string {
    return text;
  }

  paint(page: Page): Uint8ClampedArray {
    return paintPage(page, (width, height) => this.newContext(width, height));
  }

  startPdf(title: string, pixelsPerPoint: number): void {
    const { pdfkit, pdfFonts = [] } = this.options;
    if (!pdfkit) throw new Error("a PDF needs the package pdfkit: give it to init({ pdfkit })");
    this.pdf = new PdfWriter(pdfkit as unknown as PdfKit, title, pixelsPerPoint, {
      fonts: pdfFonts,
      width: (text, families, bold) => this.width(text, families, bold),
      newContext: this.hasCanvas() ? (width, height) => this.newContext(width, height) : undefined,
    });
  }

  addPage(page: Page, bookmarks: Bookmark[]): void {
    this.pdf?.add(page, bookmarks);
  }

  finishPdf(): Uint8Array | undefined {
    const file = this.pdf?.finish();
    this.pdf = undefined;
    return file;
  }

  private hasCanvas(): boolean {
    return this.options.createCanvas !== undefined || "OffscreenCanvas" in globalThis;
  }

  private newContext(width: number, height: number): Context {
    if (!this.hasCanvas()) {
      throw new Error(
        "a plan as pixels needs a canvas: give one to init({ createCanvas }), or ask for SVG",
      );
    }
    const context =
      this.options.createCanvas?.(width, height).getContext("2d") ??
      new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("the picture is too large for a canvas");
    return context as Context;
  }
}

// Pages of figures into a PDF, through PDFKit.
import {
  type Figure,
  type Label,
  type NewContext,
  opacityOf,
  type Page,
  paintLabel,
  trace,
  type Tracer,
} from "./drawing.js";
import type { PdfFont } from "./graphics.js";
import type { Color } from "./values.js";

interface Chapter {
  addItem(title: string, options?: object): Chapter;
}

/** As much of PDFKit as is used, so that users need its types only if they use it. */
interface PdfDocument extends Tracer {
  outline: Chapter;
  page: { xobjects: Record<string, unknown> };
  /** The face in use: a file, or else one that every reader has, with the Western letters. */
  _font: { font: { hasGlyphForCodePoint?(code: number): boolean } };
  addPage(options: object): this;
  addContent(operators: string): this;
  ref(dictionary: object): { end(bytes: Uint8Array): void };
  save(): this;
  restore(): this;
  scale(x: number, y?: number): this;
  translate(x: number, y: number): this;
  rotate(degrees: number): this;
  rect(x: number, y: number, w: number, h: number): this;
  fillColor(color: string, opacity: number): this;
  strokeColor(color: string, opacity: number): this;
  lineWidth(width: number): this;
  lineCap(cap: string): this;
  lineJoin(join: string): this;
  dash(length: number): this;
  undash(): this;
  fill(): this;
  stroke(): this;
  fillAndStroke(): this;
  clip(): this;
  registerFont(name: string, bytes: Uint8Array): this;
  font(name: string): this;
  fontSize(size: number): this;
  widthOfString(text: string, options: object): number;
  text(text: string, x: number, y: number, options: object): this;
  image(bytes: ArrayBuffer, x: number, y: number, options: object): this;
  end(): void;
  push(bytes: Uint8Array | null): boolean;
}

export type PdfKit = new (options: object) => PdfDocument;

export interface Bookmark {
  title: string;
  depth: number;
}

interface Lettering {
  fonts: readonly PdfFont[];
  /** As the page was laid out, in units of the text's size. */
  width(text: string, families: readonly string[], bold: boolean): number;
  newContext?: NewContext;
}

const westernText = /^[ -~\u00a0-\u00ff–—‘’“”•…€]*$/;
const asOneLine = { lineBreak: false, baseline: "alphabetic", features: ["lnum"] };
/** Of text that is painted as a picture. */
const paintedSize = 64;

export class PdfWriter {
  private readonly document: PdfDocument;
  private readonly pieces: Uint8Array[] = [];
  private chapter?: Chapter;
  private masks = 0;

  constructor(
    Kit: PdfKit,
    title: string,
    private readonly pixelsPerPoint: number,
    private readonly lettering: Lettering,
  ) {
    // Not the clock's date, so that the same map gives the same bytes.
    const info = { Title: title, Creator: "Edgewise", CreationDate: new Date(Date.UTC(2000, 0)) };
    // It is a stream, whose end could only be awaited. So its bytes are taken as it gives them.
    const { pieces } = this;
    class Collected extends Kit {
      override push(bytes: Uint8Array | null): boolean {
        if (bytes) pieces.push(bytes);
        return true;
      }
    }
    this.document = new Collected({ autoFirstPage: false, pdfVersion: "1.5", info });
    lettering.fonts.forEach((font, index) => this.document.registerFont(String(index), font.bytes));
  }

  add(page: Page, bookmarks: readonly Bookmark[]): void {
    const { document, pixelsPerPoint } = this;
    document.addPage({
      size: [page.size.x / pixelsPerPoint, page.size.y / pixelsPerPoint],
      margin: 0,
    });
    for (const { title, depth } of bookmarks) {
      if (depth === 0) this.chapter = document.outline.addItem(title, { expanded: true });
      else this.chapter?.addItem(title);
    }
    document.scale(1 / pixelsPerPoint);
    for (const part of page.parts) {
      if (part.kind === "figure") this.addFigure(part);
      else if (part.kind === "label") this.addLabel(part, page.families);
      else if (part.kind === "unclip") document.restore();
      else if (part.kind === "clip") {
        trace(document.save(), part);
        document.clip();
      } else {
        const size = { width: part.high.x - part.low.x, height: part.high.y - part.low.y };
        document.image(part.bytes.buffer, part.low.x, part.low.y, size);
      }
    }
  }

  finish(): Uint8Array {
    this.document.end();
    const file = new Uint8Array(this.pieces.reduce((sum, piece) => sum + piece.length, 0));
    let at = 0;
    for (const piece of this.pieces) {
      file.set(piece, at);
      at += piece.length;
    }
    return file;
  }

  private fillWith(color: Color): PdfDocument {
    return this.document.fillColor(color.slice(0, 7), opacityOf(color));
  }

  private strokeWith(color: Color, width: number, cap: string, dash: number): void {
    this.document.strokeColor(color.slice(0, 7), opacityOf(color)).lineWidth(width);
    this.document.lineCap(cap).lineJoin(cap === "round" ? "round" : "miter");
    if (dash > 0) this.document.dash(dash);
    else this.document.undash();
  }

  private addFigure(figure: Figure): void {
    const [filled, stroked] = [opacityOf(figure.fill) > 0, opacityOf(figure.line) > 0];
    if (figure.verbs === "" || (!filled && !stroked)) return;
    if (filled) this.fillWith(figure.fill);
    if (stroked) this.strokeWith(figure.line, figure.width, figure.cap, figure.dash);
    // A PDF spells out each number.
    const points = figure.points.map((number) => Math.round(number * 20) / 20);
    trace(this.document, { verbs: figure.verbs, points });
    if (filled && stroked) this.document.fillAndStroke();
    else if (filled) this.document.fill();
    else this.document.stroke();
  }

  /** False if no face has all the letters. */
  private chooseFace({ text, bold }: Label, families: readonly string[]): boolean {
    const { fonts } = this.lettering;
    for (const family of families) {
      const index = fonts.findIndex(
        (font) => font.family === family && (font.bold ?? false) === bold,
      );
      if (index < 0) continue;
      const face = this.document.font(String(index))._font.font;
      const has = (letter: string): boolean =>
        face.hasGlyphForCodePoint?.(letter.codePointAt(0) ?? 0) ?? false;
      if (Array.from(text).every(has)) return true;
    }
    this.document.font(bold ? "Helvetica-Bold" : "Helvetica");
    return westernText.test(text);
  }

  private addLabel(label: Label, families: readonly string[]): void {
    const { document, lettering } = this;
    const room = lettering.width(label.text, families, label.bold) * label.size;
    document.save().translate(label.at.x, label.at.y).rotate(label.turn);
    if (this.chooseFace(label, families)) {
      const width = document.fontSize(label.size).widthOfString(label.text, asOneLine);
      if (width > room) document.scale(room / width, 1);
      const left = label.centred ? -width / 2 : 0;
      if (opacityOf(label.halo) > 0) {
        this.strokeWith(label.halo, label.haloWidth, "round", 0);
        document
          .save()
          .text(label.text, left, label.baseline, { ...asOneLine, stroke: true })
          .restore();
      }
      this.fillWith(label.ink).text(label.text, left, label.baseline, asOneLine);
    } else {
      this.addPainted(label, families, room);
    }
    document.restore();
  }

  /** The canvas has the system's fonts for every script, so it paints what ours cannot set. */
  private addPainted(label: Label, families: readonly string[], width: number): void {
    const { document, lettering } = this;
    if (!lettering.newContext) {
      throw new Error(
        `no font for the PDF has "${label.text}": give init() pdfFonts or createCanvas`,
      );
    }
    const scale = paintedSize / label.size;
    const [w, h] = [Math.ceil(width * scale) + 2, 2 * paintedSize];
    const context = lettering.newContext(w, h);
    const plain = { turn: 0, centred: false, ink: "#000000", halo: "#00000000", size: paintedSize };
    const at = { x: 0, y: paintedSize };
    paintLabel(context, { ...label, ...plain, at, baseline: label.baseline * scale }, families);
    const cover = context.getImageData(0, 0, w, h).data.filter((_, index) => index % 4 === 3);

    const image = { Type: "XObject", Subtype: "Image", BitsPerComponent: 8 };
    const mask = document.ref({ ...image, Width: w, Height: h, ColorSpace: "DeviceGray" });
    mask.end(Uint8Array.from(cover));
    const ink = document.ref({
      ...image,
      Width: 1,
      Height: 1,
      ColorSpace: "DeviceRGB",
      SMask: mask,
    });
    ink.end(Uint8Array.from([1, 3, 5], (digit) => parseInt(label.ink.slice(digit, digit + 2), 16)));
    const name = `Painted${String(++this.masks)}`;
    document.page.xobjects[name] = ink;
    this.fillWith(label.ink).translate(label.centred ? -width / 2 : 0, label.size);
    document.scale(w / scale, -h / scale).addContent(`/${name} Do`);
  }
}

// Values as 32-bit words in the module's memory: a tag, and then its parts. native/wire.hpp is the
// other end.
import { type Cells, Grid } from "./grid.js";
import { EdgewiseError, type Tile } from "./values.js";

/** In the order of the types in a Datum. */
const enum Tag {
  nothing,
  flag,
  whole,
  number,
  text,
  bytes,
  numbers,
  tile,
  size,
  rect,
  point,
  color,
  tiles,
  grid,
  list,
  record,
  map,
  instance,
  largeWhole,
}

const cellTypes = [Uint8Array, Int32Array, Float32Array, Float64Array];
const deepest = 100;
const usualInboxWords = 1 << 14;
/** Past this, one call of an encoder is quicker than a loop. */
const shortText = 24;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const oneNumber = new Float64Array(1);
const itsWords = new Int32Array(oneNumber.buffer);

export interface WireEnds {
  memory: WebAssembly.Memory;
  growInbox(words: number): number;
  /** Its class, slot and part; undefined for what is no instance. */
  addressOf(value: object): readonly [number, number, number] | undefined;
  instanceAt(classIndex: number, slot: number, part: number): unknown;
}

export const isWord = (value: unknown): value is number =>
  typeof value === "number" && (value | 0) === value;

export class Wire {
  /** All of the memory. */
  words = new Int32Array(0);
  private bytes = new Uint8Array(0);
  // These count words.
  private inbox = 0;
  private inboxEnd = 0;
  private at = 0;
  /** Our own names stay at one address. */
  private readonly names = new Map<number, string>();

  constructor(private readonly ends: WireEnds) {}

  /** Call it when the memory has grown, which empties the old views. */
  follow(): void {
    this.words = new Int32Array(this.ends.memory.buffer);
    this.bytes = new Uint8Array(this.ends.memory.buffer);
  }

  /** Puts values in the inbox. */
  write(values: readonly unknown[]): void {
    this.at = this.inbox;
    if (this.inboxEnd - this.inbox !== usualInboxWords) this.resize(usualInboxWords);
    for (const value of values) this.put(value, 0);
  }

  /** Reads the answer at an address, or throws it if it is an error. */
  read(address: number): unknown {
    this.at = address >>> 2;
    if (this.words[this.at] >= 0) return this.take();
    this.at += 1;
    const error = this.takeRecord() as Pick<EdgewiseError, "message" | "kind" | "place" | "file">;
    throw new EdgewiseError(error.message, error.kind, error.place, error.file);
  }

  tilesAt(address: number, count: number): Tile[] {
    const { words } = this;
    const tiles = new Array<Tile>(count);
    for (let i = 0, at = address >>> 2; i < count; ++i, at += 2)
      tiles[i] = { x: words[at], y: words[at + 1] };
    return tiles;
  }

  numberAt(word: number): number {
    itsWords[0] = this.words[word];
    itsWords[1] = this.words[word + 1];
    return oneNumber[0];
  }

  textAt(address: number, length: number): string {
    const first = address >>> 0;
    if (length <= shortText) {
      let text = "";
      for (let at = first; at < first + length && this.bytes[at] < 128; ++at) {
        text += String.fromCharCode(this.bytes[at]);
      }
      if (text.length === length) return text;
    }
    return decoder.decode(this.bytes.subarray(first, first + length));
  }

  private resize(words: number): void {
    const address = words < 2 ** 29 ? this.ends.growInbox(words) : 0;
    if (address === 0) throw new EdgewiseError("there is not enough memory", "limit");
    this.at += (address >>> 2) - this.inbox;
    this.inbox = address >>> 2;
    this.inboxEnd = this.inbox + words;
  }

  private reserve(words: number): void {
    const needed = this.at + words - this.inbox;
    if (this.inbox + needed > this.inboxEnd) this.resize(Math.ceil(needed * 1.25));
  }

  private put2(first: number, second: number): void {
    this.words[this.at++] = first;
    this.words[this.at++] = second;
  }

  private putArray(array: ArrayBufferView, length: number): void {
    this.reserve(2 + Math.ceil(array.byteLength / 4));
    this.words[this.at++] = length;
    this.bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), this.at * 4);
    this.at += Math.ceil(array.byteLength / 4);
  }

  private putText(text: string): void {
    this.reserve(2 + shortText);
    const first = (this.at + 1) * 4;
    let length = 0;
    for (let code; length < shortText && (code = text.charCodeAt(length)) < 128; ++length) {
      this.bytes[first + length] = code;
    }
    if (length === text.length) {
      this.words[this.at] = length;
      this.at += 1 + ((length + 3) >> 2);
    } else {
      const bytes = encoder.encode(text);
      this.putArray(bytes, bytes.length);
    }
  }

  private putNumber(value: number): void {
    if (isWord(value)) {
      this.put2(Tag.whole, value);
      return;
    }
    oneNumber[0] = value;
    this.words[this.at++] = Number.isSafeInteger(value) ? Tag.largeWhole : Tag.number;
    this.put2(itsWords[0], itsWords[1]);
  }

  private put(value: unknown, depth: number): void {
    this.reserve(8);
    if (value === null || value === undefined) {
      this.words[this.at++] = Tag.nothing;
    } else if (typeof value === "object") {
      if (depth > deepest) throw new EdgewiseError("it is nested too deeply, or holds itself");
      this.putObject(value, depth + 1);
    } else if (typeof value === "number") {
      this.putNumber(value);
    } else if (typeof value === "string" || typeof value === "bigint") {
      this.words[this.at++] = Tag.text;
      this.putText(String(value));
    } else if (typeof value === "boolean") {
      this.put2(Tag.flag, Number(value));
    } else {
      throw new EdgewiseError(`a ${typeof value} cannot be an argument`);
    }
  }

  private putObject(value: object, depth: number): void {
    const address = this.ends.addressOf(value);
    if (address) {
      this.put2(Tag.instance, address[0]);
      this.put2(address[1], address[2]);
    } else if (Array.isArray(value) || value instanceof Set) {
      const list: unknown[] = Array.isArray(value) ? value : [...value];
      this.put2(Tag.list, list.length);
      for (const each of list) this.put(each, depth);
    } else if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
      this.words[this.at++] = Tag.bytes;
      this.putArray(ArrayBuffer.isView(value) ? value : new Uint8Array(value), value.byteLength);
    } else if ("cells" in value && ArrayBuffer.isView(value.cells)) {
      this.putGrid(value as Grid);
    } else {
      const plain = value instanceof Map ? (Object.fromEntries(value) as object) : value;
      this.putFields(plain as Record<string, unknown>, depth);
    }
  }

  private putGrid({ x, y, w, h, cells }: Grid): void {
    const type = cellTypes.findIndex((each) => cells instanceof each);
    if (type < 0 || ![x, y, w, h].every(isWord)) {
      throw new EdgewiseError(
        "a grid has whole x, y, w and h, and a Uint8Array, Int32Array, Float32Array or Float64Array",
      );
    }
    this.put2(Tag.grid, x);
    this.put2(y, w);
    this.put2(h, type);
    this.putArray(cells, cells.length);
  }

  private putFields(fields: Record<string, unknown>, depth: number): void {
    const keys = Object.keys(fields);
    if (keys.length === 2 && isWord(fields.x) && isWord(fields.y)) {
      this.words[this.at++] = Tag.tile;
      this.put2(fields.x, fields.y);
      return;
    }
    this.put2(Tag.map, 0);
    const countAt = this.at - 1 - this.inbox; // The inbox may move.
    for (const key of keys) {
      if (fields[key] === undefined) continue;
      this.words[this.inbox + countAt] += 1;
      this.putText(key);
      this.put(fields[key], depth);
    }
  }

  private word(): number {
    return this.words[this.at++];
  }

  private takeNumber(): number {
    this.at += 2;
    return this.numberAt(this.at - 2);
  }

  private takeText(): string {
    return this.textAt(this.word(), this.word());
  }

  private takeCells(type: number): Cells {
    const first = this.word() >>> 0;
    const cellType = cellTypes[type];
    const bytes = this.bytes.slice(first, first + this.word() * cellType.BYTES_PER_ELEMENT);
    return type === 0 ? bytes : new cellType(bytes.buffer);
  }

  private takeName(): string {
    const address = this.words[this.at];
    let name = this.names.get(address);
    if (name === undefined) this.names.set(address, (name = camelCase(this.takeText())));
    else this.at += 2;
    return name;
  }

  private takeRecord(): Record<string, unknown> {
    const record: Record<string, unknown> = {};
    for (let left = this.word(); left > 0; --left) record[this.takeName()] = this.take();
    return record;
  }

  private takeList<T>(takeOne: () => T): T[] {
    const list: T[] = [];
    for (let left = this.word(); left > 0; --left) list.push(takeOne());
    return list;
  }

  private take(): unknown {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- Both ends agree on the tags.
    const tag: Tag = this.word();
    switch (tag) {
      case Tag.flag:
        return this.word() !== 0;
      case Tag.whole:
        return this.word();
      case Tag.number:
        return this.takeNumber();
      case Tag.text:
        return this.takeText();
      case Tag.bytes:
        return this.takeCells(0);
      case Tag.numbers:
        return this.takeCells(this.word());
      case Tag.tile:
        return { x: this.word(), y: this.word() };
      case Tag.size:
        return { w: this.word(), h: this.word() };
      case Tag.rect:
        return { x: this.word(), y: this.word(), w: this.word(), h: this.word() };
      case Tag.point:
        return { x: this.takeNumber(), y: this.takeNumber() };
      case Tag.color:
        return `#${(this.word() >>> 0).toString(16).padStart(8, "0").replace(/ff$/, "")}`;
      case Tag.tiles:
        return this.tilesAt(this.word(), this.word());
      case Tag.grid: {
        const [x, y, w, h, channels] = [
          this.word(),
          this.word(),
          this.word(),
          this.word(),
          this.word(),
        ];
        return new Grid(x, y, w, h, this.takeCells(this.word()), channels);
      }
      case Tag.list:
        return this.takeList(() => this.take());
      case Tag.record:
        return this.takeRecord();
      case Tag.map:
        return Object.fromEntries(this.takeList(() => [this.takeText(), this.take()] as const));
      case Tag.instance:
        return this.ends.instanceAt(this.word(), this.word(), this.word());
      default:
        return null;
    }
  }
}

export function camelCase(name: string): string {
  return name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

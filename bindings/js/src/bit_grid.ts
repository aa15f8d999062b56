import { Grid, isList } from "./grid.js";
import type { Tile, TileLike } from "./values.js";

/** Making a typed array takes longer than a small view does, so views share these. */
const slabWords = 2048;
let slab = new Int32Array(0);
let slabUsed = 0;

/** Flags that are bits until `cells` is first read. */
export class BitGrid extends Grid<Uint8Array> {
  readonly #bits: Int32Array;
  readonly #first: number;
  readonly #firstX: number;
  readonly #rowWords: number;
  #bytes: Uint8Array | undefined;

  /** Copies the ViewAnswer of native/quick_calls.cpp that is at a word of the memory. */
  constructor(words: Int32Array, at: number) {
    super(words[at], words[at + 1], words[at + 2], words[at + 3], undefined as never);
    this.#firstX = words[at + 4];
    this.#rowWords = words[at + 5];
    const count = this.#rowWords * this.h;
    if (slabUsed + count > slab.length) {
      slab = new Int32Array(Math.max(slabWords, count));
      slabUsed = 0;
    }
    const bits = (this.#bits = slab);
    const first = (this.#first = slabUsed);
    const rows = words[at + 6] >>> 2;
    for (let i = 0; i < count; ++i) bits[first + i] = words[rows + i];
    slabUsed += count;
  }

  // @ts-expect-error -- Grid only assigns its `cells`, so an accessor can stand in for them.
  override get cells(): Uint8Array {
    if (this.#bytes) return this.#bytes;
    const bytes = new Uint8Array(this.w * this.h);
    for (const tile of this.tiles()) bytes[this.indexOf(tile)] = 1;
    return (this.#bytes = bytes);
  }

  override set cells(_none: Uint8Array) {
    // Only Grid's constructor sets them.
  }

  override get(tile: TileLike, channel = 0): number | undefined {
    if (this.#bytes || this.indexOf(tile) < 0) return super.get(tile, channel);
    const column = (isList(tile) ? tile[0] : tile.x) - this.#firstX;
    const row = (isList(tile) ? tile[1] : tile.y) - this.y;
    return (this.#bits[this.#first + row * this.#rowWords + (column >> 5)] >> (column & 31)) & 1;
  }

  override tiles(): Tile[] {
    if (this.#bytes) return super.tiles();
    const tiles: Tile[] = [];
    for (let y = this.y, at = this.#first; y < this.y + this.h; ++y) {
      for (let word = 0; word < this.#rowWords; ++word) {
        for (let left = this.#bits[at++]; left !== 0; left &= left - 1) {
          tiles.push({ x: this.#firstX + 32 * word + 31 - Math.clz32(left & -left), y });
        }
      }
    }
    return tiles;
  }
}

import { EdgewiseError, type Rect, type RectLike, type Tile, type TileLike } from "./values.js";

export type Cells = Uint8Array | Int32Array | Float32Array | Float64Array;

/** @internal */
export function isList<T extends readonly number[]>(value: T | object): value is T {
  return Array.isArray(value);
}

/** Numbers for each tile of a rectangle, row by row in one typed array. */
export class Grid<T extends Cells = Cells> implements Rect {
  declare readonly x: number;
  declare readonly y: number;
  declare readonly w: number;
  declare readonly h: number;
  declare readonly cells: T;
  /** How many numbers each tile has. */
  declare readonly channels: number;

  constructor(x: number, y: number, w: number, h: number, cells: T, channels = 1) {
    this.x = x;
    this.y = y;
    this.w = w;
    this.h = h;
    this.cells = cells;
    this.channels = channels;
  }

  /** A grid of zeros, for the options that take tiles, such as `blocked` and `opaque`. */
  static flags(area: RectLike): Grid<Uint8Array> {
    const { x, y, w, h } = rectOf(area);
    return new Grid(x, y, w, h, new Uint8Array(w * h));
  }

  /** For the options that take numbers, such as `extraCost`. */
  static numbers(area: RectLike, value = 0): Grid<Float64Array> {
    const { x, y, w, h } = rectOf(area);
    return new Grid(x, y, w, h, new Float64Array(w * h).fill(value));
  }

  /** Where a tile's numbers begin in `cells`, or -1 if it is outside. */
  indexOf(tile: TileLike): number {
    const x = (isList(tile) ? tile[0] : tile.x) - this.x;
    const y = (isList(tile) ? tile[1] : tile.y) - this.y;
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw new EdgewiseError("expected a tile: { x, y } or [x, y], in whole numbers");
    }
    return x >= 0 && y >= 0 && x < this.w && y < this.h ? (y * this.w + x) * this.channels : -1;
  }

  /** Undefined outside the rectangle. */
  get(tile: TileLike, channel = 0): number | undefined {
    const index = this.indexOf(tile);
    return index < 0 ? undefined : this.cells[index + channel];
  }

  set(tile: TileLike, value: number): void {
    const index = this.indexOf(tile);
    if (index < 0) throw new EdgewiseError(`${JSON.stringify(tile)} is outside the grid`);
    this.cells[index] = value;
  }

  /** Whether a tile is inside, and its number is not 0. */
  has(tile: TileLike): boolean {
    return Boolean(this.get(tile));
  }

  /** The tiles whose number is not 0, in reading order. */
  tiles(): Tile[] {
    const tiles: Tile[] = [];
    for (let y = 0, index = 0; y < this.h; ++y) {
      for (let x = 0; x < this.w; ++x, index += this.channels) {
        if (this.cells[index] !== 0) tiles.push({ x: this.x + x, y: this.y + y });
      }
    }
    return tiles;
  }
}

function rectOf(area: RectLike): Rect {
  return isList(area) ? { x: area[0], y: area[1], w: area[2], h: area[3] } : area;
}

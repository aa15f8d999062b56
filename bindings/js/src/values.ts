/** A square of the grid. x grows right and y grows down. */
export interface Tile {
  x: number;
  y: number;
}
/** A place that need not be on the grid. The middle of tile (0, 0) is (0.5, 0.5). */
export type Point = Tile;
export interface Size {
  w: number;
  h: number;
}
export interface Rect extends Tile, Size {}
/** The border between two tiles that share a side. */
export type Edge = [Tile, Tile];
/** "#ff8000", or "#ff8000c0" if it is not opaque. */
export type Color = string;
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export type TileLike = Readonly<Tile> | readonly [number, number];
/** One number is a square. */
export type SizeLike = Readonly<Size> | readonly [number, number] | number;
export type RectLike = Readonly<Rect> | readonly [number, number, number, number];
export type EdgeLike = readonly [TileLike, TileLike];
/** The contents of a file. Text stands for its UTF-8. */
export type BytesLike = Uint8Array | ArrayBuffer | string;

export type ErrorKind =
  "invalid" | "blocked" | "not_found" | "limit" | "syntax" | "newer_version" | "io";

/** Why something was refused. Whatever was refused has changed nothing. */
export class EdgewiseError extends Error {
  override readonly name = "EdgewiseError";

  constructor(
    message: string,
    readonly kind: ErrorKind = "invalid",
    /** The argument, or the place in a file. */
    readonly place = "",
    readonly file = "",
  ) {
    super(message);
  }
}

// What the page and its workers pass to each other.
import type { Booklet, ExportRequest, RenderRequest } from "edgewise";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Record<string, Bytes>;
export type Report = (stage: string) => void;

export interface Loaded {
  title: string;
  /** Its native file. */
  file: Bytes;
  warnings: string[];
  levelCount: number;
  /** It was drawn with a tileset, which a plan would not show. */
  hasOwnTiles?: boolean;
}

export interface Shown {
  picture: Blob | string;
  level: number;
  levels: string[];
  title: string;
  /** Only for the game master. */
  booklet?: Booklet;
}

export type Order = { name: string; files: Files } & (
  { convert: ExportRequest } | { render: RenderRequest }
);

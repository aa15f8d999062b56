import { Dungeon, type GenerateOptions, native } from "./generated/classes.js";
import type { GraphicsOptions } from "./graphics.js";
import type { WasmSource } from "./module.js";
import type { BytesLike } from "./values.js";

export type * from "./generated/classes.js";
export { Crowd, Dungeon, Level, Renderer } from "./generated/classes.js";
export type { GraphicsOptions, PdfFont } from "./graphics.js";
export { type Cells, Grid } from "./grid.js";
export * from "./values.js";

export interface InitOptions extends GraphicsOptions {
  /** edgewise.wasm, or its address. By default it lies beside this file. */
  wasm?: WasmSource;
}

/** Loads the library. Await it once, before anything else. A later call only adds its options. */
export function init({ wasm, ...graphics }: InitOptions = {}): Promise<void> {
  return native.load(wasm ?? new URL("./edgewise.wasm", import.meta.url), graphics);
}

/** Makes a dungeon. The same options give the same one everywhere. */
export function generate(options?: GenerateOptions, files?: Record<string, BytesLike>): Dungeon {
  return Dungeon.generate(options, files);
}

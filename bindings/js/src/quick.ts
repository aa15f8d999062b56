// A short way for the calls that a game makes by the thousand, when they are given plain tiles and
// plain options. Each answers undefined to anything else, which then goes by the table.
import { BitGrid } from "./bit_grid.js";
import type { Grid } from "./grid.js";
import type { Held } from "./held.js";
import type { NativeModule } from "./module.js";
import type { Tile } from "./values.js";
import { isWord } from "./wire.js";

/** In native/quick_calls.cpp. */
type Exports = Record<
  `quick_${"rules" | "path" | "fov" | "sees" | "is_passable" | "is_floor"}`,
  (...numbers: number[]) => number
>;
type Options = Record<string, unknown>;

function plainTile(given: unknown): Tile | undefined {
  if (typeof given !== "object" || given === null) return undefined;
  if (Array.isArray(given)) {
    const [x, y] = given as unknown[];
    return given.length === 2 && isWord(x) && isWord(y) ? { x, y } : undefined;
  }
  const { x, y, w } = given as Options;
  return isWord(x) && isWord(y) && w === undefined ? (given as Tile) : undefined;
}

function isPlainObject(given: unknown): given is Options {
  return typeof given === "object" && given !== null && given.constructor === Object;
}

/** -1 for no limit; undefined if there is any other option. */
function onlyRadius(options: unknown): number | undefined {
  if (options === undefined) return -1;
  if (!isPlainObject(options)) return undefined;
  for (const key in options) if (key !== "radius") return undefined;
  const { radius } = options;
  return radius === undefined ? -1 : isWord(radius) && radius >= 0 ? radius : undefined;
}

const asFlag = (answer: number): boolean | undefined => (answer < 0 ? undefined : answer === 1);
const noRules = {};

export class Quick {
  /** The names and values, by turns, of the rules that the module has. */
  private rules: unknown[] = [];

  constructor(private readonly module: NativeModule) {}

  path(level: Held, from: unknown, to: unknown, rules: unknown = noRules): object | undefined {
    const start = plainTile(from);
    const goal = plainTile(to);
    const wire = this.module.running?.wire;
    if (!start || !goal || !wire || !this.useRules(rules)) return undefined;
    const at =
      this.exports().quick_path(level.handle.slot, level.part, start.x, start.y, goal.x, goal.y) >>>
      2;
    if (at === 0) return undefined;
    const tiles = wire.tilesAt(wire.words[at + 2], wire.words[at + 3]);
    return { tiles, cost: wire.numberAt(at), outcome: tiles.length > 0 ? "found" : "no_route" };
  }

  fov(level: Held, eye: unknown, options: unknown): Grid<Uint8Array> | undefined {
    const from = plainTile(eye);
    const radius = onlyRadius(options);
    const wire = this.module.running?.wire;
    if (!from || radius === undefined || !wire) return undefined;
    const at =
      this.exports().quick_fov(level.handle.slot, level.part, from.x, from.y, radius) >>> 2;
    return at === 0 ? undefined : new BitGrid(wire.words, at);
  }

  sees(level: Held, eye: unknown, target: unknown, options: unknown): boolean | undefined {
    const from = plainTile(eye);
    const to = plainTile(target);
    const radius = onlyRadius(options);
    if (!from || !to || radius === undefined) return undefined;
    return asFlag(
      this.exports().quick_sees(level.handle.slot, level.part, from.x, from.y, to.x, to.y, radius),
    );
  }

  isPassable(level: Held, one: unknown, other: unknown, doors: unknown): boolean | undefined {
    const from = plainTile(one);
    const to = plainTile(other);
    if (!from || !to || doors !== undefined) return undefined;
    return asFlag(
      this.exports().quick_is_passable(level.handle.slot, level.part, from.x, from.y, to.x, to.y),
    );
  }

  isFloor(level: Held, tile: unknown): boolean | undefined {
    const at = plainTile(tile);
    return at && asFlag(this.exports().quick_is_floor(level.handle.slot, level.part, at.x, at.y));
  }

  /** There is a level, so the module has loaded. */
  private exports(): Exports {
    return this.module.running?.exports as unknown as Exports;
  }

  /** Sends them only if they differ from the last. An object among them could change unseen. */
  private useRules(rules: unknown): boolean {
    if (!isPlainObject(rules)) return false;
    let at = 0;
    let same = true;
    for (const key in rules) {
      const value = rules[key];
      if (typeof value === "object" && value !== null) return false;
      same &&= this.rules[at] === key && this.rules[at + 1] === value;
      at += 2;
    }
    if (same && at === this.rules.length) return true;
    this.module.running?.wire.write([rules]);
    if (this.exports().quick_rules() === 0) return false;
    this.rules = Object.entries(rules).flat();
    return true;
  }
}

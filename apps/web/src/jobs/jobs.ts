// The long work, which runs in a worker and asks the package for everything.
import {
  type Booklet,
  Dungeon,
  EdgewiseError,
  type ExportRequest,
  type FormatInfo,
  generate,
  Grid,
  type ImportOptions,
  init,
  type Level,
  type Problem,
  type RenderRequest,
  type Size,
} from "edgewise";

import { numberKeys, type Roll, textKeys, type View } from "../address";
import { loadFonts } from "../fonts";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Record<string, Bytes>;
export type Report = (stage: string) => void;

export interface Loaded {
  title: string;
  /** Its native file. */
  file: Bytes;
  warnings: string[];
}

export interface Choices {
  styles: string[];
  themes: string[];
  reads: FormatInfo[];
  writes: FormatInfo[];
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

/** Beyond this many tiles, a browser is slow to draw a plan's SVG. */
const mostTilesAsSvg = 20_000;
const mostFilesTried = 200;

function using<T>(dungeon: Dungeon, use: (dungeon: Dungeon) => T): T {
  try {
    return use(dungeon);
  } finally {
    dungeon.dispose();
  }
}

function loaded(dungeon: Dungeon, untitled: string): Loaded {
  const file = new TextEncoder().encode(dungeon.toJson());
  return { title: dungeon.name || untitled, file, warnings: dungeon.warnings };
}

function tilesOfRoom(level: Level, room: number): Grid<Uint8Array> {
  const { x, y, w, h, cells } = level.roomIds(level.room(room)?.box);
  return new Grid(
    x,
    y,
    w,
    h,
    Uint8Array.from(cells, (id) => Number(id === room)),
  );
}

/** A Foundry pack is a folder, for which its file CURRENT stands. */
function mapsAmong(names: string[]): string[] {
  const endings = Dungeon.readFormats().flatMap((format) => format.endings);
  const packs = names.filter((name) => /(^|\/)CURRENT$/.test(name));
  const maps = names.filter((name) =>
    endings.some((ending) => name.toLowerCase().endsWith(ending)),
  );
  return maps.length + packs.length > 0 ? [...packs, ...maps] : names.slice(0, 1);
}

async function preparePdfs(report: Report): Promise<void> {
  const [{ pdfkitThatCounts }, pdfFonts] = await Promise.all([import("./pdfkit"), loadFonts()]);
  const pdfkit = pdfkitThatCounts((page) => {
    report(`Setting page ${String(page)}`);
  });
  await init({ pdfkit, pdfFonts });
}

export const jobs = {
  choices(): Choices {
    const { styles, themes } = Dungeon.builtIn();
    return { styles, themes, reads: Dungeon.readFormats(), writes: Dungeon.writeFormats() };
  },

  blank(): Loaded {
    return using(Dungeon.create(), (dungeon) => loaded(dungeon, "Untitled"));
  },

  roll(roll: Roll): Loaded {
    const options: Record<string, string | number | undefined> = {};
    for (const key of textKeys) options[key] = roll[key];
    for (const key of numberKeys) options[key] = roll[key] ? Number(roll[key]) : undefined;
    return using(generate(options), (dungeon) => loaded(dungeon, `Seed ${roll.seed ?? "0"}`));
  },

  /** Gives the one map among the files, or the names of several to choose from. */
  async open(
    given: { files: Map<string, Blob>; name?: string; options?: ImportOptions },
    report: Report,
  ): Promise<Loaded | string[]> {
    const files: Files = {};
    for (const [name, file] of given.files) files[name] = new Uint8Array(await file.arrayBuffer());
    const names = given.name ? [given.name] : mapsAmong([...given.files.keys()].sort());
    if (names.length > mostFilesTried) return names;
    const maps = new Map<string, Loaded>();
    let refusal: EdgewiseError | undefined;
    for (const name of names) {
      report(`Reading ${name}`);
      const stem = name.replace(/\/?CURRENT$|\.[^./]*$/, "").replace(/.*\//, "") || "Untitled";
      try {
        maps.set(
          name,
          using(Dungeon.read(name, files, given.options), (read) => loaded(read, stem)),
        );
      } catch (error) {
        if (!(error instanceof EdgewiseError)) throw error;
        // A companion file is in no map format, which says less than what is wrong with the map.
        if (!refusal || refusal.kind === "syntax") refusal = error;
      }
    }
    if (maps.size === 0) throw refusal ?? new Error("there are no files in it");
    return maps.size === 1 ? [...maps.values()][0] : [...maps.keys()];
  },

  async show(given: {
    map: Loaded;
    view: View;
    room?: number;
    files: Files;
    biome?: string;
  }): Promise<Shown> {
    const { look, player } = given.view;
    if (look !== "tiles") await loadFonts(look);
    const whole = Dungeon.parse(given.map.file);
    return using(player ? using(whole, () => whole.forPlayers()) : whole, (dungeon) => {
      const level = dungeon.level(Math.min(given.view.level, dungeon.levelCount - 1));
      const { w, h } = level.bounds;
      const asSvg = look !== "tiles" && w * h <= mostTilesAsSvg;
      const areas =
        given.room === undefined || player ? [] : [{ tiles: tilesOfRoom(level, given.room) }];
      const biome = look === "tiles" ? given.biome : undefined;
      const request = { level: level.index, style: look, player, key: false, areas, biome };
      const [{ bytes }] = dungeon.render(asSvg ? "map.svg" : "map.png", request, given.files).files;
      const booklet = dungeon.booklet();
      return {
        picture: asSvg ? new TextDecoder().decode(bytes) : new Blob([bytes], { type: "image/png" }),
        level: level.index,
        levels: booklet.chapters.map((chapter) => chapter.title),
        title: dungeon.name || given.map.title,
        booklet: player ? undefined : booklet,
      };
    });
  },

  /** Several files come as one archive. */
  async make(
    given: { file: Bytes; order: Order },
    report: Report,
  ): Promise<{ name: string; bytes: Bytes; warnings: string[] }> {
    const { order } = given;
    await (order.name.endsWith(".pdf") ? preparePdfs(report) : loadFonts());
    const { files, warnings } = using(Dungeon.parse(given.file), (dungeon) =>
      "render" in order
        ? dungeon.render(order.name, order.render, order.files)
        : dungeon.convert(order.name, order.convert, order.files),
    );
    if (files.length === 1) return { ...files[0], warnings };
    report(`Packing ${String(files.length)} files`);
    const { zipSync } = await import("fflate");
    const bytes = zipSync(Object.fromEntries(files.map((file) => [file.name, file.bytes])));
    return { name: `${order.name}.zip`, bytes, warnings };
  },

  check({ file, fit }: { file: Bytes; fit: Size | null }): Problem[] {
    return using(Dungeon.parse(file), (dungeon) => dungeon.check({ fit }));
  },
};

export type Jobs = typeof jobs;

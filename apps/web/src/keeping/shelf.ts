// The maps that are kept in this browser.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { Loaded } from "../jobs/types";

export interface Entry {
  id: string;
  title: string;
  /** Rises with each save, so that a tab can tell when another has saved. */
  revision: number;
  savedAt: number;
}

/** Entries stand apart from their files, so that listing them reads little. */
interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  maps: { key: string; value: Loaded };
}

let opened: IDBPDatabase<Schema> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= await openDB<Schema>("edgewise", 1, {
    upgrade(made) {
      made.createObjectStore("entries", { keyPath: "id" });
      made.createObjectStore("maps");
    },
    terminated() {
      opened = undefined;
    },
  }));
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join(
    "",
  );
}

/** The latest first. */
export async function listMaps(): Promise<Entry[]> {
  const entries = await (await database()).getAll("entries");
  return entries.sort((a, b) => b.savedAt - a.savedAt);
}

export async function readMap(id: string): Promise<(Loaded & { kept: Entry }) | undefined> {
  const both = (await database()).transaction(["entries", "maps"]);
  const [kept, map] = await Promise.all([
    both.objectStore("entries").get(id),
    both.objectStore("maps").get(id),
  ]);
  return kept && map && { ...map, kept };
}

/** If another tab has saved it since `known`, both are kept: this one under a new id. */
export async function writeMap(
  { title, file, warnings, levelCount }: Loaded,
  known: Pick<Entry, "id" | "revision">,
): Promise<Entry> {
  const both = (await database()).transaction(["entries", "maps"], "readwrite");
  const put = async (): Promise<Entry> => {
    const there = await both.objectStore("entries").get(known.id);
    const id = there && there.revision !== known.revision ? newId() : known.id;
    const entry = { id, title, revision: known.revision + 1, savedAt: Date.now() };
    // The large one first, so that no entry is ever without its map.
    await both.objectStore("maps").put({ title, file, warnings, levelCount }, id);
    await both.objectStore("entries").put(entry);
    return entry;
  };
  const [entry] = await Promise.all([put(), both.done]);
  return entry;
}

export async function deleteMap(id: string): Promise<void> {
  const both = (await database()).transaction(["entries", "maps"], "readwrite");
  await Promise.all([
    both.objectStore("entries").delete(id),
    both.objectStore("maps").delete(id),
    both.done,
  ]);
}

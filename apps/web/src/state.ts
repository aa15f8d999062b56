// All that the page knows, as signals. actions.ts changes them, and the components follow.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

import { type Roll, usualView, type View, writeAddress } from "./address";
import type { Files, Loaded, Shown } from "./jobs/types";

export interface OpenMap extends Loaded {
  /** Stays the same while it is edited. */
  opening: number;
  isBlank?: boolean;
  /** Only while it is just what these options give. */
  roll?: Roll;
  /** Its record in the browser's storage, and the revision that we last read or wrote. */
  kept?: { id: string; revision: number };
}

export const map = signal<OpenMap | undefined>(undefined);
export const view = signal<View>(usualView);
export const shown = signal<Shown | undefined>(undefined);
/** The room that the key points out on the map. */
export const pointedRoom = signal<number | undefined>(undefined);
/** The options that the next roll will have. */
export const lastRoll = signal<Roll>({ style: "raid", theme: "tomb", rooms: "12" });
/** Style and biome files that the user has chosen, and the biome among them. */
export const ownArt = signal<{ files: Files; biome?: string }>({ files: {} });

export const dialog = signal<ComponentChildren>(undefined);
export const notice = signal<{ text: string; isError: boolean } | undefined>(undefined);

export function say(text: string): void {
  notice.value = { text, isError: false };
}

export function complain(error: unknown, lead = ""): void {
  const cause = error instanceof Error ? error.message : String(error);
  // It may begin with the name of a file, which must keep its spelling.
  const sentence = cause.replace(
    /^\p{Ll}+ /u,
    (word) => word.charAt(0).toUpperCase() + word.slice(1),
  );
  notice.value = { text: `${lead} ${sentence}`.trim(), isError: true };
}

/** A new entry in the history lets Back return to the map before. */
export function showAddress(isNew = false): void {
  const hash = writeAddress({ roll: map.value?.roll, kept: map.value?.kept?.id, view: view.value });
  if (hash === location.hash) return;
  if (isNew && location.hash !== "") history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
}

// Saves the open map as it changes, and knows whether anything is unsaved.
import { signal } from "@preact/signals";

import type { Loaded } from "../jobs/types";
import { map, say, showAddress } from "../state";
import { newId, writeMap } from "./shelf";

export const keeping = signal<"idle" | "saving" | "saved" | { failure: string }>("idle");

/** Writing a large map takes a moment, so it waits for a pause this many times as long. */
const pauseFactor = 10;
const longestPauseMs = 3000;

let latest: (() => Partial<Loaded>) | undefined;
let unsaved = false;
let pauseMs = 0;
let timer: number | undefined;
let saves: Promise<void> = Promise.resolve();

function causeOf(error: unknown): string {
  if (!(error instanceof DOMException))
    return `${error instanceof Error ? error.message : String(error)}.`;
  return error.name === "QuotaExceededError"
    ? "This browser's storage is full."
    : "This browser does not let the site store anything.";
}

/** Brings the open map up to date with the editor. */
export function takeChanges(): void {
  if (!latest || !map.value) return;
  const start = performance.now();
  map.value = { ...map.value, ...latest() };
  latest = undefined;
  pauseMs = Math.min(pauseFactor * (performance.now() - start), longestPauseMs);
}

async function save(): Promise<void> {
  if (!unsaved) return;
  try {
    takeChanges();
    const saving = map.value;
    if (!saving) return;
    unsaved = false;
    const known = saving.kept ?? { id: newId(), revision: 0 };
    const kept = await writeMap(saving, known);
    if (map.value?.opening !== saving.opening) return;
    map.value = { ...map.value, kept, roll: undefined };
    showAddress(saving.roll !== undefined);
    if (kept.id !== known.id)
      say("Another tab changed this map too. Both versions are in My maps.");
    if (!latest) keeping.value = "saved";
  } catch (error) {
    unsaved = true;
    keeping.value = { failure: causeOf(error) };
  }
}

/** `changes` is asked later, once for any number of calls. */
export function keepSoon(changes: () => Partial<Loaded> = () => ({})): void {
  latest = changes;
  unsaved = true;
  if (typeof keeping.value === "string") keeping.value = "saving";
  clearTimeout(timer);
  timer = setTimeout(() => void keepNow(), pauseMs);
}

/** False if the map could not be saved. */
export async function keepNow(): Promise<boolean> {
  clearTimeout(timer);
  await (saves = saves.then(save));
  return !unsaved;
}

/** For a map that has just been opened. */
export function forgetChanges(isKept: boolean): void {
  latest = undefined;
  unsaved = false;
  keeping.value = isKept ? "saved" : "idle";
}

/** Gives the editor what is being typed in it, and saves. False if the map could not be saved. */
export function finishAndKeep(): Promise<boolean> {
  const field = document.activeElement;
  if (field?.closest(".editor")) field.dispatchEvent(new Event("change"));
  return keepNow();
}

/** Saves when the page is hidden or closed, and has the browser ask if that is not done in time. */
export function guardWork(): void {
  document.addEventListener("visibilitychange", () => void finishAndKeep());
  addEventListener("beforeunload", (event) => {
    void finishAndKeep();
    if (keeping.value !== "saved" && keeping.value !== "idle") event.preventDefault();
  });
}

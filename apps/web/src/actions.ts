// What the user can ask for. A map takes the place of the open one only once it has loaded, and once
// the open one is safe.
import { batch } from "@preact/signals";
import type { ImportOptions } from "edgewise";

import { readAddress, type Roll, usualView, type View } from "./address";
import { checkSize, download, type Picked, stemOf } from "./files";
import { builtIn } from "./generated/names";
import type { Order } from "./jobs/types";
import { Cancelled, exporting, viewing } from "./jobs/runner";
import { forgetChanges, finishAndKeep, keepSoon, takeChanges } from "./keeping/keeper";
import { readMap } from "./keeping/shelf";
import { choose, tell } from "./shell/questions";
import {
  complain,
  lastRoll,
  map,
  notice,
  type OpenMap,
  ownArt,
  pointedRoom,
  say,
  showAddress,
  shown,
  view,
} from "./state";

let openings = 0;
/** The view that is being drawn. What is asked meanwhile builds on it. */
let awaited: View | undefined;

/** Tells the user if it fails, unless it was cancelled. */
async function attempt(lead: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Cancelled)) complain(error, lead);
  }
}

export function downloadNativeFile(): void {
  takeChanges();
  if (map.value) download(`${stemOf(map.value.title)}.json`, map.value.file);
}

async function makeSureNothingIsLost(): Promise<void> {
  if (await finishAndKeep()) return;
  const answers = ["Download it, and go on", "Discard it"];
  const answer = await choose("This map is not saved", "The browser could not store it.", answers);
  if (answer === undefined) throw new Cancelled();
  if (answer === answers[0]) downloadNativeFile();
}

function picture(of: Omit<OpenMap, "opening">, as: View, room?: number) {
  return viewing.run("Drawing the map", "show", { map: of, view: as, room, ...ownArt.value });
}

async function replaceMap(
  next: Omit<OpenMap, "opening">,
  nextView: View,
  isNew: boolean,
): Promise<void> {
  const drawn = nextView.editing ? undefined : await picture(next, nextView);
  await makeSureNothingIsLost();
  batch(() => {
    map.value = { ...next, opening: ++openings };
    view.value = { ...nextView, level: drawn?.level ?? nextView.level };
    shown.value = drawn;
    pointedRoom.value = notice.value = undefined;
    if (next.roll) lastRoll.value = next.roll;
    forgetChanges(next.kept !== undefined);
  });
  showAddress(isNew);
}

/** The view of the next map. A look that came with the open one goes with it. */
function atTop(): View {
  const now = awaited ?? view.value;
  const cameWithMap = now.look === "tiles" && map.value?.hasOwnTiles;
  return { ...now, level: 0, look: cameWithMap ? usualView.look : now.look };
}

export function newSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);
}

export function roll(options: Roll, as: View = atTop(), isNew = true): Promise<void> {
  return attempt("That dungeon could not be made.", async () => {
    const made = await viewing.run("Digging the dungeon", "roll", options);
    await replaceMap({ ...made, roll: options }, as, isNew);
  });
}

export function startBlank(): Promise<void> {
  return attempt("", async () => {
    const blank = await viewing.run("Starting a map", "blank", undefined);
    await replaceMap({ ...blank, isBlank: true }, { ...atTop(), editing: true }, true);
  });
}

export function openFiles(picking: Promise<Picked>, options?: ImportOptions): Promise<void> {
  return attempt("That could not be opened.", async () => {
    const files = await picking;
    if (files.size === 0) return;
    checkSize(files);
    let read = await viewing.run("Reading", "open", { files, options });
    while (Array.isArray(read)) {
      const name = await choose("Which map?", "There are several among these files.", read);
      if (name === undefined) return;
      read = await viewing.run("Reading", "open", { files, options, name });
    }
    await replaceMap(read, { ...atTop(), ...(read.hasOwnTiles && { look: "tiles" }) }, true);
    keepSoon();
  });
}

export function openKept(id: string, as: View = atTop(), isNew = true): Promise<void> {
  return attempt("That map could not be opened.", async () => {
    await finishAndKeep();
    const kept = await readMap(id);
    if (!kept)
      throw new Error("it is not in this browser. Only a rolled dungeon travels in a link.");
    await replaceMap(kept, as, isNew);
  });
}

/** Draws the open map again, as it is now. If that fails, the view stays as it was. */
export function changeView(changes: Partial<View>, room?: number): Promise<void> {
  return attempt("The map could not be drawn.", async () => {
    takeChanges();
    const next = (awaited = { ...(awaited ?? view.value), ...changes });
    let drawn = shown.value;
    try {
      if (map.value && !next.editing) drawn = await picture(map.value, next, room);
    } finally {
      if (awaited === next) awaited = undefined;
    }
    batch(() => {
      view.value = next.editing ? next : { ...next, level: drawn?.level ?? 0 };
      shown.value = drawn;
      pointedRoom.value = room;
    });
    showAddress();
  });
}

export function makeDownload(order: Order): Promise<void> {
  return attempt("That file could not be made.", async () => {
    takeChanges();
    if (!map.value) return;
    const made = await exporting.run(`Making ${order.name}`, "make", {
      file: map.value.file,
      order,
    });
    download(made.name, made.bytes);
    if (made.warnings.length > 0) tell(`Downloaded ${made.name}`, made.warnings);
    else say(`Downloaded ${made.name}`);
  });
}

/** Opens what the address names. With nothing else to show, it rolls a dungeon. */
export async function followAddress(): Promise<void> {
  const address = readAddress(location.hash);
  await finishAndKeep();
  if (address.kept) await openKept(address.kept, address.view, false);
  else if (address.roll) await roll(address.roll, address.view, false);
  if (!map.value) {
    const trouble = notice.value;
    const { themes } = builtIn;
    const seed = newSeed();
    await roll(
      { ...lastRoll.value, seed, theme: themes[Number(seed) % themes.length] },
      address.view,
      false,
    );
    notice.value ??= trouble;
  }
  if (map.value) showAddress();
}

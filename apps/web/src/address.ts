// What the address holds. It all comes after the #, which a browser sends to no server.

/** A dungeon's options as text, by the names that the package has for them. */
export type Roll = Partial<Record<(typeof rollKeys)[number], string>>;

export interface View {
  level: number;
  look: string;
  player: boolean;
  editing: boolean;
}

export interface Address {
  roll?: Roll;
  /** The id of a map that is kept in this browser. */
  kept?: string;
  view: View;
}

export const textKeys = ["seed", "style", "theme"] as const;
export const numberKeys = [
  "rooms",
  "levels",
  "partyLevel",
  "fit",
  "locks",
  "secrets",
  "loops",
] as const;
const rollKeys = [...textKeys, ...numberKeys];

export const looks = new Map([
  ["ink", "Ink"],
  ["blue", "Old blue"],
  ["outline", "Outline"],
  ["plan", "Plain"],
  ["tiles", "Game art"],
]);
export const usualView: View = { level: 0, look: "ink", player: false, editing: false };

export function readAddress(hash: string): Address {
  const given = new URLSearchParams(hash.slice(1));
  const entries = rollKeys.flatMap((key) => (given.get(key) ? [[key, given.get(key)]] : []));
  const look = given.get("look") ?? "";
  return {
    roll: entries.length > 0 ? (Object.fromEntries(entries) as Roll) : undefined,
    kept: given.get("map") ?? undefined,
    view: {
      level: Math.max(0, parseInt(given.get("level") ?? "") || 0),
      look: looks.has(look) ? look : usualView.look,
      player: given.get("view") === "player",
      editing: given.get("view") === "edit",
    },
  };
}

export function writeAddress({ roll, kept, view }: Address): string {
  const hash = new URLSearchParams();
  if (kept) hash.set("map", kept);
  else for (const key of rollKeys) if (roll?.[key]) hash.set(key, roll[key]);
  if (view.level > 0) hash.set("level", String(view.level));
  if (view.look !== usualView.look && looks.has(view.look)) hash.set("look", view.look);
  if (view.editing) hash.set("view", "edit");
  else if (view.player) hash.set("view", "player");
  return `#${hash.toString()}`;
}

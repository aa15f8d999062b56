import type { Loaded } from "./types";

/** Frees it at once, since a worker's dungeons may be large. */
export function using<D extends { dispose(): void }, T>(dungeon: D, use: (dungeon: D) => T): T {
  try {
    return use(dungeon);
  } finally {
    dungeon.dispose();
  }
}

export function loaded(
  dungeon: { name: string; levelCount: number; toJson(): string },
  untitled: string,
  warnings: string[] = [],
): Loaded {
  return {
    title: dungeon.name || untitled,
    file: new TextEncoder().encode(dungeon.toJson()),
    warnings,
    levelCount: dungeon.levelCount,
  };
}

/** One object in the module's memory. A dungeon's levels share its handle. */
export interface Handle {
  /** -1 while it is packed, and once it has been disposed of. */
  slot: number;
  packed?: unknown;
  owner: { dispose(handle: Handle): void };
}

/** What lives in the module's memory. It is freed by itself, some time after its last use. */
export abstract class Held {
  /** @internal */
  constructor(
    /** @internal */ readonly handle: Handle,
    /** @internal */ readonly classIndex: number,
    /** @internal */ readonly part: number,
  ) {}

  /** Frees it now, which is seldom needed. For a level, this frees its whole dungeon. */
  dispose(): void {
    this.handle.owner.dispose(this.handle);
  }
}

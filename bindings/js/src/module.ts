// One WebAssembly module: loading it, calling it, and freeing what it holds.
//
// The garbage collector tells of an unused object only between tasks, and does not know how large it
// is. So a loop that makes a million dungeons would fill the memory before it heard of one. Once the
// memory is large, each dungeon that is no longer among the newest is therefore packed into its own
// handle, where the collector can have it. A later use unpacks it, and it then stays.
import { Graphics, type GraphicsOptions } from "./graphics.js";
import { type Handle, Held } from "./held.js";
import { EdgewiseError } from "./values.js";
import { Wire } from "./wire.js";

export type WasmSource = URL | string | Response | BufferSource | WebAssembly.Module;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  grow_inbox(words: number): number;
  call(classIndex: number, callIndex: number, count: number): number;
  release(slot: number): void;
  pack(slot: number): number;
  unpack(): number;
  describe(): number;
}

type HeldClass = new (handle: Handle, classIndex: number, part: number) => Held;

const roomyBytes = 128 << 20;
const newestKept = 16;
const notImplemented = 52;

interface NodeGlobals {
  process?: {
    getBuiltinModule?(name: string): { readFile(file: URL | string): Promise<BufferSource> };
  };
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) {
    // Not an import, which would trouble a bundler.
    const disk = (globalThis as NodeGlobals).process?.getBuiltinModule?.("node:fs/promises");
    if (disk && !/^https?:/.test(String(source))) {
      return compile(await disk.readFile(/^file:/.test(String(source)) ? new URL(source) : source));
    }
    return compile(await fetch(source));
  }
  if (!(source instanceof Response)) return WebAssembly.compile(source);
  if (!source.ok) throw new EdgewiseError(`${source.url} answered ${String(source.status)}`, "io");
  // Not by streaming, which needs a server that knows the type of the file.
  return WebAssembly.compile(await source.arrayBuffer());
}

export class NativeModule {
  private loading?: Promise<void>;
  /** Once it has loaded. */
  running?: { exports: Exports; wire: Wire };
  private readonly graphics = new Graphics();
  private readonly newest: Handle[] = [];
  private readonly unused = new FinalizationRegistry<number>((slot) => {
    this.running?.exports.release(slot);
  });
  /** The first instance among the arguments of the call under way. */
  private subject?: Handle;
  /** Those among them that are packed or disposed of. */
  private readonly absent = new Set<Handle>();

  constructor(private readonly classes: () => readonly HeldClass[]) {}

  /** Loads it once. If that fails, it can be tried again. */
  load(source: WasmSource, options: GraphicsOptions = {}): Promise<void> {
    this.graphics.configure(options);
    this.loading ??= this.instantiate(source).catch((error: unknown) => {
      this.loading = undefined;
      throw error;
    });
    return this.loading;
  }

  call(classIndex: number, callIndex: number, values: readonly unknown[]): unknown {
    const { exports, wire } = this.started();
    for (;;) {
      this.subject = undefined;
      wire.write(values);
      // Unpacking needs the inbox too, so the arguments are then written again.
      if (this.absent.size === 0) break;
      const handles = [...this.absent];
      this.absent.clear();
      for (const handle of handles) this.unpack(handle);
    }
    const answer = wire.read(exports.call(classIndex, callIndex, values.length));
    this.subject = undefined;
    if (this.newest.length > newestKept) this.packOldest();
    return answer;
  }

  /** Its classes, calls and types. */
  describe(): unknown {
    const { exports, wire } = this.started();
    return wire.read(exports.describe());
  }

  dispose(handle: Handle): void {
    if (handle.slot >= 0) this.started().exports.release(handle.slot);
    this.unused.unregister(handle);
    handle.slot = -1;
    handle.packed = undefined;
  }

  private started(): { exports: Exports; wire: Wire } {
    if (!this.running) throw new EdgewiseError("Edgewise is not loaded yet: first `await init()`");
    return this.running;
  }

  private async instantiate(source: WasmSource): Promise<void> {
    const module = await compile(source);
    const ours: Record<string, (...numbers: number[]) => unknown> = {
      graphics: (request) => this.answerGraphics(request),
      emscripten_notify_memory_growth: () => this.running?.wire.follow(),
      // It has no environment, and wants no more of a clock or of chance than that they answer.
      environ_sizes_get: (count, size) => this.zero(count) + this.zero(size),
      environ_get: () => 0,
      clock_time_get: () => 0,
      random_get: () => 0,
    };
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      (imports[from] ??= {})[name] = name in ours ? ours[name] : () => notImplemented;
    }
    const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
    const wire = new Wire({
      memory: exports.memory,
      growInbox: (words) => exports.grow_inbox(words),
      addressOf: (value) => this.addressOf(value),
      instanceAt: (classIndex, slot, part) => this.instanceAt(classIndex, slot, part),
    });
    this.running = { exports, wire };
    wire.follow();
    exports._initialize();
  }

  private zero(address: number): number {
    return (new Int32Array(this.started().exports.memory.buffer)[address >>> 2] = 0);
  }

  /** An exception must not unwind the C++, so it goes back as its message. */
  private answerGraphics(request: number): boolean {
    const { wire } = this.started();
    try {
      const [method, ...values] = wire.read(request) as [keyof Graphics, ...unknown[]];
      wire.write([(this.graphics[method] as (...given: unknown[]) => unknown)(...values)]);
      return true;
    } catch (error) {
      wire.write([error instanceof Error ? error.message : String(error)]);
      return false;
    }
  }

  private addressOf(value: object): [number, number, number] | undefined {
    if (!(value instanceof Held)) return undefined;
    const { handle } = value;
    if (handle.slot < 0) this.absent.add(handle);
    this.subject ??= handle;
    return [value.classIndex, handle.slot, value.part];
  }

  private instanceAt(classIndex: number, slot: number, part: number): Held {
    let handle = this.subject;
    if (handle?.slot !== slot) {
      handle = { slot, owner: this };
      this.unused.register(handle, slot, handle);
      this.newest.push(handle);
    }
    return new (this.classes()[classIndex])(handle, classIndex, part);
  }

  private packOldest(): void {
    const { exports, wire } = this.started();
    const oldest = this.newest.shift();
    if (!oldest || oldest.slot < 0 || exports.memory.buffer.byteLength < roomyBytes) return;
    const packed = wire.read(exports.pack(oldest.slot));
    if (packed === null) return;
    this.dispose(oldest);
    oldest.packed = packed;
  }

  private unpack(handle: Handle): void {
    if (!handle.packed) throw new EdgewiseError("it has been disposed of", "not_found");
    const { exports, wire } = this.started();
    wire.write([handle.packed]);
    handle.slot = wire.read(exports.unpack()) as number;
    handle.packed = undefined;
    this.unused.register(handle, handle.slot, handle);
  }
}

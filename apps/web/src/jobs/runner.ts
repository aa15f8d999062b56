import { signal } from "@preact/signals";

import type { Jobs, Reply, Request } from "./worker";

export class Cancelled extends Error {}

/** A job that is no longer wanted gets this long to end, since a new worker takes a moment to start. */
const patienceMs = 400;

/** Runs one job at a time in a worker of its own. A new job takes the place of the one under way. */
export class Runner {
  /** What it is doing, and since when. */
  readonly progress = signal<{ stage: string; since: number } | undefined>(undefined);
  private worker?: Worker;
  private underWay?: { ended: Promise<unknown>; stop(): void };
  private tickets = 0;

  async run<Name extends keyof Jobs>(
    stage: string,
    job: Name,
    given: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const ticket = ++this.tickets;
    if (this.underWay) {
      await Promise.race([
        this.underWay.ended,
        new Promise((wake) => setTimeout(wake, patienceMs)),
      ]);
      if (ticket !== this.tickets) throw new Cancelled();
      this.stop();
    }
    this.progress.value = { stage, since: performance.now() };
    try {
      const answer = await this.post({ job, given });
      if (ticket !== this.tickets) throw new Cancelled();
      return answer as Awaited<ReturnType<Jobs[Name]>>;
    } finally {
      if (ticket === this.tickets) this.progress.value = undefined;
    }
  }

  cancel(): void {
    ++this.tickets;
    this.stop();
    this.progress.value = undefined;
  }

  private stop(): void {
    this.underWay?.stop();
  }

  private post(request: Request): Promise<unknown> {
    const worker = (this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    }));
    let stop = (): void => undefined;
    const answer = new Promise((resolve, reject) => {
      const fail = (error: Error, endsWorker: boolean): void => {
        this.underWay = undefined;
        if (endsWorker) {
          worker.terminate();
          this.worker = undefined;
        }
        reject(error);
      };
      stop = () => {
        fail(new Cancelled(), true);
      };
      worker.onerror = () => {
        fail(new Error("part of the site could not be loaded; check the connection"), true);
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("stage" in data) {
          this.progress.value &&= { ...this.progress.value, stage: data.stage };
        } else if ("error" in data) {
          fail(new Error(data.error), data.broken);
        } else {
          this.underWay = undefined;
          resolve(data.answer);
        }
      };
    });
    this.underWay = { ended: answer.catch(() => undefined), stop };
    worker.postMessage(request);
    return answer;
  }
}

/** Rolls, opens and draws. */
export const viewing = new Runner();
/** Makes downloads, which go on while the user looks at something else. */
export const exporting = new Runner();

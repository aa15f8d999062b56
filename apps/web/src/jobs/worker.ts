import type * as filing from "./filing";
import type { Report } from "./types";
import * as viewing from "./viewing";

export type Jobs = typeof viewing.jobs & typeof filing.jobs;

export interface Request {
  job: keyof Jobs;
  given: unknown;
}
export type Reply = { stage: string } | { answer: unknown } | { error: string; broken: boolean };

function reply(message: Reply): void {
  postMessage(message);
}

async function serve({ job, given }: Request): Promise<void> {
  try {
    const { jobs, load } = job in viewing.jobs ? viewing : await import("./filing");
    await load();
    const run = (jobs as Jobs)[job] as (given: unknown, report: Report) => unknown;
    const answer = await run(given, (stage) => {
      reply({ stage });
    });
    reply({ answer });
  } catch (error) {
    const broken = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    const cause = error instanceof Error ? error.message : String(error);
    reply({ error: broken ? `it is too much for this browser (${cause})` : cause, broken });
  }
}

addEventListener("message", (event: MessageEvent<Request>) => void serve(event.data));

// Messages, progress, and whether the work is saved.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { downloadNativeFile } from "../actions";
import { exporting, type Runner, viewing } from "../jobs/runner";
import { keeping, keepNow } from "../keeping/keeper";
import { map, notice } from "../state";

/** Work that is over sooner shows no sign. */
const quietMs = 300;
const readingMs = 6000;

function Progress({ runner }: { runner: Runner }): JSX.Element | null {
  const progress = runner.progress.value;
  const [, setNow] = useState(0);
  const isBusy = progress !== undefined;
  useEffect(() => {
    if (!isBusy) return;
    const timer = setInterval(() => {
      setNow(performance.now());
    }, quietMs / 2);
    return () => {
      clearInterval(timer);
    };
  }, [isBusy]);
  const elapsed = progress ? performance.now() - progress.since : 0;
  if (!progress || elapsed < quietMs) return null;
  return (
    <div class="notice">
      <span class="spinner" role="progressbar" aria-label={progress.stage} />
      <span>{progress.stage}…</span>
      {elapsed > 2000 && <span aria-hidden="true">{Math.floor(elapsed / 1000)} s</span>}
      {map.value && (
        <button
          onClick={() => {
            runner.cancel();
          }}
        >
          Cancel
        </button>
      )}
    </div>
  );
}

export function Notices(): JSX.Element {
  const said = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  useEffect(() => {
    const timer = said && !said.isError ? setTimeout(dismiss, readingMs) : undefined;
    return () => {
      clearTimeout(timer);
    };
  }, [said]);
  return (
    <div class="notices" role="status">
      <Progress runner={viewing} />
      <Progress runner={exporting} />
      {said && (
        <div
          class={said.isError ? "notice error" : "notice"}
          role={said.isError ? "alert" : undefined}
        >
          <span>{said.text}</span>
          <button onClick={dismiss}>OK</button>
        </div>
      )}
    </div>
  );
}

export function StorageTrouble(): JSX.Element | null {
  const state = keeping.value;
  if (typeof state === "string") return null;
  return (
    <div class="trouble" role="alert">
      <span>
        <strong>Your changes are not saved.</strong> {state.failure}
      </span>
      <button onClick={downloadNativeFile}>Download the map</button>
      <button onClick={() => void keepNow()}>Try again</button>
    </div>
  );
}

export function SavedSign(): JSX.Element {
  const state = keeping.value;
  const words = { idle: "", saving: "Saving…", saved: "Saved in this browser" };
  return <span class="saved-sign">{typeof state === "string" ? words[state] : "Not saved"}</span>;
}

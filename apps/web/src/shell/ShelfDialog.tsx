import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { openFiles, openKept, startBlank } from "../actions";
import { pickFiles } from "../files";
import { readFormats } from "../generated/names";
import { keepNow } from "../keeping/keeper";
import { deleteMap, type Entry, listMaps } from "../keeping/shelf";
import { dialog, map } from "../state";
import { Modal } from "./Modal";
import { closeDialog } from "./questions";

const andClose = (action: () => Promise<unknown>) => (): void => {
  closeDialog();
  void action();
};

function KeptMap({ entry, onDelete }: { entry: Entry; onDelete: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const when = new Date(entry.savedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const isOpen = entry.id === map.value?.kept?.id;
  return (
    <li>
      <button type="button" class="kept" onClick={andClose(() => openKept(entry.id))}>
        <span>{entry.title}</span>
        <small>{isOpen ? `Open now · ${when}` : when}</small>
      </button>
      {!isOpen && (
        <button
          type="button"
          class={isAsking ? "danger" : "quiet"}
          aria-label={`${isAsking ? "Delete for good" : "Delete"}: ${entry.title}`}
          onClick={() => {
            if (isAsking) onDelete();
            setAsking(!isAsking);
          }}
          onBlur={() => {
            setAsking(false);
          }}
        >
          {isAsking ? "Delete for good" : "Delete"}
        </button>
      )}
    </li>
  );
}

function ShelfDialog(): JSX.Element {
  const [entries, setEntries] = useState<Entry[] | "forbidden" | undefined>(undefined);
  const listAfter = (first: Promise<unknown>): void => {
    first.then(listMaps).then(setEntries, () => {
      setEntries("forbidden");
    });
  };
  useEffect(() => {
    listAfter(keepNow());
  }, []);
  return (
    <Modal title="Open a map" onClose={closeDialog}>
      <div class="button-row">
        <button type="button" class="primary" onClick={andClose(() => openFiles(pickFiles()))}>
          Choose files…
        </button>
        <button type="button" onClick={andClose(() => openFiles(pickFiles({ folder: true })))}>
          Choose a folder…
        </button>
        <button type="button" onClick={andClose(startBlank)}>
          Draw a new map
        </button>
      </div>
      <p class="aside">
        Or drop them on the page. Choose a map together with its tilesets and pictures. Nothing
        leaves your machine.
      </p>
      <details class="aside">
        <summary>The formats that it reads</summary>
        {readFormats.map((format) => format.title).join(", ")}
      </details>
      <h3>My maps</h3>
      {entries === "forbidden" && <p>This browser does not let the site store anything.</p>}
      {entries?.length === 0 && (
        <p class="aside">Each map that you open or edit is kept here, in this browser.</p>
      )}
      {Array.isArray(entries) && (
        <ul class="shelf">
          {entries.map((entry) => (
            <KeptMap
              key={entry.id}
              entry={entry}
              onDelete={() => {
                listAfter(deleteMap(entry.id));
              }}
            />
          ))}
        </ul>
      )}
    </Modal>
  );
}

export function askForMap(): void {
  dialog.value = <ShelfDialog />;
}

import type { JSX } from "preact";

import { changeView } from "../actions";
import { looks } from "../address";
import { viewing } from "../jobs/runner";
import { askForDownload } from "../shell/DownloadDialog";
import { SavedSign } from "../shell/Notices";
import { Select } from "../shell/Select";
import { askForMap } from "../shell/ShelfDialog";
import { complain, map, say, shown, view } from "../state";
import { Key } from "./Key";
import { MapPicture } from "./MapPicture";
import { RollControls } from "./RollControls";

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    say(
      "Copied. Anyone with the link gets this dungeon, and can switch to the game master's view.",
    );
  } catch {
    complain("The browser would not copy it. The link is the address of this page.");
  }
}

function ViewControls(): JSX.Element {
  const { player, look, level } = view.value;
  const levels = shown.value?.levels ?? [];
  return (
    <div class="view-controls">
      <div class="switch" role="group" aria-label="Whose view">
        {[false, true].map((each) => (
          <button
            key={each}
            aria-pressed={player === each}
            onClick={() => void changeView({ player: each })}
          >
            {each ? "Players" : "Game master"}
          </button>
        ))}
      </div>
      <Select
        label="Look"
        value={look}
        options={looks}
        onChange={(next) => void changeView({ look: next })}
      />
      {levels.length > 1 && (
        <Select
          label="Level"
          value={String(level)}
          options={levels.map((title, index) => [String(index), title] as const)}
          onChange={(next) => void changeView({ level: Number(next) })}
        />
      )}
    </div>
  );
}

export function Viewer(): JSX.Element {
  const drawn = shown.value;
  const open = map.value;
  return (
    <div class="viewer">
      <header class="top">
        <h1>
          <img src="./icon.svg" alt="" width="26" height="26" /> Edgewise
        </h1>
        <SavedSign />
        <nav aria-label="This map">
          <button onClick={askForMap}>Open</button>
          <button disabled={!open} onClick={() => void changeView({ editing: true })}>
            Edit
          </button>
          {open?.roll && <button onClick={() => void copyLink()}>Copy link</button>}
          <button disabled={!open} onClick={askForDownload}>
            Download
          </button>
        </nav>
      </header>
      <RollControls />
      <main class={drawn?.booklet ? "pages" : "pages no-key"}>
        <section class="map-side" aria-label="The map">
          <ViewControls />
          {drawn && open ? (
            <MapPicture
              key={`${String(open.opening)} ${String(drawn.level)}`}
              picture={drawn.picture}
              title={drawn.title}
            />
          ) : (
            <div class="waiting">
              {viewing.progress.value ? "Digging your first dungeon…" : "There is no map to show."}
            </div>
          )}
        </section>
        {drawn?.booklet && (
          <Key
            key={open?.opening}
            title={drawn.title}
            booklet={drawn.booklet}
            level={drawn.level}
            warnings={open?.warnings ?? []}
          />
        )}
      </main>
    </div>
  );
}

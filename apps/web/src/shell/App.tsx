import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { changeView, openFiles } from "../actions";
import { droppedFiles } from "../files";
import { complain, dialog, map, view } from "../state";
import { Viewer } from "../viewer/Viewer";
import { Notices, StorageTrouble } from "./Notices";

/** The editor and its module are fetched when they are first wanted. */
function useEditor(isWanted: boolean): ComponentType | undefined {
  const [loaded, setLoaded] = useState<{ Editor: ComponentType } | undefined>(undefined);
  useEffect(() => {
    if (!isWanted || loaded) return;
    import("../editor/EditorView")
      .then(async ({ loadEditor }) => {
        setLoaded({ Editor: await loadEditor() });
      })
      .catch(async (error: unknown) => {
        await changeView({ editing: false });
        complain(error, "The editor could not be loaded.");
      });
  }, [isWanted, loaded]);
  return loaded?.Editor;
}

export function App(): JSX.Element {
  const isEditing = view.value.editing && map.value !== undefined;
  const Editor = useEditor(isEditing);
  const [isDropping, setDropping] = useState(false);
  const title = map.value?.title;
  useEffect(() => {
    document.title = title ? `${title} – Edgewise` : "Edgewise";
  }, [title]);

  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDropping(event.type === "dragover");
    if (event.type === "drop") void openFiles(droppedFiles(event.dataTransfer));
  };
  return (
    <div class="app" onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <StorageTrouble />
      {!isEditing ? (
        <Viewer />
      ) : Editor ? (
        <Editor />
      ) : (
        <main class="waiting">Loading the editor…</main>
      )}
      {isDropping && <div class="drop-sign">Drop a map to open it</div>}
      {dialog.value}
      <Notices />
    </div>
  );
}

import "./editor.css";

import editorModule from "edgewise-modules/editor.wasm?url";
import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

import { changeView } from "../actions";
import { loadFonts } from "../fonts";
import { native } from "../generated/editor";
import { askForDownload } from "../shell/DownloadDialog";
import { Modal } from "../shell/Modal";
import { SavedSign } from "../shell/Notices";
import { Select } from "../shell/Select";
import { map } from "../state";
import { Canvas } from "./Canvas";
import { CommandButton, MenuBar } from "./Commands";
import { Form } from "./Form";
import { Cursor, isTyping, runShortcut } from "./keyboard";
import { Painter } from "./painter";
import { Panels } from "./Panels";
import { Session } from "./session";

const cursorHint =
  "Arrows move the cursor, Enter clicks, Shift with arrows drags, and Esc puts it away.";

const isTouch = matchMedia("(pointer: coarse)").matches;

function useKeys(session: Session): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape" && isTyping(event) && !document.querySelector("dialog")) {
        document.querySelector("canvas")?.focus();
      }
      runShortcut(session, event);
    };
    const onPaste = (event: ClipboardEvent): void => {
      if (isTyping(event)) return;
      session.pasted = event.clipboardData?.getData("text");
      session.run("Paste");
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("paste", onPaste);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("paste", onPaste);
    };
  }, [session]);
}

function WorkspaceDialog({ session }: { session: Session }): JSX.Element | null {
  const { dialog } = session.panels.value;
  if (!dialog) return null;
  const close = (accepted: boolean) => (): void => {
    session.act((editor) => {
      editor.closeDialog(accepted);
    });
  };
  return (
    <Modal
      key={dialog.title}
      title={dialog.title}
      onClose={close(false)}
      accept={{ caption: dialog.accept, run: close(true) }}
    >
      <Form session={session} form="dialog" rows={dialog.rows} />
    </Modal>
  );
}

function StatusBar({ session, cursor }: { session: Session; cursor: Cursor }): JSX.Element {
  const { hint, levels, level } = session.panels.value;
  return (
    <footer class="status">
      {levels.length > 1 && (
        <Select
          label="Level"
          value={String(level)}
          options={levels.map((title, index) => [String(index), title] as const)}
          onChange={(index) => {
            session.act((editor) => {
              editor.showLevel(Number(index));
            });
          }}
        />
      )}
      <span class="hint">
        {cursor.place.value
          ? cursorHint
          : isTouch
            ? hint.replace("The right button", "With Erase on, it")
            : hint}
      </span>
      <span class="position">{session.position}</span>
    </footer>
  );
}

function EditorView(parts: { session: Session; painter: Painter; cursor: Cursor }): JSX.Element {
  const { session, cursor } = parts;
  const open = map.value;
  useLayoutEffect(() => {
    if (open) session.follow(open);
  }, [open?.opening]);
  useKeys(session);

  const { menus } = session.panels.value;
  const buttonsOf = (tools: boolean): JSX.Element[] =>
    menus
      .filter((menu) => menu.title !== "File")
      .flatMap((menu) => menu.groups)
      .map((group) => group.filter(({ bar }) => bar !== "no" && (bar === "among_tools") === tools))
      .filter((group) => group.length > 0)
      .map((group) => (
        <div key={group[0].name} class="group">
          {group.map((command) => (
            <CommandButton key={command.name} session={session} command={command} />
          ))}
        </div>
      ));
  return (
    <div class="editor">
      <header class="top">
        <h1 class="unseen">Editing {open?.title}</h1>
        <button class="primary" onClick={() => void changeView({ editing: false, player: false })}>
          Done
        </button>
        <MenuBar session={session} />
        <div class="command-bar" role="toolbar" aria-label="Commands">
          {buttonsOf(false)}
          <button
            class="erase"
            aria-pressed={session.erases.value}
            title="Make the tool erase, as the right button does"
            onClick={() => {
              session.erases.value = !session.erases.value;
            }}
          >
            Erase
          </button>
        </div>
        <SavedSign />
        <button class="download" onClick={askForDownload}>
          Download
        </button>
      </header>
      <nav class="tools" aria-label="Tools">
        {buttonsOf(true)}
      </nav>
      <main>
        <Canvas {...parts} />
      </main>
      <Panels key={open?.opening} session={session} />
      <StatusBar session={session} cursor={cursor} />
      <WorkspaceDialog session={session} />
    </div>
  );
}

/** The editor keeps one workspace for as long as the page is open. */
export async function loadEditor(): Promise<ComponentType> {
  await Promise.all([native.load(editorModule), loadFonts()]);
  const session = new Session();
  const parts = { session, painter: new Painter(), cursor: new Cursor(session) };
  return () => <EditorView {...parts} />;
}

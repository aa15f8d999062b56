// Shortcuts, and a cursor with which the keyboard does all that a mouse can.
import { signal } from "@preact/signals";
import type { Point, Size, Tile } from "edgewise";

import type { CommandState } from "../generated/editor";
import type { Session } from "./session";

const arrows: Partial<Record<string, Tile>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const keyNames: Partial<Record<string, string>> = {
  Delete: "Del",
  PageUp: "PgUp",
  PageDown: "PgDown",
};

/** Without those that a browser keeps for itself. */
export function shortcutsOf(command: CommandState): string[] {
  return command.keys.split(" ").filter((keys) => keys !== "" && !/^Ctrl\+(Shift\+)?N$/.test(keys));
}

/** As the workspace spells a shortcut. A Mac's Command counts as Ctrl. */
function spell({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isLetter = /^\p{L}$/u.test(key);
  const name = keyNames[key] ?? (isLetter ? key.toUpperCase() : key);
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey && isLetter ? "Shift+" : ""}${name}`;
}

export function isTyping(event: Event): boolean {
  const fields = "dialog, textarea, select, input:not([type=checkbox])";
  return event.target instanceof Element && event.target.closest(fields) !== null;
}

export function runShortcut(session: Session, event: KeyboardEvent): void {
  const keys = spell(event);
  // The paste event follows, and brings the clipboard with it.
  if (isTyping(event) || event.altKey || keys === "Ctrl+V") return;
  const commands = session.panels.value.menus.flatMap((menu) => menu.groups.flat());
  const command = commands.find((each) => shortcutsOf(each).includes(keys));
  if (!command) return;
  event.preventDefault();
  session.run(command.name);
}

/** It moves half a tile at a time, so that it can be on an edge too. */
export class Cursor {
  /** In tiles. */
  readonly place = signal<Point | undefined>(undefined);
  private dragging = false;

  constructor(private readonly session: Session) {}

  keyDown(event: KeyboardEvent, canvas: Size): void {
    const { session } = this;
    const arrow = arrows[event.key];
    const place = this.place.value;
    if (event.key === "Escape") {
      if (!session.editor.busy) this.hide();
      this.dragging = false;
      session.act((editor) => {
        editor.cancel();
      });
    } else if (event.key === "Enter" && place) {
      this.press(place);
      this.release();
    } else if (event.key === "Enter") {
      const middle = session.editor.placeAt({ x: canvas.w / 2, y: canvas.h / 2 });
      this.moveTo({ x: Math.floor(middle.x) + 0.5, y: Math.floor(middle.y) + 0.5 }, canvas);
    } else if (arrow && place) {
      if (event.shiftKey && !this.dragging) this.press(place);
      this.moveTo({ x: place.x + arrow.x / 2, y: place.y + arrow.y / 2 }, canvas);
    } else if (arrow) {
      session.act((editor) => {
        editor.nudge(arrow);
      });
    } else {
      return;
    }
    event.preventDefault();
  }

  keyUp(event: KeyboardEvent): void {
    if (event.key === "Shift" && this.dragging) this.release();
  }

  hide(): void {
    this.place.value = undefined;
    this.session.repaint();
  }

  private press(place: Point): void {
    const { editor } = this.session;
    this.dragging = true;
    editor.press(editor.pixelOf(place), this.session.erases.value);
  }

  private release(): void {
    const place = this.place.value;
    this.dragging = false;
    this.session.act((editor) => {
      if (place) editor.release(editor.pixelOf(place));
    });
  }

  private moveTo(place: Point, canvas: Size): void {
    const { editor } = this.session;
    const { x, y } = editor.pixelOf(place);
    const margin = 40 * devicePixelRatio;
    const past = (at: number, side: number): number =>
      at - Math.min(Math.max(at, margin), side - margin);
    editor.pan({ x: past(x, canvas.w), y: past(y, canvas.h) });
    editor.pointAt(editor.pixelOf(place));
    this.place.value = place;
    this.session.repaint();
  }
}

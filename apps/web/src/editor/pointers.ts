// The mouse, a pen and fingers on the canvas. One finger uses the tool; two pan and zoom.
import type { Point } from "edgewise";

import type { Session } from "./session";

const wheelNotch = 100;
/** Fingers zoom by a step each time that they spread by this much. */
const pinchStep = 1.2;

export class Pointers {
  /** The left button pans while it is held. */
  spaceHeld = false;
  private readonly down = new Map<number, Point>();
  private doing?: "drawing" | "panning";
  private pinchSpan = 0;
  private wheelRest = 0;

  constructor(private readonly session: Session) {}

  press(event: PointerEvent): void {
    const { editor } = this.session;
    const canvas = event.currentTarget as HTMLCanvasElement;
    canvas.focus({ preventScroll: true }); // First, so that a row that is being typed in takes its text.
    canvas.setPointerCapture(event.pointerId);
    const pixel = pixelOf(event);
    this.down.set(event.pointerId, pixel);
    if (this.down.size > 1) {
      this.giveUp();
      this.doing = "panning";
      this.pinchSpan = this.span();
    } else if (event.button === 1 || this.spaceHeld) {
      this.doing = "panning";
    } else {
      this.doing = "drawing";
      editor.pointAt(pixel);
      editor.press(pixel, event.button === 2 || this.session.erases.value);
    }
    this.session.repaint();
  }

  move(event: PointerEvent): void {
    const pixel = pixelOf(event);
    const before = this.down.get(event.pointerId);
    if (before) this.down.set(event.pointerId, pixel);
    if (this.doing === "panning" && before) {
      const share = this.down.size;
      this.session.editor.pan({ x: (before.x - pixel.x) / share, y: (before.y - pixel.y) / share });
      if (this.down.size === 2) this.pinch();
    } else {
      this.session.editor.pointAt(pixel);
    }
    this.session.repaint();
  }

  release(event: PointerEvent): void {
    if (!this.down.delete(event.pointerId)) return;
    if (event.type === "pointercancel") this.giveUp();
    if (this.doing === "drawing") {
      this.session.act((editor) => {
        editor.release(pixelOf(event));
      });
    }
    if (this.down.size === 0) this.doing = undefined;
  }

  /** A finger that lifts leaves the pointer where it was, so that a probe still shows. */
  leave(event: PointerEvent): void {
    if (event.pointerType === "touch" || this.doing) return;
    this.session.editor.pointAt(null);
    this.session.repaint();
  }

  /** A wheel zooms. Two fingers on a touchpad, which also move sideways or by little, pan. */
  wheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY, deltaMode, ctrlKey } = event;
    if (!ctrlKey && deltaMode === 0 && (deltaX !== 0 || Math.abs(deltaY) < wheelNotch / 2)) {
      this.session.editor.pan({ x: deltaX * devicePixelRatio, y: deltaY * devicePixelRatio });
    } else {
      this.wheelRest -=
        Math.abs(deltaY) < wheelNotch / 2 && deltaMode === 0
          ? 6 * deltaY
          : Math.sign(deltaY) * wheelNotch;
      this.session.editor.zoom(Math.trunc(this.wheelRest / wheelNotch), pixelOf(event));
      this.wheelRest %= wheelNotch;
    }
    this.session.repaint();
  }

  private giveUp(): void {
    if (this.doing === "drawing" && this.session.editor.busy) this.session.editor.cancel();
    this.session.editor.pointAt(null);
    this.doing = undefined;
    this.session.repaint();
  }

  private span(): number {
    const [a, b] = this.down.values();
    return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
  }

  private pinch(): void {
    const steps = Math.trunc(Math.log(this.span() / this.pinchSpan) / Math.log(pinchStep));
    if (steps === 0) return;
    const [a, b] = this.down.values();
    this.session.editor.zoom(steps, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    this.pinchSpan = this.span();
  }
}

function pixelOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return {
    x: (event.clientX - left) * devicePixelRatio,
    y: (event.clientY - top) * devicePixelRatio,
  };
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import type { Cursor } from "./keyboard";
import type { Painter } from "./painter";
import { Pointers } from "./pointers";
import type { Session } from "./session";

interface Props {
  session: Session;
  painter: Painter;
  cursor: Cursor;
}

function paintFrame(canvas: HTMLCanvasElement, { session, painter, cursor }: Props): void {
  const { editor } = session;
  const w = Math.round(canvas.clientWidth * devicePixelRatio);
  const h = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d", { alpha: false });
  if (!context || w === 0 || h === 0) return;
  if (canvas.width !== w || canvas.height !== h) [canvas.width, canvas.height] = [w, h];
  editor.resize({ w, h }, devicePixelRatio);
  if (session.wantsFitting) editor.run("Fit the Level");
  session.wantsFitting = false;

  const frame = editor.frame();
  painter.paint(context, frame);
  session.position.value = frame.position;
  const place = cursor.place.peek();
  if (!place) return;
  const { x, y } = editor.pixelOf(place);
  for (const [color, radius] of [
    ["#ffffff", 7],
    ["#1d5fbf", 5],
  ] as const) {
    context.beginPath();
    context.arc(x, y, radius * devicePixelRatio, 0, 2 * Math.PI);
    context.fillStyle = color;
    context.fill();
  }
}

export function Canvas(props: Props): JSX.Element {
  const { session, cursor } = props;
  const element = useRef<HTMLCanvasElement>(null);
  const pointers = useMemo(() => new Pointers(session), [session]);
  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    let request = 0;
    const paint = (): void => {
      request = 0;
      paintFrame(canvas, props);
    };
    session.repaint = () => {
      request ||= requestAnimationFrame(paint);
    };
    const sizes = new ResizeObserver(session.repaint);
    sizes.observe(canvas);
    canvas.focus({ preventScroll: true });
    return () => {
      sizes.disconnect();
      cancelAnimationFrame(request);
      session.repaint = () => undefined;
    };
  }, [session]);

  const onKey = (event: KeyboardEvent): void => {
    const { width, height } = event.currentTarget as HTMLCanvasElement;
    if (event.key === " ") {
      pointers.spaceHeld = event.type === "keydown";
      event.preventDefault();
    } else if (event.type === "keydown") {
      cursor.keyDown(event, { w: width, h: height });
    } else {
      cursor.keyUp(event);
    }
  };
  return (
    <canvas
      ref={element}
      tabIndex={0}
      role="application"
      aria-label="The level. Press Enter to draw with the keyboard."
      onPointerDown={(event) => {
        cursor.hide();
        pointers.press(event);
      }}
      onPointerMove={pointers.move.bind(pointers)}
      onPointerUp={pointers.release.bind(pointers)}
      onPointerCancel={pointers.release.bind(pointers)}
      onPointerLeave={pointers.leave.bind(pointers)}
      onWheel={pointers.wheel.bind(pointers)}
      onContextMenu={(event) => {
        event.preventDefault();
      }}
      // Or Chromium takes a quick stroke for a fling, and swallows the tap that follows.
      onTouchMove={(event) => {
        if (event.cancelable) event.preventDefault();
      }}
      onKeyDown={onKey}
      onKeyUp={onKey}
      onBlur={() => {
        pointers.spaceHeld = false;
      }}
    />
  );
}

// The map, in a box that scrolls. Zooming makes the picture itself larger, so an SVG stays sharp.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const mostZoom = 24;
const zoomStep = 1.5;

function elementOf(picture: Blob | string): Element {
  if (typeof picture === "string") {
    return new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  }
  const image = new Image();
  image.alt = "";
  image.draggable = false;
  image.src = URL.createObjectURL(picture);
  image.onload = () => {
    URL.revokeObjectURL(image.src);
  };
  return image;
}

const spanOf = ([a, b]: TouchList): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export function MapPicture({
  picture,
  title,
}: {
  picture: Blob | string;
  title: string;
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const zoom = useRef(1);
  const span = useRef(0);
  useLayoutEffect(() => {
    sheet.current?.replaceChildren(elementOf(picture));
  }, [picture]);

  /** Keeps a point of the screen, or else the middle, over the same place. */
  const zoomBy = (factor: number, clientX?: number, clientY?: number): void => {
    if (!frame.current || !sheet.current) return;
    const box = frame.current.getBoundingClientRect();
    const x = clientX === undefined ? box.width / 2 : clientX - box.left;
    const y = clientY === undefined ? box.height / 2 : clientY - box.top;
    const next = Math.min(Math.max(zoom.current * factor, 1), mostZoom);
    const change = next / zoom.current;
    const { scrollLeft, scrollTop } = frame.current;
    zoom.current = next;
    sheet.current.style.width = sheet.current.style.height = `${String(100 * next)}%`;
    frame.current.scrollTo((scrollLeft + x) * change - x, (scrollTop + y) * change - y);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 40);
    zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), event.clientX, event.clientY);
  };
  const onPointer = (event: PointerEvent): void => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    if (event.type === "pointerdown") sheet.current?.setPointerCapture(event.pointerId);
    else frame.current?.scrollBy(-event.movementX, -event.movementY);
  };
  const onTouch = (event: TouchEvent): void => {
    if (event.touches.length !== 2) return;
    const [a, b] = event.touches;
    if (event.cancelable) event.preventDefault();
    if (event.type === "touchmove") {
      zoomBy(
        spanOf(event.touches) / span.current,
        (a.clientX + b.clientX) / 2,
        (a.clientY + b.clientY) / 2,
      );
    }
    span.current = spanOf(event.touches);
  };
  const buttons = [
    ["Zoom in", "+", zoomStep],
    ["Zoom out", "−", 1 / zoomStep],
    ["Fit the map", "Fit", 0],
  ] as const;
  const onKey = (event: KeyboardEvent): void => {
    const index = { "+": 0, "=": 0, "-": 1, "0": 2 }[event.key];
    if (index !== undefined && !event.ctrlKey && !event.metaKey) zoomBy(buttons[index][2]);
  };

  return (
    <div class="map-box">
      <div
        ref={frame}
        class="map-frame"
        tabIndex={0}
        role="img"
        aria-label={`Map of ${title}`}
        onKeyDown={onKey}
      >
        <div
          ref={sheet}
          class="map-sheet"
          onWheel={onWheel}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onTouchStart={onTouch}
          onTouchMove={onTouch}
        />
      </div>
      <div class="zoom-buttons">
        {buttons.map(([label, caption, factor]) => (
          <button
            key={label}
            aria-label={label}
            title={label}
            onClick={() => {
              zoomBy(factor);
            }}
          >
            {caption}
          </button>
        ))}
      </div>
    </div>
  );
}

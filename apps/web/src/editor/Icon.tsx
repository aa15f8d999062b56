import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Editor } from "../generated/editor";

export function Icon({ name }: { name: string }): JSX.Element {
  return useMemo(
    () => (
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        {Editor.icon(name).map(({ path, fill, inked, width, dotted }, index) => (
          <path
            key={index}
            d={path}
            fill={inked ? "currentColor" : (fill ?? "none")}
            stroke-width={width}
            stroke-dasharray={dotted ? "1.4 3" : undefined}
          />
        ))}
      </svg>
    ),
    [name],
  );
}

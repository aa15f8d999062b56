import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  /** Each value, and its caption. One that is chosen but not among them is added. */
  options: Iterable<readonly [string, string]>;
  onChange: (value: string) => void;
}

export function Select({ label, value, options, onChange }: Props): JSX.Element {
  const id = useId();
  const all = new Map(options);
  if (!all.has(value)) all.set(value, value);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => {
          onChange(event.currentTarget.value);
        }}
      >
        {Array.from(all, ([each, caption]) => (
          <option key={each} value={each}>
            {caption}
          </option>
        ))}
      </select>
    </div>
  );
}

export function captioned(names: readonly string[]): [string, string][] {
  return names.map((name) => [name, name.charAt(0).toUpperCase() + name.slice(1)]);
}

import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";

import { newSeed, roll } from "../actions";
import type { Roll } from "../address";
import { builtIn } from "../generated/names";
import { captioned, Select } from "../shell/Select";
import { lastRoll } from "../state";

const sizes = [
  ["7", "Small"],
  ["12", "Medium"],
  ["24", "Large"],
  ["60", "Huge"],
] as const;

const counts: [keyof Roll, string, string][] = [
  ["rooms", "Rooms", "12"],
  ["levels", "Levels", "1"],
  ["partyLevel", "Party level", "1"],
  ["fit", "Widest creature", "1"],
  ["locks", "Locks", "Some"],
  ["secrets", "Secret doors", "Some"],
  ["loops", "Loops", "Some"],
];

export function RollControls(): JSX.Element {
  const made = lastRoll.value;
  const [options, setOptions] = useState(made);
  const [showsMore, setShowsMore] = useState(false);
  const id = useId();
  useEffect(() => {
    setOptions(made);
  }, [made]);

  // Options that were refused stay in their fields, to be mended.
  const change = (changes: Roll): void => {
    const next = { seed: newSeed(), ...options, ...changes };
    setOptions(next);
    void roll(next);
  };
  const typed = (
    key: keyof Roll,
    label: string,
    more: { type: "number"; placeholder: string } | { spellcheck: false },
  ): JSX.Element => (
    <div class="field" key={key}>
      <label for={id + key}>{label}</label>
      <input
        {...more}
        id={id + key}
        value={options[key] ?? ""}
        onInput={(event) => {
          setOptions({ ...options, [key]: event.currentTarget.value });
        }}
        onChange={(event) => {
          change({ [key]: event.currentTarget.value });
        }}
      />
    </div>
  );
  const chosen = (key: keyof Roll) => (value: string) => {
    change({ [key]: value });
  };
  const { styles, themes } = builtIn;
  const rooms = options.rooms ?? "12";
  const sizeOptions = new Map<string, string>(sizes);
  if (!sizeOptions.has(rooms)) sizeOptions.set(rooms, `${rooms || "12"} rooms`);

  return (
    <section class="roll" aria-label="Roll a dungeon">
      <button
        class="primary roll-button"
        onClick={() => {
          change({ seed: newSeed() });
        }}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 2 21 7v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M3 7l9 0 9 0M3 7l4 9-4 1M21 7l-4 9 4 1M7 16l5 6 5-6" />
        </svg>
        Roll another
      </button>
      <Select
        label="Style"
        value={options.style ?? "raid"}
        options={captioned(styles.filter((style) => style !== "tutorial"))}
        onChange={chosen("style")}
      />
      <Select
        label="Theme"
        value={options.theme ?? ""}
        options={[...captioned(themes), ["", "None"]]}
        onChange={chosen("theme")}
      />
      <Select label="Size" value={rooms} options={sizeOptions} onChange={chosen("rooms")} />
      <button
        class="quiet more-button"
        aria-expanded={showsMore}
        onClick={() => {
          setShowsMore(!showsMore);
        }}
      >
        {showsMore ? "Fewer options" : "More options"}
      </button>
      {showsMore && (
        <div class="more">
          {typed("seed", "Seed", { spellcheck: false })}
          {counts.map(([key, label, placeholder]) =>
            typed(key, label, { type: "number", placeholder }),
          )}
        </div>
      )}
    </section>
  );
}

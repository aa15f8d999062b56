// One of the workspace's forms. A row's text is given to it when the user leaves the row. The
// inspector's is also given in each pause, so that it is saved as it is typed.
import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";

import type { Editor, Field } from "../generated/editor";
import type { Session } from "./session";

/** What is only `soFar` may yet make no sense, and is then passed over in silence. */
type Answer = (text: string, number?: number, soFar?: boolean) => void;

const typingPauseMs = 400;

interface ControlProps {
  id: string;
  row: Field;
  answer: Answer;
}

function Typed({ id, row, answer }: ControlProps): JSX.Element {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const isNumber = row.kind === "number";
  // A number may have a word for its least, which stands for none.
  const hasNone = isNumber && row.text !== "";
  const held = !isNumber ? row.text : hasNone && row.number === row.least ? "" : String(row.number);
  useEffect(() => {
    if (draft === undefined || draft === "" || isNumber) return;
    const timer = setTimeout(answer, typingPauseMs, draft, 0, true);
    return () => {
      clearTimeout(timer);
    };
  }, [draft]);
  const common = {
    id,
    value: draft ?? held,
    placeholder: isNumber ? row.text : row.example,
    onInput: (event: Event) => {
      setDraft((event.currentTarget as HTMLInputElement).value);
    },
    onChange: (event: Event) => {
      const { value } = event.currentTarget as HTMLInputElement;
      setDraft(undefined);
      if (value === held || (isNumber && value === "" && !hasNone)) return;
      if (!isNumber) answer(value);
      else
        answer(
          row.text,
          value === ""
            ? row.least
            : Math.min(Math.max(Math.round(Number(value)), row.least), row.most),
        );
    },
  };
  if (row.kind === "paragraph") return <textarea {...common} rows={row.prose ? 6 : 2} />;
  if (isNumber)
    return <input {...common} type="number" min={row.least + Number(hasNone)} max={row.most} />;
  return (
    <>
      <input {...common} list={`${id}-words`} autocomplete="off" />
      <datalist id={`${id}-words`}>
        {row.choices.map((word) => (
          <option key={word} value={word} />
        ))}
      </datalist>
    </>
  );
}

function Choice({ id, row, answer }: ControlProps): JSX.Element {
  return (
    <select
      id={id}
      value={row.number}
      onChange={({ currentTarget }) => {
        if (currentTarget.selectedIndex !== row.number) answer("", currentTarget.selectedIndex);
      }}
    >
      {row.choices.map((caption, index) => (
        <option key={index} value={index}>
          {caption}
        </option>
      ))}
    </select>
  );
}

function Row({ row, answer }: { row: Field; answer: Answer }): JSX.Element {
  const id = useId();
  const title = row.tip || undefined;
  switch (row.kind) {
    case "heading":
      return <h3>{row.label}</h3>;
    case "info":
      return (
        <div class={row.prose || !row.label ? "row wide" : "row"} title={title}>
          <span class="label">{row.label}</span>
          <span class="info">{row.text}</span>
        </div>
      );
    case "flag":
      return (
        <label class="tick" title={title}>
          <input
            type="checkbox"
            checked={row.number !== 0}
            onChange={(event) => {
              answer("", Number(event.currentTarget.checked));
            }}
          />
          {row.label}
        </label>
      );
    case "button":
      return (
        <div class="row" title={title}>
          <span class="label">{row.label}</span>
          <button
            type="button"
            onClick={() => {
              answer(row.text);
            }}
          >
            {row.text}
          </button>
        </div>
      );
    default: {
      const Control = row.kind === "choice" ? Choice : Typed;
      return (
        <div class={row.prose ? "row wide" : "row"} title={title} data-label={row.label}>
          <label for={id}>{row.label}</label>
          <Control id={id} row={row} answer={answer} />
        </div>
      );
    }
  }
}

interface Props {
  session: Session;
  form: Parameters<Editor["setRow"]>[0];
  rows: Field[];
}

export function Form({ session, form, rows }: Props): JSX.Element {
  return (
    <div class="form">
      {rows.map((row, index) => (
        <Row
          key={`${String(index)} ${row.kind} ${row.label}`}
          row={row}
          answer={(text, number = 0, soFar = false) => {
            if (soFar && form !== "inspector") return;
            session.act(
              (editor) => {
                editor.setRow(form, index, text, number);
              },
              soFar ? () => undefined : undefined,
            );
          }}
        />
      ))}
    </div>
  );
}

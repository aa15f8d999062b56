// The tool's options, the inspector and the problems. A narrow screen shows one at a time, or none.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Form } from "./Form";
import { Icon } from "./Icon";
import type { Session } from "./session";

function Problems({ session }: { session: Session }): JSX.Element {
  return (
    <ul class="problems">
      {session.problems.value.map(({ icon, text, at }, index) => {
        const words = (
          <>
            <Icon name={icon} />
            <span>{text}</span>
          </>
        );
        const show = (): void => {
          session.act((editor) => {
            if (at) editor.goTo(at);
          });
        };
        return (
          <li key={index}>{at ? <button onClick={show}>{words}</button> : <div>{words}</div>}</li>
        );
      })}
    </ul>
  );
}

export function Panels({ session }: { session: Session }): JSX.Element {
  const { tool, inspector, typing } = session.panels.value;
  const [open, setOpen] = useState<string | undefined>(undefined);
  const side = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!typing) return;
    setOpen("Inspector");
    // Once the panel shows, and the click on the canvas is over.
    setTimeout(() => {
      const row = `.Inspector [data-label="${CSS.escape(typing.label)}"]`;
      const field = side.current?.querySelector<HTMLInputElement>(`${row} :is(input, textarea)`);
      field?.focus();
      if (typing.replaces) field?.select();
    });
  }, [typing]);

  const count = session.problems.value.filter((row) => row.at).length;
  const panels = [
    ["Tool", "Tool options", <Form session={session} form="tool" rows={tool} />],
    ["Inspector", "Inspector", <Form session={session} form="inspector" rows={inspector} />],
    [
      "Problems",
      count > 0 ? `Problems (${String(count)})` : "Problems",
      <Problems session={session} />,
    ],
  ] as const;
  return (
    <aside ref={side} class="panels" aria-label="Panels">
      <div class="panel-tabs">
        {panels.map(([name, title]) => (
          <button
            key={name}
            aria-expanded={open === name}
            onClick={() => {
              setOpen(open === name ? undefined : name);
            }}
          >
            {title}
          </button>
        ))}
      </div>
      {panels.map(([name, title, body]) => (
        <section
          key={name}
          class={`panel ${name} ${open === name ? "open" : ""}`}
          aria-label={title}
          tabIndex={0}
        >
          <h2>{title}</h2>
          {body}
        </section>
      ))}
    </aside>
  );
}

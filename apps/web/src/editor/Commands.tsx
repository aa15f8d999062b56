// The workspace's commands, as menus and as buttons.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { CommandState, MenuState } from "../generated/editor";
import { Icon } from "./Icon";
import { shortcutsOf } from "./keyboard";
import type { Session } from "./session";

/** In a browser the work saves itself, and a file is a download. */
const captions: Partial<Record<string, string>> = {
  Save: "Download as Edgewise File",
  "Export…": "Download…",
};

const captionOf = ({ name, subject }: CommandState): string =>
  `${captions[name] ?? name} ${subject}`.trim();

export function CommandButton({
  session,
  command,
}: {
  session: Session;
  command: CommandState;
}): JSX.Element {
  const keys = shortcutsOf(command).at(0);
  return (
    <button
      class={`command ${command.bar}`}
      data-command={command.name}
      aria-label={command.name}
      aria-pressed={command.checked ?? undefined}
      title={`${captionOf(command)}${keys ? ` (${keys})` : ""}`}
      disabled={!command.enabled}
      onClick={() => {
        session.run(command.name);
      }}
    >
      <Icon name={command.icon} />
      {command.bar !== "icon" && <span>{command.name}</span>}
    </button>
  );
}

function moveFocus(event: KeyboardEvent, within: Element): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const items = [...within.querySelectorAll<HTMLElement>(".menu button:enabled")];
  const at = items.findIndex((item) => item === document.activeElement);
  items.at(at < 0 && step < 0 ? -1 : (at + step) % items.length)?.focus();
}

function Menu({ menu, run }: { menu: MenuState; run: (name: string) => void }): JSX.Element {
  return (
    <div class="menu">
      {menu.groups.map((group, index) => (
        <div key={index} class="group">
          {group.map((command) => (
            <button
              key={command.name}
              disabled={!command.enabled}
              aria-pressed={command.checked ?? undefined}
              onClick={() => {
                run(command.name);
              }}
            >
              <span>{captionOf(command)}</span>
              <kbd aria-hidden="true">{shortcutsOf(command).at(0)}</kbd>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

export function MenuBar({ session }: { session: Session }): JSX.Element {
  const [open, setOpen] = useState<string | undefined>(undefined);
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    const closeIfOutside = (event: Event): void => {
      if (!bar.current?.contains(event.target as Node)) setOpen(undefined);
    };
    const events = ["pointerdown", "focusin"];
    for (const name of events) document.addEventListener(name, closeIfOutside);
    return () => {
      for (const name of events) document.removeEventListener(name, closeIfOutside);
    };
  }, []);
  const close = (): void => {
    bar.current?.querySelector<HTMLElement>("[aria-expanded=true]")?.focus();
    setOpen(undefined);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") close();
    else if (bar.current) moveFocus(event, bar.current);
  };
  const run = (name: string): void => {
    close();
    session.run(name);
  };
  return (
    <nav ref={bar} class="menu-bar" aria-label="Menus" onKeyDown={onKey}>
      {session.panels.value.menus.map((menu) => (
        <div key={menu.title} class="menu-holder">
          <button
            class="quiet"
            aria-expanded={open === menu.title}
            onClick={() => {
              setOpen(open === menu.title ? undefined : menu.title);
            }}
          >
            {menu.title}
          </button>
          {open === menu.title && <Menu menu={menu} run={run} />}
        </div>
      ))}
    </nav>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  onClose: () => void;
  /** With it comes a button that submits. */
  accept?: { caption: string; run: () => void };
  closeCaption?: string;
  children: ComponentChildren;
}

export function Modal({ title, onClose, accept, closeCaption, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    return () => shown?.close(); // Which gives the keyboard back.
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    accept?.run();
  };
  return (
    <dialog ref={element} aria-labelledby={heading} onCancel={onClose}>
      <form onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        <div class="dialog-body">{children}</div>
        <div class="dialog-buttons">
          <button type="button" onClick={onClose}>
            {closeCaption ?? (accept ? "Cancel" : "Close")}
          </button>
          {accept && <button class="primary">{accept.caption}</button>}
        </div>
      </form>
    </dialog>
  );
}

// The story, and what the numbers on the map stand for.
import type { Booklet, KeyEntry } from "edgewise";
import type { JSX } from "preact";

import { changeView } from "../actions";
import { pointedRoom } from "../state";

interface Props {
  title: string;
  booklet: Booklet;
  level: number;
  warnings: string[];
}

/** The key's own paragraphs begin with what they are about: "Exits: …". */
function Paragraph({ text }: { text: string }): JSX.Element {
  const lead = /^\p{Lu}[\p{L} ]{1,16}:/u.exec(text)?.[0] ?? "";
  return (
    <p>
      {lead && <strong>{lead}</strong>}
      {text.slice(lead.length)}
    </p>
  );
}

function Entry({ entry }: { entry: KeyEntry }): JSX.Element {
  const { room, label, title } = entry;
  const isPointed = room !== null && room === pointedRoom.value;
  const heading = (
    <>
      <span class="number">{label}</span> {title || (room === null ? "Note" : "Room")}
    </>
  );
  return (
    <section class={isPointed ? "entry pointed" : "entry"}>
      {label && (
        <h3>
          {room === null ? (
            heading
          ) : (
            <button
              aria-pressed={isPointed}
              title="Show it on the map"
              onClick={() => {
                void changeView({}, isPointed ? undefined : room);
                if (!isPointed)
                  document.querySelector(".map-box")?.scrollIntoView({ block: "nearest" });
              }}
            >
              {heading}
            </button>
          )}
        </h3>
      )}
      {entry.readAloud && <blockquote>{entry.readAloud}</blockquote>}
      {entry.paragraphs.map((text, index) => (
        <Paragraph key={index} text={text} />
      ))}
    </section>
  );
}

export function Key({ title, booklet, level, warnings }: Props): JSX.Element {
  const chapter = booklet.chapters[level];
  return (
    <article class="key" aria-label="The key" tabIndex={0}>
      <h2>{title}</h2>
      {warnings.length > 0 && (
        <details class="import-notes">
          <summary>What was approximated on opening it ({warnings.length})</summary>
          <ul class="remarks">
            {warnings.map((each) => (
              <li key={each}>{each}</li>
            ))}
          </ul>
        </details>
      )}
      {booklet.opening.map(({ heading, text }, index) => (
        <details key={heading} class="story" open={index === 0}>
          <summary>{heading}</summary>
          <p>{text}</p>
        </details>
      ))}
      {booklet.chapters.length > 1 && <h2 class="chapter">{chapter.title}</h2>}
      {chapter.key.map((entry, index) => (
        <Entry key={index} entry={entry} />
      ))}
      <footer>
        Made on your own machine by Edgewise. <a href="./LICENSES.txt">Licences</a> and{" "}
        <a href="./NOTICES.txt">notices</a>.
      </footer>
    </article>
  );
}

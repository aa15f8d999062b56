import { dialog } from "../state";
import { Modal } from "./Modal";

export function closeDialog(): void {
  dialog.value = undefined;
}

/** Undefined if the user gives up. */
export function choose(
  title: string,
  text: string,
  answers: string[],
): Promise<string | undefined> {
  return new Promise((resolve) => {
    const answer = (chosen?: string) => () => {
      closeDialog();
      resolve(chosen);
    };
    dialog.value = (
      <Modal key={title} title={title} onClose={answer()} closeCaption="Cancel">
        <p>{text}</p>
        <div class="answers">
          {answers.map((each) => (
            <button key={each} type="button" onClick={answer(each)}>
              {each}
            </button>
          ))}
        </div>
      </Modal>
    );
  });
}

export function tell(title: string, remarks: string[]): void {
  dialog.value = (
    <Modal key={title} title={title} onClose={closeDialog}>
      <ul class="remarks">
        {remarks.map((each) => (
          <li key={each}>{each}</li>
        ))}
      </ul>
    </Modal>
  );
}

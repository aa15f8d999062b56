// The workspace of the editor's module, joined to the page: its panels as a signal, its errands, and
// the saving and checking of each change.
import { signal } from "@preact/signals";

import { downloadNativeFile, openFiles, startBlank } from "../actions";
import { contentsOf, pickFiles } from "../files";
import { Editor, type Errand, type Panels, type ProblemRow } from "../generated/editor";
import { Cancelled, Runner } from "../jobs/runner";
import { keepSoon, takeChanges } from "../keeping/keeper";
import { askForDownload } from "../shell/DownloadDialog";
import { askForMap } from "../shell/ShelfDialog";
import { complain, map, notice, type OpenMap, ownArt, showAddress, view } from "../state";

/** The checker waits for a pause this long. */
const pauseMs = 400;

export class Session {
  readonly editor = Editor.create();
  readonly panels = signal<Panels>(this.editor.panels());
  readonly problems = signal<ProblemRow[]>([]);
  /** What is under the pointer, and the zoom. */
  readonly position = signal("");
  /** For a finger, which has no right button. */
  readonly erases = signal(false);
  /** The canvas sets it, to paint at the next frame. */
  repaint = (): void => undefined;
  /** True until the canvas has shown all of a newly opened map. */
  wantsFitting = true;
  /** What a paste event brought, which needs no leave to read the clipboard. */
  pasted?: string;

  private opening?: number;
  private copied = "";
  private checked = "";
  private readonly checker = new Runner();
  private checkTimer?: number;

  /** The same map keeps its history between visits to the editor. */
  follow(open: OpenMap): void {
    const { look, level } = view.value;
    this.act((editor) => {
      if (open.opening !== this.opening) {
        editor.open(open.file, open.warnings);
        this.opening = open.opening;
        editor.run(open.isBlank ? "Draw" : "Select"); // So that a first tap spoils nothing.
        this.panels.value = editor.panels();
        this.problems.value = [];
        this.wantsFitting = true;
      }
      editor.useLook(look, ownArt.value.files);
      editor.showLevel(level);
    });
  }

  /** Does what the user asked, tells of a refusal, and brings everything up to date. */
  act(deed: (editor: Editor) => void, onRefusal: (error: unknown) => void = complain): void {
    try {
      if (notice.value?.isError) notice.value = undefined;
      deed(this.editor);
    } catch (error) {
      onRefusal(error);
    }
    const before = this.panels.value;
    const now = (this.panels.value = this.editor.panels());
    if (now.version !== before.version) {
      keepSoon(() => ({
        file: this.editor.file(),
        levelCount: now.levels.length,
        ...(now.name ? { title: now.name } : {}),
      }));
    }
    if (now.level !== view.value.level || now.look !== view.value.look) {
      view.value = { ...view.value, level: now.level, look: now.look };
      showAddress();
    }
    ownArt.value = { ...ownArt.value, biome: now.biomeFile || undefined };
    this.checkSoon();
    this.repaint();
    for (const errand of now.errands) this.runErrand(errand).catch(complain);
  }

  run(command: string): void {
    this.act((editor) => {
      editor.run(command);
    });
  }

  private stateToCheck(): string {
    const { version, fit, level } = this.panels.value;
    return JSON.stringify([version, fit, level]);
  }

  private checkSoon(): void {
    clearTimeout(this.checkTimer);
    if (this.checked !== this.stateToCheck())
      this.checkTimer = setTimeout(() => void this.check(), pauseMs);
  }

  private async check(): Promise<void> {
    if (this.editor.busy) return; // The end of the gesture asks again.
    const state = (this.checked = this.stateToCheck());
    const list = (...found: Parameters<Editor["listProblems"]>): void => {
      if (state !== this.stateToCheck()) return;
      this.problems.value = this.editor.listProblems(...found);
      this.repaint();
    };
    try {
      takeChanges();
      if (!map.value) return;
      const found = await this.checker.run("Checking", "check", {
        file: map.value.file,
        fit: this.panels.value.fit,
      });
      list(found.map(({ message, at }) => ({ message, at })));
    } catch (error) {
      if (!(error instanceof Cancelled)) list([], (error as Error).message);
    }
  }

  private async runErrand({ kind, text }: Errand): Promise<void> {
    if (kind === "start_anew") await startBlank();
    else if (kind === "open") askForMap();
    else if (kind === "open_folder") await openFiles(pickFiles({ folder: true }));
    else if (kind === "open_with_options") await openFiles(pickFiles(), this.editor.importOptions);
    else if (kind === "save") downloadNativeFile();
    else if (kind === "export_as") askForDownload();
    else if (kind === "write_clipboard") await this.copy(text);
    else if (kind === "read_clipboard") await this.paste();
    else await this.chooseFile(kind === "choose_picture");
  }

  private async copy(text: string): Promise<void> {
    this.copied = text;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // It can still be pasted in this tab.
    }
  }

  private async paste(): Promise<void> {
    let clipboard = this.pasted ?? "";
    this.pasted = undefined;
    try {
      clipboard ||= this.copied || (await navigator.clipboard.readText());
    } catch {
      throw new Error("the browser would not read the clipboard. Try Ctrl+V.");
    }
    this.act((editor) => {
      editor.answer("clipboard", { clipboard });
    });
  }

  /** A picture; or a style or a biome, with the pictures that it names. */
  private async chooseFile(isPicture: boolean): Promise<void> {
    const pictures = ".png,.jpg,.jpeg,.webp";
    const files = await contentsOf(
      await pickFiles({ accept: isPicture ? pictures : `.json,${pictures}` }),
    );
    const names = Object.keys(files);
    if (names.length === 0) return;
    this.act((editor) => {
      editor.answer(names.find((name) => /\.json$/i.test(name)) ?? names[0], files);
      if (!isPicture)
        ownArt.value = { ...ownArt.value, files: { ...ownArt.value.files, ...files } };
    });
  }
}

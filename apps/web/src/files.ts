// Files from the user's machine, and to it.
import type { Bytes, Files } from "./jobs/types";

/** By name, with any folders. */
export type Picked = Map<string, File>;

const mostMegabytes = 256;
const mostFiles = 5000;

export function checkSize(picked: Picked): void {
  const megabytes = [...picked.values()].reduce((sum, file) => sum + file.size, 0) / 2 ** 20;
  if (megabytes > mostMegabytes) {
    throw new Error(
      `it is ${megabytes.toFixed(0)} MB, and the site opens at most ${String(mostMegabytes)} MB at once.`,
    );
  }
  if (picked.size > mostFiles)
    throw new Error(`the site opens at most ${String(mostFiles)} files at once.`);
}

/** Empty if the user gives up. */
export function pickFiles(options: { folder?: boolean; accept?: string } = {}): Promise<Picked> {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.accept = options.accept ?? "";
  input.webkitdirectory = options.folder ?? false;
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(
        new Map(
          Array.from(input.files ?? [], (file) => [file.webkitRelativePath || file.name, file]),
        ),
      );
    };
    input.click();
  });
}

async function gather(entry: FileSystemEntry, into: Picked): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => {
      (entry as FileSystemFileEntry).file(...ends);
    });
    into.set(entry.fullPath.slice(1), file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  while (into.size <= mostFiles) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => {
      reader.readEntries(...ends);
    });
    if (some.length === 0) return;
    for (const each of some) await gather(each, into);
  }
}

export async function droppedFiles(dropped: DataTransfer): Promise<Picked> {
  // The browser empties the list as soon as we wait for anything.
  const items = Array.from(
    dropped.items,
    (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const,
  );
  const picked: Picked = new Map();
  for (const [entry, file] of items) {
    if (entry?.isDirectory) await gather(entry, picked);
    else if (file) picked.set(file.name, file);
  }
  return picked;
}

export async function contentsOf(picked: Picked): Promise<Files> {
  checkSize(picked);
  const files: Files = {};
  for (const [name, file] of picked) files[name] = new Uint8Array(await file.arrayBuffer());
  return files;
}

/** A title as the start of a file's name on any system. */
export function stemOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["dungeon"];
  return Array.from(words.join("-")).slice(0, 60).join("");
}

export function download(name: string, bytes: Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

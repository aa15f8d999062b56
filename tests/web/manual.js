// Finds the fenced blocks of the manual, as tests/docs/snippets.py does for the other languages.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { root } from "./support.js";

const fence = /^( *)```(\w*)(?: +title="([^"]+)")? *\n(.*?)^ *``` *$/gms;
const pagesIn = (folder) =>
  fs
    .readdirSync(`${root}/${folder}`, { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}/${name}`);
// The samples of each released manual must go on running too.
const pages = [
  "README.md",
  "bindings/js/README.md",
  ...pagesIn("docs"),
  ...pagesIn("tests/compatibility"),
];

function blocksOf(page) {
  const found = fs.readFileSync(`${root}/${page}`, "utf8").matchAll(fence);
  return [...found].map(([, , language, title, text]) => ({ language, title, text }));
}

export function pagesWith(language) {
  const found = pages.filter((page) => blocksOf(page).some((block) => block.language === language));
  assert.ok(found.length > 0, `no page has ${language}`);
  return found;
}

/** The text of each block that is to be run. */
export function codeOf(page, language) {
  return blocksOf(page)
    .filter((block) => block.language === language && !block.title)
    .map((block) => block.text);
}

/** A page's samples as one program, in which a failed assertion throws. */
export function samplesOf(page) {
  const blocks = codeOf(page, "js");
  assert.ok(blocks.length > 0, page);
  const strictly = `console.assert = (holds) => { if (!holds) throw new Error("a sample's assertion failed"); };`;
  return [strictly, ...blocks, `console.log("all ran");`].join("\n");
}

/** A block with a title is a file of that name. */
export function writeFilesOf(page, folder) {
  for (const { title, text } of blocksOf(page).filter((block) => block.title)) {
    fs.mkdirSync(path.dirname(`${folder}/${title}`), { recursive: true });
    fs.writeFileSync(`${folder}/${title}`, text);
  }
}

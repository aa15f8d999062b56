// @ts-check
// Writes models with the command line, and fails if Khronos's validator has an error or a warning.
// usage: node validate.js EDGEWISE SOURCE_FOLDER
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import validator from "gltf-validator";

const [program, source] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "edgewise-gltf-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @param {string[]} words */
function edgewise(...words) {
  execFileSync(program, words, { cwd: folder, stdio: "pipe" });
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<string[]>}
 */
async function faultsOf(bytes) {
  /** @type {{issues: {messages: {severity: number, code: string, pointer?: string}[]}}} */
  const report = await validator.validateBytes(bytes, { maxIssues: 0 });
  const warning = 1;
  return report.issues.messages
    .filter((issue) => issue.severity <= warning)
    .map((issue) => `${issue.code} at ${issue.pointer}`);
}

/**
 * @param {string} map
 * @param {string[]} options
 * @returns {Promise<Uint8Array>}
 */
async function check(map, ...options) {
  edgewise("convert", map, "model.glb", ...options);
  const bytes = new Uint8Array(readFileSync(join(folder, "model.glb")));
  assert.deepEqual(await faultsOf(bytes), [], `${map} ${options.join(" ")}`);
  console.log(`valid: ${map} ${options.join(" ")}`);
  return bytes;
}

for (const style of ["board", "tutorial"]) {
  edgewise("generate", "--style", style, "-o", `${style}.json`);
  await check(`${style}.json`);
}
for (const style of ["raid", "cave", "keep", "maze"]) {
  edgewise(
    "generate",
    "--style",
    style,
    "--levels",
    "2",
    "--theme",
    "temple",
    "-o",
    `${style}.json`,
  );
  await check(`${style}.json`);
}
for (const biome of ["ruins", "forge", "glacier"]) await check("raid.json", "--biome", biome);
await check("raid.json", "--player");
for (const name of ["every-field", "ground", "shapes"]) {
  await check(join(source, "tests/fuzz/seeds/edgewise", `${name}.json`));
}

const chapel = join(source, "examples/maps/chapel.json");
const { format, version } = JSON.parse(readFileSync(chapel, "utf8"));
writeFileSync(
  join(folder, "empty.json"),
  JSON.stringify({ format, version, levels: [{ rooms: [] }] }),
);
await check("empty.json");

// The validator does read the buffer: the file ends with an index, which this puts out of range.
const damaged = await check(chapel);
damaged.fill(0x7f, -4);
assert.notDeepEqual(await faultsOf(damaged), []);

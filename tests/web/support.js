import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");
export const programs = `${root}/build/release/bin`;
export const data = path.resolve(process.env.EDGEWISE_DATA ?? `${root}/../shared/data`);
/** For a test of other people's files. */
export const needsData = { skip: !fs.existsSync(data) && !process.env.CI };

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "edgewise-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export function scratchFolder() {
  return fs.mkdtempSync(`${scratch}/`);
}

export function run(command, words, options = {}) {
  const done = spawnSync(command, words.map(String), {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    ...options,
  });
  if (done.status !== 0)
    throw new Error(`${command} ${words.join(" ")}:\n${done.stdout}${done.stderr}`);
  return done.stdout;
}

/** The native program. */
export const edgewise = (...words) => run(`${programs}/edgewise`, words);

/** Every file under a folder, by its name there. */
export function filesIn(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(`${folder}/${name}`).isFile());
  return Object.fromEntries(
    names.sort().map((name) => [name, fs.readFileSync(`${folder}/${name}`)]),
  );
}

/** Whole numbers below a limit, the same for the same seed. */
export function randomFrom(seed) {
  return (limit) => (seed = (seed * 48271 + 11) % 2147483647) % limit;
}

/** Writes a Foundry pack with Foundry's own library, in enough pieces that LevelDB wants to tidy it. */
export async function writePack(folder) {
  const { ClassicLevel } = await import("classic-level");
  const corners = [
    [100, 100],
    [500, 100],
    [500, 400],
    [100, 400],
    [100, 100],
  ];
  const walls = corners
    .slice(1)
    .map((to, index) => ({ _id: `w${index}`, c: [...corners[index], ...to] }));
  const scene = {
    _id: "s",
    name: "Packed cellar",
    width: 600,
    height: 500,
    padding: 0,
    grid: { size: 100, type: 1 },
  };
  const records = [
    ["!scenes!s", { ...scene, walls: walls.map((wall) => wall._id), flags: { filler: "mould ".repeat(500) } }],
    ...walls.slice(0, 3).map((wall) => [`!scenes.walls!s.${wall._id}`, wall]),
    ["!scenes.walls!s.w3", walls[3]],
  ];
  for (const [key, value] of records) {
    const store = new ClassicLevel(folder, { valueEncoding: "json" });
    await store.put(key, value);
    await store.close();
  }
}

// Paths and sight in Node, beside the native library and two JavaScript ones.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";

import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import * as rot from "rot-js";

import { Dungeon } from "../../build/web/package/index.js";
import { data, programs, scratchFolder } from "../../tests/web/support.js";
import { geometricMean, race, report, timed } from "./race.js";

function solidMap(name, count) {
  const dungeon = Dungeon.parse(fs.readFileSync(`${data}/movingai/${name}.map`));
  const lines = fs
    .readFileSync(`${data}/movingai/${name}.map.scen`, "utf8")
    .trim()
    .split("\n")
    .slice(1);
  const all = lines.map((line) => line.split(/\s+/).map(Number)).sort((a, b) => a[8] - b[8]);
  const queries = Array.from({ length: count }, (_, index) => {
    const [x, y, toX, toY] = all[Math.floor(((index + 0.5) * all.length) / count)].slice(4);
    return [
      { x, y },
      { x: toX, y: toY },
    ];
  });
  const file = `${scratchFolder()}/${name}.json`;
  fs.writeFileSync(file, dungeon.toJson());
  return { name, dungeon, level: dungeon.level(0), queries, file };
}

const solidMaps = (count) =>
  ["den312d", "brc202d", "16room_000", "Aftershock"].map((name) => solidMap(name, count));
const microsOf = (count) => (seconds) => `${((seconds * 1e6) / count).toFixed(2)} µs`;
const sumOver = (queries, answer) => queries.reduce((sum, [from, to]) => sum + answer(from, to), 0);

function nativeRival({ file, queries }, job, radius, expected) {
  const input = queries
    .flat()
    .map(({ x, y }) => `${x} ${y}`)
    .join("\n");
  return () => {
    const said = execFileSync(`${programs}/edgewise-web-rival`, [file, job, String(radius)], {
      input,
    });
    const [seconds, sum] = String(said).split(" ").map(Number);
    assert.ok(Math.abs(sum - expected) < 1e-3, "the answers differ");
    return seconds;
  };
}

export async function againstNative() {
  const [maps, micro] = [solidMaps(120), microsOf(120)];
  const view = (radius) => ({
    title: `views of radius ${radius}`,
    job: "view",
    radius,
    ask: (level, from) => level.fov(from, { radius }),
    size: (seen) => seen.tiles().length,
  });
  const paths = {
    title: "paths",
    job: "path",
    radius: 0,
    ask: (level, from, to) => level.path(from, to),
    size: (way) => way.cost,
  };
  for (const { title, job, radius, ask, size } of [paths, view(10), view(40)]) {
    const ratios = [];
    for (const map of maps) {
      const expected = sumOver(map.queries, (from, to) => size(ask(map.level, from, to)));
      const [ours, native] = await race([
        timed(() => map.queries.forEach(([from, to]) => ask(map.level, from, to))),
        nativeRival(map, job, radius, expected),
      ]);
      console.log(`  ${map.name}: ${micro(ours)} in Node, ${micro(native)} native`);
      ratios.push(ours / native);
    }
    report(`${title}, times native, geometric mean`, geometricMean(ratios), { atMost: 2.5 });
  }
}

export async function againstPeers() {
  const count = 20; // One path can take rot-js a second.
  const [rules, micro] = [{ moves: 4 }, microsOf(count)];
  const [overRot, overL1] = [[], []];
  for (const { name, dungeon, level, queries } of solidMaps(count)) {
    const prepared = dungeon.copy().level(0);
    prepared.prepare(rules);
    const { w, h, cells } = level.floor({
      x: 0,
      y: 0,
      w: level.bounds.x + level.bounds.w,
      h: level.bounds.y + level.bounds.h,
    });
    const isFloor = (x, y) => x >= 0 && y >= 0 && x < w && y < h && cells[y * w + x] === 1;
    const planner = createPlanner(
      ndarray(
        cells.map((floor) => 1 - floor),
        [w, h],
        [1, w],
      ),
    );
    const rivals = [
      (from, to) => level.path(from, to, rules).cost,
      (from, to) => prepared.path(from, to, rules).cost,
      (from, to) => {
        const tiles = [];
        new rot.Path.AStar(to.x, to.y, isFloor, { topology: 4 }).compute(from.x, from.y, (x, y) =>
          tiles.push({ x, y }),
        );
        return tiles.length - 1;
      },
      // It lists only the corners of its path, where the others list every tile.
      (from, to) => planner.search(from.x, from.y, to.x, to.y, []),
    ];
    const length = sumOver(queries, rivals[0]);
    const [plain, ready, byRot, byL1] = await race(
      rivals.map((rival) => timed(() => assert.equal(sumOver(queries, rival), length))),
    );
    console.log(
      `  ${name}: ours ${micro(plain)}, prepared ${micro(ready)}, rot-js ${micro(byRot)}, l1-path-finder ${micro(byL1)}`,
    );
    overRot.push(byRot / plain);
    overL1.push(byL1 / ready);
  }
  report("4-way paths, times rot-js, geometric mean", geometricMean(overRot), { atLeast: 30 });
  report("prepared, times l1-path-finder, geometric mean", geometricMean(overL1), { atLeast: 1 });
}

// The built site in Chromium.
import assert from "node:assert/strict";

import { Dungeon } from "../../build/web/package/index.js";
import { Visit, withSite } from "../../tests/web/browser.js";
import { median, report } from "./race.js";

export function firstFetch() {
  return withSite(async (site) => {
    const visit = await Visit.start(site, { serviceWorkers: "block" });
    const bytes = site.served.reduce((sum, { gzipped }) => sum + gzipped, 0);
    report("MB fetched before the first dungeon shows, gzipped", bytes / 1e6, { atMost: 1.5 });
    await visit.end();
  });
}

/** Rooms of 8 x 8 tiles, side by side. */
function levelFile(side) {
  const dungeon = Dungeon.create();
  const level = dungeon.level(0);
  for (let y = 0; y < side; y += 8)
    for (let x = 0; x < side; x += 8) level.addRoom({ x, y, w: 8, h: 8 });
  return {
    name: "rooms.json",
    mimeType: "application/json",
    buffer: Buffer.from(dungeon.toJson()),
  };
}

/** In the page: from the pointer going down to the end of the repaint, with its pixels read back. */
async function timeOneEdit(index) {
  const canvas = document.querySelector("canvas");
  const { left, top } = canvas.getBoundingClientRect();
  const where = {
    clientX: left + 100 + 32 * (index % 20),
    clientY: top + 100 + 64 * Math.floor(index / 20),
  };
  const paints = [];
  const real = window.requestAnimationFrame;
  await new Promise((next) => real(() => real(next)));
  window.requestAnimationFrame = (paint) => paints.push(paint);
  canvas.setPointerCapture = () => undefined;
  const start = performance.now();
  for (const type of ["pointerdown", "pointerup"])
    canvas.dispatchEvent(new PointerEvent(type, where));
  await Promise.resolve(); // The panels.
  paints.forEach((paint) => paint());
  canvas.getContext("2d").getImageData(0, 0, 1, 1);
  window.requestAnimationFrame = real;
  return performance.now() - start;
}

export function editing() {
  return withSite(async (site) => {
    const visits = [];
    for (const side of [64, 1024]) {
      const visit = await Visit.start(site);
      await visit.edit();
      await visit.openFiles([levelFile(side)]);
      await visit.page
        .getByRole("heading", { name: "Editing rooms" })
        .waitFor({ state: "attached" });
      await visit.canvas.focus();
      for (const key of ["Control+1", "w"]) await visit.page.keyboard.press(key);
      await visit.page.locator(".problems li").first().waitFor();
      visits.push({ visit, times: [] });
    }
    for (let round = 0; round < 3; ++round) {
      for (const { visit, times } of visits) {
        for (let index = 0; index < 20; ++index)
          times.push(await visit.page.evaluate(timeOneEdit, 20 * round + index));
        await visit.saved();
        await visit.page.waitForTimeout(3000); // Until its checker has left the cores to the other.
      }
    }
    for (const { visit } of visits) {
      assert.equal(
        Dungeon.parse(await visit.edited())
          .level(0)
          .markedEdges().length,
        60,
      );
    }
    const [small, large] = visits.map(({ times }) => median(times));
    console.log(`  ${small.toFixed(1)} ms on 64 x 64, ${large.toFixed(1)} ms on 1024 x 1024`);
    report("an edit with its repaint, large over small", large / small, { atMost: 2 });
    for (const { visit } of visits) await visit.end();
  });
}

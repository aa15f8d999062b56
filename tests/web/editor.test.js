// Editing in the built site, and that no edit is lost.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";

import { Dungeon, init } from "../../build/web/package/index.js";
import { launch, phone, serve, Visit } from "./browser.js";
import { scratchFolder } from "./support.js";

let site;
before(async () => {
  await init();
  site = { ...(await serve()), browser: await launch() };
});
after(async () => {
  await site.browser.close();
  site.stop();
});

/** A new map shows tiles of 32 points, with (-1,-1) at the top left. */
class Drawing {
  static async start(options) {
    const drawing = new Drawing();
    const visit = (drawing.visit = await Visit.start(site, options));
    await visit.button("Open").click();
    await visit.button("Draw a new map").click();
    await visit.page
      .locator(".position")
      .filter({ hasText: "100%" })
      .waitFor({ state: "attached" });
    return drawing;
  }

  async pointOf([x, y]) {
    const box = await this.visit.canvas.boundingBox();
    return { x: box.x + 32 * (x + 1), y: box.y + 32 * (y + 1) };
  }

  tool(name) {
    return this.visit.page.getByLabel("Tools").getByRole("button", { name, exact: true }).click();
  }

  async use(tool, from, to = from, button = "left") {
    const { mouse } = this.visit.page;
    if (tool) await this.tool(tool);
    await mouse.move(...Object.values(await this.pointOf(from)));
    await mouse.down({ button });
    await mouse.move(...Object.values(await this.pointOf(to)), { steps: 2 });
    await mouse.up({ button });
  }

  async dungeon() {
    return Dungeon.parse(await this.visit.edited());
  }

  async level() {
    return (await this.dungeon()).level(0);
  }

  /** Two rooms side by side. */
  async rooms() {
    await this.use("Floor", [0.5, 0.5], [4.5, 3.5]);
    await this.use("", [8.5, 3.5], [5.5, 0.5]);
  }
}

const door = [
  [4, 1],
  [5, 1],
];

test("a mouse draws rooms, shapes, doors, entities, lights, labels and levels, and undoes them", async () => {
  const drawing = await Drawing.start();
  const { visit } = drawing;
  await drawing.rooms();
  await drawing.use("Round", [0.5, 6.5], [6.5, 12.5]);
  await drawing.use("Door", [5, 1.5]);
  await drawing.use("Wall", [2, 3.5]);
  await drawing.use("Entity", [6.5, 2.5], [7.5, 3.5]);
  await drawing.use("Lamp", [1.5, 1.5]);
  await drawing.use("Label", [3.5, 9.5]);
  await visit.page.locator(".Inspector :is(input, textarea):focus").waitFor();
  await visit.page.keyboard.type("Well\n");
  await drawing.use("Select", [1.5, 2.5]);
  await visit.page.getByLabel("Inspector").getByLabel("Room name").fill("Hall");
  await drawing.use("Select", [3.5, 9.5]); // Leaving the row gives it its text.
  await visit.command("Level", "Add Level");
  await drawing.use("Floor", [0.5, 0.5], [2.5, 2.5]);

  const dungeon = await drawing.dungeon();
  const level = dungeon.level(0);
  assert.deepEqual(
    level.rooms().map(({ box }) => Object.values(box)),
    [
      [0, 0, 5, 4],
      [5, 0, 4, 4],
      [0, 6, 7, 7],
    ],
  );
  assert.deepEqual(
    [level.room(0).name, level.room(2).shape.kind, level.markAt(door).kind],
    ["Hall", "round", "door"],
  );
  assert.ok(
    level.isWall([
      [1, 3],
      [2, 3],
    ]),
  );
  assert.deepEqual(level.entity(level.entityAt([7, 3])).size, { w: 2, h: 2 });
  assert.deepEqual(
    [level.lights().length, level.labels()[0].text, dungeon.level(1).bounds.w],
    [1, "Well", 3],
  );

  await visit.canvas.focus();
  for (let step = 0; step < 2; ++step) await visit.page.keyboard.press("Control+z");
  await drawing.use("Door", [5, 1.5], [5, 1.5], "right");
  const undone = await drawing.dungeon();
  assert.deepEqual([undone.levelCount, undone.level(0).doors()], [1, []]);
  await visit.end();
});

test("the probes paint their answers, and the problems follow the edits", async () => {
  const drawing = await Drawing.start();
  const { page, canvas } = drawing.visit;
  await drawing.rooms();
  await drawing.use("Start", [0.5, 0.5]);
  await page.locator(".problems button").first().waitFor();
  await drawing.use("Door", [5, 1.5]);
  await page.getByText("No problems").waitFor();

  const colorAt = async ([x, y]) => {
    await page.evaluate(
      () => new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next))),
    );
    const read = (element, at) =>
      element
        .getContext("2d")
        .getImageData(...at, 1, 1)
        .data.join();
    return canvas.evaluate(read, [32 * (x + 1), 32 * (y + 1)]);
  };
  const [near, behindDoor] = [
    [2.3, 2.7],
    [8.3, 3.7],
  ];
  const plain = [await colorAt(near), await colorAt(behindDoor)];
  for (const probe of ["Path", "Sight", "Area"]) {
    await drawing.use(probe, [1.5, 1.5]);
    await page.mouse.move(...Object.values(await drawing.pointOf([3.5, 3.5])));
    assert.notEqual(await colorAt(near), plain[0], probe);
    assert.equal(await colorAt(behindDoor), plain[1], probe);
  }
  await drawing.visit.end();
});

test("the keyboard alone draws a room and a door, copies and pastes", async () => {
  const drawing = await Drawing.start();
  const { page } = drawing.visit;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("f", "Enter");
  await page.keyboard.down("Shift");
  await press(...Array(4).fill("ArrowRight"), "ArrowDown", "ArrowDown");
  await page.keyboard.up("Shift");
  await press(
    "d",
    "ArrowLeft",
    "Enter",
    "Control+a",
    "Control+c",
    ...Array(12).fill("ArrowDown"),
    "Control+v",
    "Enter",
  );
  const level = await drawing.level();
  assert.deepEqual(
    [level.rooms().map((room) => room.tileCount), level.doors().length],
    [[6, 6], 2],
  );
  await drawing.visit.end();
});

test("on a phone one finger draws or erases, and two move the view", async () => {
  const drawing = await Drawing.start(phone);
  const { visit } = drawing;
  const screen = await visit.context.newCDPSession(visit.page);
  const swipe = async (...fingers) => {
    for (const [type, end] of [
      ["touchStart", 0],
      ["touchMove", 1],
    ]) {
      const touchPoints = await Promise.all(
        fingers.map(async (finger, id) => ({ ...(await drawing.pointOf(finger[end])), id })),
      );
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await drawing.tool("Floor");
  await swipe([
    [0.5, 0.5],
    [5.5, 3.5],
  ]);
  await visit.button("Erase").tap();
  await swipe([
    [0.5, 0.5],
    [1.5, 1.5],
  ]);
  await swipe(
    [
      [3, 2],
      [1, 2],
    ],
    [
      [5, 2],
      [7, 2],
    ],
  );
  await visit.page
    .locator(".position")
    .filter({ hasNotText: "100%" })
    .waitFor({ state: "attached" });
  assert.deepEqual(
    (await drawing.level()).rooms().map((room) => room.tileCount),
    [20],
  );
  await visit.button("Inspector").tap();
  assert.ok(
    await visit.page.getByLabel("Inspector").getByRole("heading", { level: 3 }).first().isVisible(),
  );
  assert.equal(
    await visit.page.evaluate(() => document.documentElement.scrollWidth),
    phone.viewport.width,
  );
  await visit.end();
});

test("edits outlast a reload, a roll, a bad file and a huge one", async () => {
  const drawing = await Drawing.start();
  const { visit } = drawing;
  const { page } = visit;
  await drawing.rooms();
  await visit.saved();
  const work = await visit.edited();
  await page.reload();
  await visit.canvas.waitFor();
  assert.equal(await visit.edited(), work);

  const huge = `${scratchFolder()}/huge.json`;
  fs.writeFileSync(huge, "");
  fs.truncateSync(huge, 600 << 20);
  const bad = { name: "bad.json", mimeType: "text/plain", buffer: Buffer.from(work.slice(0, 90)) };
  for (const [file, cause] of [
    [bad, /bad\.json: line \d+/i],
    [huge, /600 MB/],
  ]) {
    await visit.openFiles([file]);
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
    assert.equal(await visit.edited(), work);
  }

  await visit.button("Done").click();
  await visit.button("Roll another").click();
  await page.waitForURL(/seed=/);
  await visit.button("Open").click();
  await page.locator(".kept").click();
  await page.waitForURL(/map=/);
  await visit.edit();
  assert.equal(await visit.edited(), work);
  await visit.end();
});

test("what is being typed is saved without leaving its row, and stays with its own map", async () => {
  const visit = await Visit.start(site);
  const { page } = visit;
  const title = page.getByLabel("Inspector").getByLabel("Title");
  await visit.edit();
  const rolled = await title.inputValue();
  await title.fill("Half");
  await page.waitForURL(/map=/);
  await page.reload();
  assert.equal(await title.inputValue(), "Half");

  await title.fill("Half a title");
  await page.goBack();
  await page.getByRole("heading", { name: `Editing ${rolled}` }).waitFor({ state: "attached" });
  assert.equal(await title.inputValue(), rolled);
  await page.goForward();
  await page.getByRole("heading", { name: "Editing Half a title" }).waitFor({ state: "attached" });
  await visit.end();
});

test("two tabs that edit one map keep both versions", async () => {
  const first = await Drawing.start();
  await first.rooms();
  await first.visit.saved();
  const second = await Visit.start(site, {
    context: first.visit.context,
    hash: new URL(first.visit.page.url()).hash,
  });
  await first.use("Door", [5, 1.5]);
  await first.visit.saved();
  await second.command("Level", "Add Level");
  await second.page.getByText("Both versions").waitFor();
  await second.saved();

  const kept = [];
  for (const visit of [first.visit, second]) {
    await visit.page.reload();
    await visit.canvas.waitFor();
    const dungeon = Dungeon.parse(await visit.edited());
    kept.push([dungeon.levelCount, dungeon.level(0).doors().length]);
  }
  assert.deepEqual(kept, [
    [1, 1],
    [2, 0],
  ]);
  assert.deepEqual(second.faults, []);
  await first.visit.end();
});

const refusals = {
  "is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "does not let": () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
};
for (const [cause, prepare] of Object.entries(refusals)) {
  test(`when storage refuses ("${cause}"), it says so, and a roll asks first`, async () => {
    const drawing = await Drawing.start({ prepare });
    const { visit } = drawing;
    await drawing.use("Floor", [0.5, 0.5], [4.5, 3.5]);
    await visit.page.getByRole("alert").filter({ hasText: cause }).waitFor();
    await visit.button("Done").click();
    await visit.button("Roll another").click();
    await visit.page.locator("dialog").getByRole("button", { name: "Cancel" }).click();
    await visit.button("Roll another").click();
    const { bytes } = await visit.downloaded(() => visit.button("Download it, and go on").click());
    assert.equal(Dungeon.parse(bytes).level(0).room(0).tileCount, 20);
    await visit.page.getByRole("alert").waitFor({ state: "detached" });
    await visit.end();
  });
}

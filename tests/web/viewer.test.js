// Rolling, viewing, opening and downloading, in the built site.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { unzipSync } from "fflate";

import { Dungeon, generate, init } from "../../build/web/package/index.js";
import { desktop, launch, phone, serve, Visit } from "./browser.js";
import { edgewise, filesIn, root, run, scratchFolder, writePack } from "./support.js";

let site;
before(async () => {
  await init();
  site = { ...(await serve()), browser: await launch() };
});
after(async () => {
  await site.browser.close();
  site.stop();
});

const titled = (visit, name) =>
  visit.page.getByRole("img", { name: `Map of ${name}`, exact: true }).waitFor();
const asFile = (name, bytes) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(bytes),
});

async function download(visit, target) {
  await visit.button("Download").click();
  await visit.page.getByRole("radio", { name: target }).check();
  const file = await visit.downloaded(() => visit.page.locator("dialog .primary").click());
  await visit.page.getByText(`Downloaded ${file.name}`).last().waitFor();
  await visit.page.keyboard.press("Escape");
  return file;
}

test("opened as a file, it says that it must be served", async () => {
  const page = await site.browser.newPage();
  const advice = page.getByText("cannot start from a file");
  await page.goto(pathToFileURL(`${root}/build/web/site/index.html`).href);
  assert.ok(await advice.isVisible());
  await page.goto(site.address);
  assert.ok(await advice.isHidden());
  await page.close();
});

for (const [size, device] of Object.entries({ desktop, phone })) {
  test(`${size}: it opens on a dungeon and its key, and a link gives the same one`, async () => {
    const visit = await Visit.start(site, { ...device, hash: "" });
    const { page } = visit;
    const first = page.url();
    assert.ok((await page.locator(".entry h3").count()) >= 12);
    await visit.button("Roll another").click();
    await page.waitForURL((address) => address.href !== first);
    await page.getByLabel("Style").selectOption("cave");
    await page.getByLabel("Theme").selectOption("mine");
    await page.getByLabel("Size").selectOption("Small");
    await page.waitForURL(/style=cave&theme=mine&rooms=7/);

    const { hash } = new URL(page.url());
    const seed = new URLSearchParams(hash.slice(1)).get("seed");
    const expected = generate({ seed, style: "cave", theme: "mine", rooms: 7 });
    const friend = await Visit.start(site, { ...device, hash });
    await titled(friend, expected.name);
    assert.equal(String((await download(friend, "Edgewise")).bytes), expected.toJson());
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      device.viewport.width,
    );
    await friend.end();
    await visit.end();
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`${size}, ${colorScheme}: every screen is labelled and readable`, async () => {
      const visit = await Visit.start(site, {
        ...device,
        colorScheme,
        hash: "#seed=7&theme=tomb&levels=2",
      });
      const assertAccessible = async () => {
        await visit.page.evaluate(axe.source);
        const { violations } = await visit.page.evaluate(() =>
          window.axe.run({ exclude: [[".map-sheet svg"]] }),
        );
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
      };
      await visit.button("More options").click();
      await assertAccessible();
      const paper = await visit.page.evaluate(
        () => getComputedStyle(document.body).backgroundColor,
      );
      assert.equal(Number(/\d+/.exec(paper)[0]) < 128, colorScheme === "dark");
      for (const name of ["Open", "Download"]) {
        await visit.button(name).click();
        await assertAccessible();
        await visit.page.keyboard.press("Escape");
      }
      await visit.edit();
      await assertAccessible();
      await visit.end();
    });
  }
}

test("the players' view has none of the game master's words", async () => {
  const visit = await Visit.start(site);
  const secrets = [
    ...generate({ seed: 7, theme: "tomb" })
      .booklet()
      .chapters[0].key.map((entry) => entry.title)
      .filter(Boolean),
    "secret door",
    "skeleton",
  ];
  const html = () => visit.page.evaluate(() => document.body.textContent);
  for (const secret of secrets) assert.ok((await html()).includes(secret), secret);
  await visit.button("Players").click();
  await visit.page.waitForURL(/view=player/);
  for (const secret of secrets) assert.ok(!(await html()).includes(secret), secret);
  await visit.page.reload();
  await visit.page.locator(".no-key svg").waitFor();
  await visit.end();
});

test("asking for another look at once does not undo the players' view", async () => {
  const visit = await Visit.start(site, { hash: "#seed=5&theme=tomb&levels=2&level=1" });
  await visit.button("Players").evaluate((button) => {
    button.click();
    const look = document.querySelector(".view-controls select");
    look.value = "blue";
    look.dispatchEvent(new Event("change"));
  });
  await visit.page.waitForURL(/look=blue&view=player/);
  assert.match((await download(visit, "Universal VTT")).name, /-level-1-players\.dd2vtt$/);
  await visit.end();
});

test("each download is a file of its kind, and maps have the native bytes", async () => {
  const visit = await Visit.start(site, { hash: "#seed=7&theme=tomb&rooms=7&look=tiles" });
  const folder = scratchFolder();
  edgewise("generate", "--seed", 7, "--theme", "tomb", "--rooms", 7, "-o", `${folder}/source.json`);
  for (const { name: format, title, endings } of Dungeon.writeFormats()) {
    const { name, bytes } = await download(visit, `${title} ${endings[0]}`);
    const [native, main] = [scratchFolder(), name.replace(/\.zip$/, "")];
    edgewise("convert", `${folder}/source.json`, `${native}/${main}`, "--to", format);
    const got = name === main ? { [name]: bytes } : unzipSync(bytes);
    assert.deepEqual(Object.keys(got).sort(), Object.keys(filesIn(native)), format);
    for (const [each, expected] of Object.entries(filesIn(native)))
      assert.ok(expected.equals(got[each]), each);
  }
  for (const [target, start] of [
    ["Picture .png", "PNG"],
    [".jpg", "JFIF"],
    [".webp", "WEBP"],
    [".svg", "<svg"],
    [".md", "PK"],
  ]) {
    assert.ok((await download(visit, target)).bytes.subarray(0, 60).includes(start), target);
  }
  for (const [target, words] of [
    ["Booklet: story", /Exits/],
    ["Battle mat", /A1/],
  ]) {
    fs.writeFileSync(`${folder}/a.pdf`, (await download(visit, target)).bytes);
    assert.match(run("pdftotext", [`${folder}/a.pdf`, "-"]), words);
    assert.match(run("pdffonts", [`${folder}/a.pdf`]), /Vollkorn/);
  }
  await visit.end();
});

test("it opens a map with its companions, a folder, one of several, and a dropped file", async () => {
  const visit = await Visit.start(site);
  const named = (name) => {
    const dungeon = generate({ seed: 1, rooms: 4 });
    dungeon.setName(name);
    return dungeon;
  };
  const tiled = named("By Tiled").convert("a.tmx").files;
  assert.ok(tiled.length > 1);
  await visit.openFiles(tiled.toReversed().map(({ name, bytes }) => asFile(name, bytes)));
  await titled(visit, "By Tiled");

  const pack = `${scratchFolder()}/scenes`;
  await writePack(pack);
  await visit.openFiles(pack, "Choose a folder…");
  await visit.page.locator(".map-sheet").getByText("Packed cellar").waitFor();

  await visit.openFiles(["One", "Two"].map((name) => asFile(`${name}.json`, named(name).toJson())));
  await visit.button("Two.json").click();
  await titled(visit, "Two");

  await visit.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.json"));
    document
      .querySelector("main")
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, named("Dropped").toJson());
  await titled(visit, "Dropped");
  await visit.end();
});

test("names and notes stay text", async () => {
  const words = `<img src=x onerror="document.title='ran'"></text><script>document.title='ran'</script>`;
  const dungeon = generate({ seed: 1, rooms: 4 });
  dungeon.setName(words);
  dungeon.level(0).describeRoom(0, { name: words, note: words });
  dungeon.level(0).setLabels([{ at: [3, 3], text: words }]);
  const visit = await Visit.start(site);
  await visit.openFiles([asFile("a.json", dungeon.toJson())]);
  await titled(visit, words);
  for (const part of [".map-sheet", ".key"])
    assert.ok((await visit.page.locator(part).textContent()).includes(words));
  assert.equal(await visit.page.locator("main :is(img, script)").count(), 0);
  assert.equal(await visit.page.title(), `${words} – Edgewise`);
  await visit.end();
});

test("long work shows progress, leaves the page alive, and can be cancelled", async () => {
  const visit = await Visit.start(site);
  const { page } = visit;
  const before = page.url();
  await page.evaluate(() => (location.hash = "#seed=1&theme=tomb&rooms=2000&levels=30"));
  await page.getByRole("progressbar").waitFor();
  await visit.button("Cancel").click();
  await page.waitForURL(before);
  await visit.button("Roll another").click();
  await page.waitForURL((address) => address.href !== before);
  await visit.end();
});

test("a link that makes no sense says why, and still shows a dungeon", async () => {
  for (const [hash, cause] of [
    ["#seed=1&style=castle", /expected raid/],
    ["#map=elsewhere", /not in this browser/],
  ]) {
    const visit = await Visit.start(site, { hash });
    assert.match(await visit.page.getByRole("alert").textContent(), cause);
    await visit.end();
  }
});

test("once loaded, all of it works with no server", async () => {
  const own = { ...(await serve()), browser: site.browser };
  const visit = await Visit.start(own, { serviceWorkers: "allow" });
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  own.stop();
  await (await visit.context.newCDPSession(visit.page)).send("Network.clearBrowserCache");
  await visit.page.reload();
  await visit.page.locator(".map-sheet svg").waitFor();
  assert.ok((await download(visit, "Booklet: story")).bytes.includes("%PDF"));
  await visit.edit();
  await visit.end();
});

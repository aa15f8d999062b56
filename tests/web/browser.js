// Serves a folder on this machine, and drives it in Chromium.
import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import zlib from "node:zlib";

import { chromium } from "playwright-core";

import { root } from "./support.js";

export const desktop = { viewport: { width: 1366, height: 800 } };
export const phone = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
/** Any folder of any host must do, and one that does not know WebAssembly's type. */
const folderOnHost = "/some/folder/";

export function launch() {
  const names = process.env.PATH.split(path.delimiter).map((folder) => `${folder}/chromium`);
  const executablePath = process.env.CHROMIUM ?? names.find((name) => fs.existsSync(name));
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export async function serve(folder = `${root}/build/web/site`) {
  const served = [];
  const server = http.createServer((request, response) => {
    const name = request.url.replace(folderOnHost, "").replace(/^$/, "index.html");
    if (!request.url.startsWith(folderOnHost) || !fs.existsSync(`${folder}/${name}`))
      return response.writeHead(404).end();
    const bytes = fs.readFileSync(`${folder}/${name}`);
    served.push({
      name,
      get gzipped() {
        return zlib.gzipSync(bytes).length;
      },
    });
    const type = types[path.extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" }).end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}${folderOnHost}`, served, stop };
}

export async function withSite(use) {
  const site = { ...(await serve()), browser: await launch() };
  try {
    await use(site);
  } finally {
    await site.browser.close();
    site.stop();
  }
}

/** One tab. It notes every console error, and every request to another host. */
export class Visit {
  static async start(site, { hash = "#seed=7&theme=tomb", context, prepare, ...options } = {}) {
    const visit = new Visit();
    visit.context =
      context ??
      (await site.browser.newContext({ ...desktop, serviceWorkers: "block", ...options }));
    visit.page = await visit.context.newPage();
    visit.page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 90_000));
    visit.faults = [];
    visit.page.on(
      "console",
      (message) => message.type() === "error" && visit.faults.push(message.text()),
    );
    visit.page.on("pageerror", (error) => visit.faults.push(error.stack));
    visit.context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(site.address).origin)
      )
        visit.faults.push(request.url());
    });
    if (prepare) await visit.page.addInitScript(prepare);
    await visit.page.goto(site.address + hash);
    await visit.page.locator(".map-sheet > *, canvas").waitFor();
    return visit;
  }

  get canvas() {
    return this.page.locator("canvas");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async edit() {
    await this.button("Edit").click();
    await this.canvas.waitFor();
  }

  async command(menu, name) {
    await this.page.getByLabel("Menus").getByRole("button", { name: menu, exact: true }).click();
    await this.page
      .locator(".menu")
      .getByRole("button", { name, exact: typeof name === "string" })
      .click();
  }

  async pick(files, ask) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
    await chooser.setFiles(files);
  }

  async openFiles(files, button = "Choose files…") {
    if (await this.canvas.count()) await this.command("File", "Open…");
    else await this.button("Open").click();
    await this.pick(files, () => this.button(button).click());
  }

  saved() {
    return this.page
      .locator(".saved-sign", { hasText: "Saved" })
      .filter({ hasNotText: "Not" })
      .waitFor({ state: "attached" });
  }

  async downloaded(ask) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), ask()]);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }

  /** The native file of the map that is being edited. */
  async edited() {
    const { bytes } = await this.downloaded(() =>
      this.command("File", "Download as Edgewise File"),
    );
    return bytes.toString();
  }

  async end() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
  }
}

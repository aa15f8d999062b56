import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { defineConfig } from "vite";

const built = path.resolve(import.meta.dirname, "../../build/web");

/** Writes offline.js, with the list of the site's files and a name that changes with any of them. */
function offline() {
  return {
    name: "offline",
    writeBundle({ dir }) {
      const files = fs
        .readdirSync(dir, { recursive: true })
        .filter((name) => fs.statSync(path.join(dir, name)).isFile() && !name.endsWith(".txt"))
        .sort();
      const hash = createHash("sha256");
      for (const name of files) hash.update(fs.readFileSync(path.join(dir, name)));
      const script = fs.readFileSync(path.join(import.meta.dirname, "offline.js"), "utf8");
      const edition = { name: hash.digest("hex").slice(0, 12), files };
      fs.writeFileSync(
        path.join(dir, "offline.js"),
        `const edition = ${JSON.stringify(edition)};\n${script}`,
      );
    },
  };
}

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  logLevel: process.argv.includes("preview") ? "info" : "warn",
  resolve: {
    alias: {
      edgewise: `${built}/package/index.js`,
      "edgewise-source": `${built}/package`,
      "edgewise-modules": `${built}/wasm/bin`,
    },
  },
  build: {
    outDir: `${built}/site`,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "LICENSES.txt" },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
  plugins: [offline()],
});

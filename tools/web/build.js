// From the WebAssembly modules to the package and the site, in build/web.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { build } from "vite";

const modules = "build/web/wasm/bin";
/** Those that bindings/js/src/quick.ts has a short way for. */
const quickCalls = ["path", "fov", "sees", "isPassable", "isFloor"];
const packageFolder = "build/web/package";

function compile(outDir, ...options) {
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "bindings/js", "--outDir", outDir];
  execFileSync(process.execPath, [...tsc, ...options], { stdio: "inherit" });
}

function write(file, contents) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, contents);
}

/** Each module describes itself, which takes only the part of the package that loads one. */
async function writeAllClasses() {
  compile("build/web/loader", "--noCheck");
  const { NativeModule } = await import(pathToFileURL("build/web/loader/module.js").href);
  const { writeClasses } = await import("./write_classes.js"); // It imports from there too.
  for (const [name, file, from] of [
    ["edgewise", "bindings/js/src/generated/classes.ts", ".."],
    ["viewer", "apps/web/src/generated/viewer.ts", "edgewise-source"],
    ["editor", "apps/web/src/generated/editor.ts", "edgewise-source"],
  ]) {
    const module = new NativeModule(() => []);
    await module.load(`${modules}/${name}.wasm`);
    write(file, writeClasses(module.describe(), from, name === "edgewise" ? quickCalls : []));
  }
}

function notices() {
  const folder = "build/web/libraries/notices";
  const texts = fs
    .readdirSync(folder)
    .map((name) => `==== ${name} ====\n\n${fs.readFileSync(`${folder}/${name}`)}`);
  return `These libraries are compiled into the WebAssembly.\n\n${texts.join("\n")}`;
}

function buildPackage() {
  fs.rmSync(packageFolder, { recursive: true, force: true });
  compile(packageFolder);
  const [, version] = /project\(edgewise VERSION (\S+)/.exec(
    fs.readFileSync("CMakeLists.txt", "utf8"),
  );
  const { name, ...rest } = JSON.parse(fs.readFileSync("bindings/js/package.json", "utf8"));
  write(`${packageFolder}/package.json`, JSON.stringify({ name, version, ...rest }, null, 2));
  write(`${packageFolder}/NOTICES`, notices());
  fs.copyFileSync(`${modules}/edgewise.wasm`, `${packageFolder}/edgewise.wasm`);
  fs.copyFileSync("bindings/js/README.md", `${packageFolder}/README.md`);
  fs.copyFileSync("docs/javascript.md", `${packageFolder}/MANUAL.md`);
  fs.copyFileSync("LICENSE", `${packageFolder}/LICENSE`);
}

/** So that the site can list them before it has loaded any module. */
async function writeNames() {
  const { init, Dungeon } = await import(pathToFileURL(`${packageFolder}/index.js`).href);
  await init();
  const lines = ["builtIn", "readFormats", "writeFormats"].map(
    (name) => `export const ${name} = ${JSON.stringify(Dungeon[name]())};\n`,
  );
  write("apps/web/src/generated/names.ts", lines.join(""));
}

await writeAllClasses();
buildPackage();
await writeNames();
await build({ configFile: "apps/web/vite.config.js" });
fs.copyFileSync(`${packageFolder}/NOTICES`, "build/web/site/NOTICES.txt");
console.log("The package is in build/web/package, and the site in build/web/site.");

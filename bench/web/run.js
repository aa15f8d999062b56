// ./dev web bench [NAMES]
import { init } from "../../build/web/package/index.js";
import { againstNative, againstPeers } from "./queries.js";
import { editing, firstFetch } from "./site.js";

const benchmarks = { native: againstNative, peers: againstPeers, fetch: firstFetch, editing };

await init();
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)) {
  console.log(name);
  await benchmarks[name]();
}

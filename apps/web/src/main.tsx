import "./shell/shell.css";
import "./viewer/viewer.css";

import { render } from "preact";

import { followAddress } from "./actions";
import { loadFonts } from "./fonts";
import { guardWork } from "./keeping/keeper";
import { App } from "./shell/App";

render(<App />, document.getElementById("app") ?? document.body);
guardWork();
void loadFonts("ink");
addEventListener("popstate", () => void followAddress());

// The rest of the site is fetched only once the first dungeon shows.
void followAddress().then(() => {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("./offline.js").catch(() => {
    // Where it is forbidden the site still works, though only online.
  });
});

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["build", "out", "**/generated"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // Parts of these run in the page.
  { files: ["{tests,bench}/web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["apps/web/offline.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["{apps/web,bindings/js}/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);

import js from "@eslint/js";
import globals from "globals";

// It is run from the project's root.
export default [
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["web/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

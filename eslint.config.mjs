import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools/", "**/.venv/", "**/build/", "**/dist/", "**/node_modules/"] },
  js.configs.recommended,
  {
    files: ["**/crosscheck.mjs", "tools/**/*.{js,mjs,cjs}", "tests/**/*.{js,mjs,cjs}"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["src/fastzip/web/**/*.js"],
    languageOptions: { sourceType: "module", globals: { ...globals.browser, ...globals.worker } },
  },
];

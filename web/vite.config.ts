import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The compiled core as a base64 string, since a page opened from disk cannot fetch. */
function embeddedCore(): Plugin {
  const name = "virtual:taut-wasm";
  const file = process.env.TAUT_WASM ?? here("../build/web/taut-full.wasm");
  return {
    name,
    resolveId: (id) => (id === name ? name : null),
    load: (id) => (id === name ? `export default "${readFileSync(file, "base64")}"` : null),
  };
}

/** The licenses of what the page bundles, which must travel with it. */
function licenses(): Plugin {
  const bundled = [
    "preact",
    "@preact/signals",
    "@fontsource-variable/inter",
    "zod",
    "idb-keyval",
    "yaml",
    "fast-png",
    "fflate",
    "fzstd",
    "iobuffer",
  ];
  const texts = bundled.map((name) => {
    const file = name === "idb-keyval" ? "LICENCE" : "LICENSE";
    return `${name}\n\n${readFileSync(here(`node_modules/${name}/${file}`), "utf8")}`;
  });
  return {
    name: "licenses",
    transformIndexHtml: () => [
      {
        tag: "script",
        attrs: { type: "text/plain", id: "licenses" },
        children: texts.join("\n\n"),
        injectTo: "body",
      },
    ],
  };
}

export default defineConfig({
  root: here("viewer"),
  logLevel: "warn",
  resolve: { alias: { taut: here("library/index.ts") } },
  plugins: [embeddedCore(), licenses(), viteSingleFile()],
  build: {
    target: "es2022",
    emptyOutDir: true,
    modulePreload: false,
    rollupOptions: {
      onwarn(warning, warn) {
        if (warning.code !== "INVALID_ANNOTATION") warn(warning);
      },
    },
  },
});

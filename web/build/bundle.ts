import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { build, type BuildOptions, type Plugin } from "esbuild";

/** Loads `file?gzip` as the file's compressed bytes. */
const gzip: Plugin = {
  name: "gzip",
  setup(bundler) {
    bundler.onResolve({ filter: /\?gzip$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace("?gzip", "")),
      suffix: "?gzip",
    }));
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: gzipSync(readFileSync(path), { level: 9 }),
      loader: "binary",
    }));
  },
};

/** A script or a style sheet with all that it imports, as one text. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    target: ["es2022", "chrome111", "firefox121", "safari16.4"],
    charset: "utf8",
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    plugins: [gzip],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

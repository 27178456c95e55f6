import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

import ts from "typescript";

import { bundle } from "./bundle.ts";
import { notices } from "./notices.ts";

export async function writePackage(folder: string): Promise<void> {
  const cargo = execFileSync("cargo", ["pkgid", "gridway"], { encoding: "utf8" });
  const manifest = {
    name: "gridway",
    version: /[^#@]+$/.exec(cargo.trim())?.[0],
    description: "Reachability, cheapest paths and links on game grids, and Shisen-Sho",
    keywords: ["pathfinding", "grid", "jps", "flow-field", "gamedev", "shisen-sho", "wasm"],
    license: "MIT OR Apache-2.0",
    type: "module",
    sideEffects: false,
    types: "./types/index.d.ts",
    exports: { ".": { types: "./types/index.d.ts", default: "./gridway.js" } },
    engines: { node: ">=26" },
  };
  writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(`${folder}/gridway.js`, await bundle("src/package/index.ts"));
  writeFileSync(`${folder}/NOTICES`, notices());
  writeManual(folder);
  writeTypes(`${folder}/types`);
}

/** The README is one page of the manual, and links to the others. */
function writeManual(folder: string): void {
  cpSync("../docs", `${folder}/docs`, { recursive: true });
  const page = readFileSync("../docs/browser.md", "utf8");
  writeFileSync(`${folder}/README.md`, page.replace(/\]\((?=[\w-]+\.md)/g, "](docs/"));
}

function writeTypes(folder: string): void {
  const { compilerOptions } = JSON.parse(readFileSync("tsconfig.json", "utf8")) as {
    compilerOptions: unknown;
  };
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, ".");
  const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, stripInternal: true };
  const roots = ["src/package/index.ts", "src/imports.d.ts"];
  const place = { types: [], rootDir: "src/package", outDir: folder };
  mkdirSync(folder, { recursive: true });
  const { diagnostics } = ts
    .createProgram(roots, { ...options, ...emit, ...place })
    .emit(undefined, (path, text) => {
      // The handles are no part of the interface, so the glue's types are not shipped.
      const open = text.replace(/^import .*generated.*\n/gm, "").replace(/ Owner<\w+>/g, " Owner");
      writeFileSync(path, open.replaceAll('.ts";', '.js";'));
    });
  if (diagnostics.length > 0) throw new Error("the types have errors: run `npm run lint`");
}

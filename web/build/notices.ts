/** The licences of what others wrote and we ship. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const target = "wasm32-unknown-unknown";

interface Crate {
  name: string;
  version: string;
  source: string | null;
  manifest_path: string;
}

const cargo = (words: string) =>
  execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });

/** The crates that are compiled into the WebAssembly, and their folders. */
function crates(): [name: string, folder: string][] {
  const used = cargo(
    `tree -p gridway-web --target ${target} -e normal,no-proc-macro --prefix none`,
  );
  const json = cargo(`metadata --format-version 1 --filter-platform ${target}`);
  return (JSON.parse(json) as { packages: Crate[] }).packages
    .filter(({ name, version, source }) => source && used.includes(`\n${name} v${version}`))
    .map(({ name, manifest_path }) => [name, dirname(manifest_path)]);
}

/** Each text once, under the names of all that use it. Of a choice, we take the MIT licence. */
export function notices(npmPackages: string[] = []): string {
  const users = new Map<string, Set<string>>();
  const packages = npmPackages.map((name) => [name, `node_modules/${name}`]);
  for (const [name, folder] of [...packages, ...crates()]) {
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const choice = files.some((file) => /mit/i.test(file));
    for (const file of files.filter((file) => !choice || !/apache|zlib|0bsd/i.test(file))) {
      const text = readFileSync(join(folder, file), "utf8").trim();
      users.set(text, (users.get(text) ?? new Set<string>()).add(name));
    }
  }
  return [...users]
    .map(([text, names]) => `== ${[...names].join(", ")} ==\n\n${text}\n`)
    .join("\n");
}

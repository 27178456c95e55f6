/** The licences of what others wrote and we ship. */

import { readdirSync, readFileSync } from "node:fs";

/** Those of these packages, and those of the crates in the WebAssembly, which `xtask` gathers. */
export function notices(npmPackages: string[] = []): string {
  const sections = npmPackages.map((name) => {
    const folder = `node_modules/${name}`;
    const texts = readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
    if (texts.length === 0) throw new Error(`${name} has no licence file to pass on`);
    return `== ${name} ==\n\n${texts.join("\n\n")}\n`;
  });
  return [...sections, readFileSync("generated/NOTICES", "utf8")].join("\n");
}

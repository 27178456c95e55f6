import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

import { bundle } from "./bundle.ts";
import { notices } from "./notices.ts";
import { faceStyles } from "./tiles/faces.ts";

/** The packages of which some part is in the page. */
const borrowed = ["@fontsource-variable/inter", "@fontsource/lxgw-wenkai-tc", "lucide"];

export async function writePage(file: string): Promise<void> {
  const script = await bundle("src/page/main.ts", { minify: true, legalComments: "none" });
  const parts: Record<string, string> = {
    script,
    hash: createHash("sha256").update(script).digest("base64"),
    style: await bundle("src/page/styles/main.css", { minify: true }),
    faces: faceStyles(),
    logo: encodeURIComponent(readFileSync("src/page/styles/logo.svg", "utf8")),
    licences: notices(borrowed).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  };
  const frame = readFileSync("src/page/index.html", "utf8");
  writeFileSync(
    file,
    frame.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name]),
  );
}

/** The second half of `cargo xtask dist web`, which has put the WebAssembly in `generated/`. */

import { writePackage } from "./package.ts";
import { writePage } from "./page.ts";

await writePage("../dist/web/index.html");
await writePackage("../dist/npm");

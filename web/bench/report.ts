export interface Options {
  /** The folder whose `maps/` holds the Moving AI maps. */
  shared: string;
  /** The native command, built for release. */
  command: string;
  wants: (row: string) => boolean;
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function table(title: string, columns: string[]): void {
  console.log(`\n### ${title}\n`);
  row(...columns);
  console.log(`|---|${"--:|".repeat(columns.length - 1)}`);
}

export const figure = (value: number) =>
  value.toLocaleString("en", {
    maximumSignificantDigits: 3,
    maximumFractionDigits: 2,
    roundingPriority: "lessPrecision",
  });

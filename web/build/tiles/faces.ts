import { dragons, flowers, seasons, winds } from "./honours.ts";
import { bamboos, characters, dots } from "./suits.ts";

/** A style rule for each face of the mahjong set, which gives `--art` its picture. */
export function faceStyles(): string {
  const numbered = (stem: string, faces: string[]) =>
    faces.map((face, place) => [`${stem}${place + 1}`, face]);
  const honours = ["east", "south", "west", "north", "red", "green", "white"];
  const faces = [
    ...numbered("dot", dots),
    ...numbered("bam", bamboos),
    ...numbered("char", characters),
    ...[...winds, ...dragons].map((face, place) => [honours[place], face]),
    ...numbered("flower:", flowers),
    ...numbered("season:", seasons),
  ];
  const rule = ([name, face]: string[]) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">${face}</svg>`;
    return `[data-face="${name}"]{--art:url('data:image/svg+xml,${svg.replaceAll("#", "%23")}')}`;
  };
  return faces.map(rule).join("");
}

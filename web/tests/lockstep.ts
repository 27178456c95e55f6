import type * as Gridway from "../src/package/index.ts";

/**
 * Replays the engine's lockstep script, whose head describes it, and returns its hash.
 * It uses nothing from outside itself, so that it can be sent to a browser.
 */
export async function lockstep([address, script]: readonly [string, string]): Promise<number> {
  const { GridMap, init } = (await import(address)) as typeof Gridway;
  await init();
  const rules = ["never", "clear", "one-side", "always"] as const;
  const statuses = ["found", "closest", "unreachable", "start_blocked", "goal_blocked"];
  let map = new GridMap({ width: 1, height: 1 });
  let hash = 2166136261;
  const mix = ({ buffer }: Int32Array | Float64Array) => {
    for (const byte of new Uint8Array(buffer)) hash = Math.imul(hash ^ byte, 16777619) >>> 0;
  };

  for (const line of script.split("\n").filter((line) => /^[a-z]/.test(line))) {
    const [word, ...rest] = line.split(" ");
    const [a, b, c, d, e, within, closest, bendCost] = rest.map(Number);
    if (word === "map") map = new GridMap({ width: a, height: b });
    else if (word === "mover")
      map.addMover({ size: a, diagonals: rules[b], costs: { [c]: d / 100 } });
    else if (word === "set") map.set([a, b], c);
    else if (word === "fill") map.fill([a, b], [c, d], e);
    else if (word === "reach") mix(Int32Array.of(+map.reachable([b, c], [d, e], { mover: a })));
    else if (word === "path") {
      const options = { mover: a, within: within || undefined, closest: closest === 1, bendCost };
      const { status, path } = map.path([b, c], [d, e], options);
      mix(Int32Array.of(statuses.indexOf(status), ...(path?.cells().flat() ?? [])));
      if (path) mix(Float64Array.of(path.cost));
    } else if (word === "flow") {
      const field = map.flowField([d, e], { mover: a });
      for (let at = field.next([b, c]); at; at = field.next(at)) mix(Int32Array.from(at));
      mix(Float64Array.of(field.cost([b, c]) ?? -1));
    } else if (word !== "hash") throw new Error(`not a line of the script: ${line}`);
  }
  return hash;
}

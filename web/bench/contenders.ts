/** Runs in the page: gridway and its peers, each timed on the same pairs. */

import EasyStar from "easystarjs";
import PF from "pathfinding";

import { GridMap, init, type MapFile, type Point, read } from "../src/package/index.ts";

export type Pair = [from: Point, to: Point, cost: number];

/** Sets up, untimed, and returns the timed call. That returns the cells or corners of a path. */
type Contender = (level: MapFile) => {
  reset?(): void;
  path(from: Point, to: Point): readonly (readonly number[])[];
};

const rows = ({ width, height, terrain }: MapFile) =>
  Array.from({ length: height }, (_, y) => [...terrain.subarray(y * width, (y + 1) * width)]);

function pathFinding(finder: PF.Finder): Contender {
  return (level) => {
    const grid = new PF.Grid(rows(level).map((row) => row.map((terrain) => 1 - terrain)));
    const { nodes } = grid as unknown as { nodes: Record<string, unknown>[][] };
    return {
      // Its manual asks for a copy of the grid for every search. This is quicker, and is not timed.
      reset() {
        for (const node of nodes.flat()) {
          if (node.opened) node.opened = node.closed = node.parent = node.h = undefined;
        }
      },
      path: (from, to) => finder.findPath(...from, ...to, grid),
    };
  };
}

const clear = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};

const contenders = {
  gridway(level) {
    const map = new GridMap(level);
    return { path: (from, to) => map.path(from, to).path?.corners ?? [] };
  },
  aStar: pathFinding(new PF.AStarFinder(clear)),
  jumps: pathFinding(PF.JumpPointFinder(clear)),
  easyStar(level) {
    const finder = new EasyStar.js();
    finder.setGrid(rows(level));
    finder.setAcceptableTiles([1]);
    finder.enableDiagonals();
    finder.disableCornerCutting();
    finder.enableSync();
    let found: { x: number; y: number }[] = [];
    return {
      path(from, to) {
        finder.findPath(...from, ...to, (path) => (found = path));
        finder.calculate();
        return found.map(({ x, y }) => [x, y]);
      },
    };
  },
} satisfies Record<string, Contender>;

export type Name = keyof typeof contenders;

/** Microseconds a path in one pass on a new map, and the length of the paths over the shortest. */
async function pass(name: Name, text: string, pairs: Pair[]): Promise<[number, number]> {
  await init();
  const contender: ReturnType<Contender> = contenders[name](read("map", text));
  const groups = contender.reset ? pairs.map((pair) => [pair]) : [pairs];
  let [spent, length] = [0, 0];
  for (const group of groups) {
    contender.reset?.();
    const began = performance.now();
    for (const [from, to] of group) {
      const path = contender.path(from, to);
      for (let leg = 1; leg < path.length; leg++) {
        const [across, down] = [path[leg][0] - path[leg - 1][0], path[leg][1] - path[leg - 1][1]];
        length += Math.sqrt(across * across + down * down);
      }
    }
    spent += performance.now() - began;
  }
  return [(1000 * spent) / pairs.length, length / pairs.reduce((sum, pair) => sum + pair[2], 0)];
}

export type Pass = typeof pass;

Object.assign(globalThis, { pass });

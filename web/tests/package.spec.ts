import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import type * as Gridway from "../src/package/index.ts";
import { lockstep } from "./lockstep.ts";
import { fromRoot, gridway, packageAddress, released } from "./support.ts";

const { BestTimes, contents, Deal, Game, generate, GridMap, read, Solver } = gridway;
const text = (path: string) => readFileSync(fromRoot(path), "utf8");
const inline = `data:text/javascript;base64,${readFileSync(packageAddress, "base64")}`;

test("the examples in the docs run, and their types check, in a new project", () => {
  const cwd = mkdtempSync(join(tmpdir(), "gridway-"));
  const run = (program: string, ...rest: string[]) =>
    execFileSync(program, rest, {
      cwd,
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: "0" },
    });
  try {
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    const tarball = run("npm", "pack", "--silent", fromRoot("dist/npm")).trim();
    run("npm", "install", "--silent", "--offline", "--no-audit", tarball);
    const manual = text("docs/browser.md");
    expect(manual).toContain(tarball);
    const examples = [...manual.matchAll(/```js\n(.*?)```\n\n```text\n(.*?)```/gs)];
    expect(examples.length).toBe(manual.split("```js").length - 1);
    const files = examples.map(([, code, output], index) => {
      writeFileSync(join(cwd, `${index}.ts`), code);
      expect(run("node", "--input-type=module", "--eval", code)).toBe(output);
      return `${index}.ts`;
    });
    const tsc = [fromRoot("web/node_modules/.bin/tsc"), "--noEmit", "--strict"];
    const checked = spawnSync("node", [...tsc, "--module", "nodenext", ...files], {
      cwd,
      encoding: "utf8",
    });
    expect([checked.stdout + checked.stderr, checked.status]).toEqual(["", 0]);
  } finally {
    rmSync(cwd, { recursive: true });
  }
});

test("the lockstep hash is the native one, in Node and in Chromium", async ({ page }) => {
  const script = text("crates/gridway/tests/engine/lockstep.txt");
  const pinned = Number(/^hash (\d+)$/m.exec(script)?.[1]);
  expect(await lockstep([packageAddress.href, script])).toBe(pinned);
  expect(await page.evaluate(lockstep, [inline, script] as const)).toBe(pinned);
});

test("a game id deals the native board, in Chromium", async ({ page }) => {
  const pins = [...released("ids-1.txt").matchAll(/(\S+) (\w+)/g)];
  expect(pins.length).toBeGreaterThan(200);
  const boards = await page.evaluate(
    async ([address, ...ids]) => {
      const { Game, init } = (await import(address)) as typeof Gridway;
      await init();
      return ids.map((id) => Game.deal(id).boardText());
    },
    [inline, ...pins.map(([, id]) => id)],
  );
  const hash = (board: string) =>
    Buffer.from(board).reduce((hash, byte) => (Math.imul(hash, 31) + byte) >>> 0, 0);
  expect(boards.map(hash)).toEqual(pins.map(([, , pin]) => parseInt(pin, 16)));
});

test("a call before init says so", async () => {
  const fresh = (await import(`${packageAddress.href}?fresh`)) as typeof Gridway;
  expect(() => new fresh.GridMap({ width: 1, height: 1 })).toThrow("await init()");
  expect(() => fresh.Game.deal()).toThrow("await init()");
});

test("every question has the answer that the map plainly gives", () => {
  const map = new GridMap(read("map", "..#..\n..3..\n..#.#\n"), "never");
  expect([map.get([2, 1]), map.get([5, 0]), map.openCells()]).toEqual([3, undefined, 12]);
  const { path } = map.path(
    [0, 1],
    [
      [4, 0],
      [3, 1],
    ],
  );
  expect([path?.cost, path?.end, path?.length, path?.bends]).toEqual([5, [3, 1], 3, 0]);
  expect(map.path([0, 1], [4, 1], { avoid: [[2, 1]] }).status).toBe("unreachable");
  expect(map.path([0, 0], [4, 0], { maxBends: 1 }).status).toBe("unreachable");
  expect(map.path([0, 0], [1, 2], { smooth: true }).path?.waypoints).toEqual([
    [0, 0],
    [1, 2],
  ]);
  expect([map.reach([0, 0], [2, 0]), map.reach([0, 0], [2, 0], { within: 1 })]).toEqual([
    "goal_blocked",
    "found",
  ]);
  expect(map.link([2, 0], [2, 2])).toMatchObject({ bends: 0, length: 2 });
  expect(map.link([0, 0], [4, 2], { maxBends: 1 })).toBeUndefined();
  expect([map.lineOfSight([0, 1], [4, 1]), map.lineOfSight([0, 0], [4, 0])]).toEqual([true, false]);

  const range = map.range([0, 0], 1);
  expect(range?.cells()).toEqual([
    [0, 0, 0],
    [1, 0, 1],
    [0, 1, 1],
  ]);
  expect([range?.cost([1, 0]), range?.pathTo([0, 1])?.cost, range?.pathTo([1, 1])]).toEqual([
    1,
    1,
    undefined,
  ]);
  expect(map.range([2, 0], 9)).toBeUndefined();

  expect([map.cost([0, 1], [3, 1]), map.flowField([2, 0], { within: 1 }).cost([0, 0])]).toEqual([
    5, 1,
  ]);
  const off = [-1, 0] as const;
  expect([
    map.contains(off),
    map.canStand(off),
    map.reachable(off, [0, 0]),
    map.lineOfSight(off, [0, 0]),
  ]).not.toContain(true);
  expect([map.region(off), range?.cost(off), map.flowField([0, 0]).next(off)]).toEqual(
    Array(3).fill(undefined),
  );

  const mover = map.addMover({ costs: { 3: 0 } });
  expect([map.regionCount({ mover }), map.regionSize([4, 0], { mover })]).toEqual([2, 5]);
  map.replaceMover(mover, { size: 2 });
  expect([map.canStand([0, 0], { mover }), map.canStand([1, 0], { mover })]).toEqual([true, false]);

  const [field, search] = [map.flowField([4, 1]), map.begin([0, 1], [4, 1])];
  expect([field.advance(1), field.cost([0, 1])]).toEqual([false, 6]);
  map.setMany([[2, 1, 0]]);
  expect([field.cost([0, 1]), map.firstBlocked(path?.cells() ?? [])]).toEqual([undefined, 2]);
  expect(map.region([0, 0])).not.toBe(map.region([4, 0]));
  expect(() => search.resume(9)).toThrow("edited");
});

test("slices and an index give the plain answer, also once the memory has grown", () => {
  const level = generate("caves", 200, 200, 1);
  const map = new GridMap(level);
  const whole = map.path(level.start, level.goal);
  new GridMap({ width: 4096, height: 4096 }).free();
  const search = map.begin(level.start, level.goal);
  let [slices, answer] = [1, search.resume(5)];
  for (; !answer; slices++) answer = search.resume(5);
  expect(slices).toBeGreaterThan(1);
  expect(answer).toEqual(whole);

  const bytes = map.prepare().saveIndex();
  const prepared = map.loadIndex(bytes);
  expect(prepared.indexKind).toBe("labels");
  expect(prepared.cost(level.start, level.goal)).toBeCloseTo(whole.path?.cost ?? NaN, 6);
  const mover = prepared.addMover({ diagonals: "never" });
  expect(prepared.flowField(level.goal, { mover }).cost(level.start)).toBe(
    prepared.path(level.start, level.goal, { mover }).path?.length,
  );
  map.set(level.goal, 0);
  expect(prepared.path(level.start, level.goal).path?.end).toEqual(level.goal);
  expect(() => map.loadIndex(bytes)).toThrow("index");
  expect(() => map.loadIndex(bytes.with(8, 2))).toThrow(gridway.NewerError);
  expect(map.prepare({ steps: 0 }).indexKind).toBe("empty");
});

test("a bad argument throws, names the cause and changes nothing", () => {
  const map = new GridMap({ width: 4, height: 4, terrain: (x) => x + 1 });
  const before = map.terrain();
  const cases: [() => unknown, string][] = [
    [map.set.bind(map, [0.5, 0], 0), "whole numbers"],
    [map.set.bind(map, [2 ** 32, 0], 0), "whole numbers"],
    [map.set.bind(map, [4, 0], 0), "off the 4x4 map"],
    [map.set.bind(map, [0, 0], 256), "from 0 to 255"],
    [
      map.setMany.bind(map, [
        [0, 0, 0],
        [9, 9, 0],
      ]),
      "9,9",
    ],
    [() => map.path({ x: 0, y: 0 } as never, [1, 1]), "[x, y]"],
    [() => map.path([0, 0], []), "no goals"],
    [() => map.path([0, 0], [1, 1], { max_bends: 1 } as never), "maxBends"],
    [() => map.path([0, 0], [1, 1], { within: -1 }), "within"],
    [() => map.reachable([0, 0], [1, 1], { mover: 3 }), "no mover 3"],
    [() => map.addMover({ costs: { 2: 0.001 } }), "cannot cost"],
    [() => new GridMap({ width: 1e6, height: 1e6 }), "from 1 to 16384"],
    [() => new GridMap({ width: 2, height: 1, terrain: [1] }), "2 cells"],
    [() => new GridMap({ width: 2, height: 1, terrain: [1, 300] }), "1,0 is 300"],
    [() => new GridMap({ width: 1, height: 1 }, "some" as never), "one-side"],
    [() => read("level.txt", "...\n..\n"), "level.txt:2"],
    [() => Game.deal({ width: 3, height: 3 }), "pairs"],
    [() => Game.deal({ gravity: "down" } as never), "unknown field `gravity`"],
    [() => Game.load("nonsense"), "damaged"],
    [() => Game.load(null as never), "a saved game is a string, not null"],
    [() => BestTimes.load({} as never), "is a string, not object"],
    [() => Game.deal(42 as never), "an id is a string, not number"],
    [() => Game.deal("18x8-1-v2"), "newer release"],
    [() => Game.deal({ ...Deal.parse("6x4-1"), difficulty: "hard" }), '"difficulty" is not as'],
    [() => Game.deal({ id: "6x4-1", rules: { outside: false } }), '"outside" is not as'],
    [() => new Game({ width: 4, height: 4 } as never), "is a string"],
    [() => new GridMap({ width: 1, height: 1 }, { diagonals: "never" } as never), "is a string"],
    [() => map.addMover({ diagonals: {} as never }), "is a string"],
    [() => generate({} as never, 9, 9, 1), "is a string"],
    [() => read("..\n.#", undefined as never), "is a string, not undefined"],
  ];
  for (const [call, words] of cases) expect(call).toThrow(words);
  expect(map.terrain()).toEqual(before);
  expect(map.path([0, 0], [3, 0]).path?.cost).toBe(9);
  map.free();
  map.free();
  expect(() => map.openCells()).toThrow("after free()");
});

test("what a later release stored is told from what is damaged", () => {
  const [game, times] = [Game.deal("4x2-1").save(), new BestTimes().save()];
  for (const call of [
    () => Game.load(game.replace("game 1", "game 2")),
    () => BestTimes.load(times.replace("times 1", "times 2")),
    () => Game.deal("4x2-1-v2"),
    () => Deal.parse("4x2-1-v2"),
  ]) {
    expect(call).toThrow(gridway.NewerError);
  }
  expect(() => Game.load(game.slice(0, -9))).toThrow(expect.objectContaining({ name: "Error" }));
});

test("`using` frees at the end of its block", () => {
  const map = new GridMap({ width: 3, height: 3 });
  {
    using held = map;
    expect(held.openCells()).toBe(9);
  }
  expect(() => map.openCells()).toThrow("after free()");
});

test("the links in the package's README lead to files in the package", () => {
  const links = [...text("dist/npm/README.md").matchAll(/\]\(([^)#]+)/g)].map(([, path]) => path);
  expect(links).not.toEqual([]);
  expect(links.filter((path) => !existsSync(fromRoot(`dist/npm/${path}`)))).toEqual([]);
});

test("a file that leaves a choice lists what there is to choose", () => {
  const [map, files] = [text("maps/keep.tmx"), { "keep.tsx": text("maps/keep.tsx") }];
  expect(() => read("keep.tmx", map, { files })).toThrow(gridway.UndecidedError);
  expect(contents("keep.tmx", map, { files }).layers.map(({ name }) => name)).toContain("Walls");
  const { terrain } = read("keep.tmx", map, { files, properties: ["solid"], costProperty: "cost" });
  expect(terrain).toEqual(read("keep.csv", text("maps/keep.csv"), { costs: true }).terrain);
});

test("boards of one's own, the solver and best times", () => {
  expect(new Solver("AB\nBA").run(Infinity).status).toBe("unsolvable");
  const game = new Game("A#A\n.BB", { outside: false });
  expect(game.board()).toEqual([
    ["A", "#", "A"],
    [null, "B", "B"],
  ]);
  expect(
    game.play([
      [0, 0],
      [2, 0],
    ]),
  ).toMatchObject({ kind: "refused", reason: "no_link" });
  expect(game.moves()).toEqual([
    [
      [1, 1],
      [2, 1],
    ],
  ]);
  expect(Game.dealOn({ seed: 1 }, "xx#xx").board()[0][2]).toBe("#");

  expect(new Game(game.board()).boardText()).toBe(game.boardText());
  expect(new Solver([["ab"], ["ab"]]).run(Infinity)).toHaveProperty("moves.length", 1);
  expect(Game.deal(Deal.parse("6x4-1")).state().id).toBe("6x4-1");

  const [dealt, times] = [Game.deal("4x2-1"), new BestTimes()];
  const verdict = new Solver(dealt.boardText()).run(Infinity);
  dealt.tick(1500);
  for (const move of verdict.status === "solved" ? verdict.moves : []) dealt.play(move);
  expect(times.record(dealt)).toBe(true);
  expect(BestTimes.load(times.save()).get("4x2-9")).toBe(1500);
  expect([times.get("6x2-1"), dealt.hint(), dealt.redo(), dealt.state().selected]).toEqual(
    Array(4).fill(undefined),
  );
  expect(Deal.parse("4X2-1-faces3-middle-row")).toMatchObject({
    id: "4x2-1-middle-row-faces3",
    faces: 3,
  });
});

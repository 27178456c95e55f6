using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using static Gridway.Tests.Program;

namespace Gridway.Tests
{
    internal static class MisuseTests
    {
        public static void UseAfterDisposeThrows()
        {
            var (map, searcher, game) = (new Map(4, 4), new Searcher(), new Game(new Deal(4, 2, 0)));
            using var field = new FlowField(map, new Point[1]);
            using var other = new Searcher();
            foreach (NativeObject each in new NativeObject[] { map, map, searcher, game })
            {
                each.Dispose();
            }
            using var successor = new Map(4, 4);
            Throws<ObjectDisposedException>(() => map.Reachable((0, 0), (1, 1)), "map");
            Throws<ObjectDisposedException>(() => map.Set((0, 0), 0), "map");
            Throws<ObjectDisposedException>(() => other.Path(map, (0, 0), (1, 1)), "map");
            Throws<ObjectDisposedException>(() => field.Next((0, 0)), "map");
            Throws<ObjectDisposedException>(() => searcher.Link(successor, (0, 0), (1, 1)), "searcher");
            Throws<ObjectDisposedException>(() => game.Hint(), "game");
            Throws<ObjectDisposedException>(() => game.Board.Moves(), "game");
            Expect(successor.OpenCells == 16);
        }

        public static void BadArgumentsThrow()
        {
            using var map = new Map(4, 4);
            using var searcher = new Searcher();
            using var field = new FlowField(map, new Point[1]);
            Throws<ArgumentNullException>(() => searcher.Path(null, (0, 0), (1, 1)));
            Throws<ArgumentNullException>(() => map.AddMover(null));
            Throws<ArgumentNullException>(() => Map.Read("a", null));
            Throws<ArgumentNullException>(() => _ = new Solver(null));
            Throws<ArgumentException>(() => Board.Parse(null), "null");
            Throws<ArgumentException>(() => Board.Parse("AA\0B"), "U+0000");
            Throws<ArgumentOutOfRangeException>(() => searcher.Path(map, (0, 0), (4, 0)), "4,0 is off the 4x4 map");
            Throws<ArgumentOutOfRangeException>(() => _ = new Map(-1, 4), "width");
            Throws<ArgumentOutOfRangeException>(() => Request.To((0, 0), (1, 1)).Within(-1));
            Throws<ArgumentOutOfRangeException>(() => field.Advance(-1));
            Throws<ArgumentException>(() => _ = new Map(4, 4, (Diagonals)9), "diagonals");
            Throws<ArgumentException>(() => _ = new Map(4, 4, ReadOnlySpan<byte>.Empty), "16 cells");
            Throws<ArgumentException>(() => map.RegionCount((MoverId)(-1)), "no mover");
            Throws<ArgumentException>(() => searcher.Search(map, Request.ToAny((0, 0), Array.Empty<Point>())), "no goals");
            Throws<ArgumentException>(() => map.CopyTerrainTo(new byte[15]), "needs 16");
            Throws<ArgumentException>(() => field.Read(new Point[1], default), "needs 1");
            Throws<ArgumentException>(() => map.ReachableMany((0, 0), new Point[2], new bool[1]), "needs 2");
            Throws<ArgumentException>(() => searcher.SearchAll(map, new Request[2], new Answer[1]), "needs 2");
            Throws<GridwayException>(() => Game.Load("hello"), "damaged");
        }

        public static void LimitsHoldAndNegativeNumbersAreRefused()
        {
            using var longest = new Map(16384, 1, _ => Terrains.Open);
            using var searcher = new Searcher();
            using var board = Board.Deal(new Deal(100, 1, ulong.MaxValue));
            Expect(searcher.Search(longest, Request.To((0, 0), (16383, 0)).MaxBends(int.MaxValue)).Cells.Count == 16384);
            Expect(searcher.Link(longest, (0, 0), (16383, 0), new LinkRules { MaxBends = int.MaxValue }).Length == 16383);
            Expect(Deal.Parse("4x2-0-bends4294967295").Id == "4x2-0-bends4294967295");
            foreach (int side in new[] { 0, 16385, int.MaxValue })
            {
                Throws<ArgumentException>(() => _ = new Map(side, side), "16384");
                Throws<ArgumentException>(() => _ = new Map(side, side, _ => throw new TimeoutException()), "16384");
            }
            Throws<ArgumentException>(() => Board.Deal(new Deal(101, 2, 0)), "100");
            Throws<ArgumentException>(() => longest.AddMover(new Mover { Size = 65 }), "64");
            foreach (System.Action negative in new System.Action[]
            {
                () => _ = new Map(-4, -4, _ => Terrains.Open),
                () => Map.Generate(MapKind.Maze, 9, -9, 0),
                () => longest.AddMover(new Mover { Size = -1 }),
                () => longest.Prepare(new IndexBudget { Bytes = -1 }),
                () => _ = new FlowField(longest, new Point[1], new FlowOptions { Within = -1 }),
                () => _ = new LinkRules { MaxBends = -1 },
                () => _ = new Rules { MaxBends = -1 },
                () => searcher.Resume(longest, long.MinValue),
                () => Board.Deal(new Deal(4, 2, 0) { Faces = -1 }),
                () => _ = new Solver(board, memory: -1),
            })
            {
                Throws<ArgumentOutOfRangeException>(negative, "negative");
            }
        }

        public static void AListThatIsUsedAgainThrowsAndNeverShowsAnother()
        {
            using var map = new Map(9, 9);
            using var searcher = new Searcher();
            Answer first = searcher.Path(map, (0, 0), (3, 0));
            Borrowed<Point> cells = first.Cells;
            Point[] copy = cells.ToArray();
            Expect(searcher.Path(map, (0, 0), (0, 8)).Cells.Count == 9 && first.Cost == 3 && copy[3] == (3, 0));
            Throws<InvalidOperationException>(() => _ = cells[1], "copy what you keep");
            Throws<InvalidOperationException>(() => map.FirstBlocked(cells), "copy what you keep");
            Throws<InvalidOperationException>(() => _ = first.Cells, "copy what you keep");
            Throws<InvalidOperationException>(() => _ = first.Waypoints, "copy what you keep");

            using var game = new Game(new Deal(6, 4, 1));
            Throws<InvalidOperationException>(() => _ = game.Board.Moves().Sum(_ => game.Board.Moves().Count));
            GameEvent hint = game.Hint();
            game.Deselect();
            Throws<InvalidOperationException>(() => hint.LinkCorners.ToArray());
        }

        public static void WhatIsNotDisposedIsFreedByTheCollector()
        {
            int before = LiveAfterCollecting();
            // On a thread that then ends, as Mono takes whatever is on a stack for a reference.
            var litterer = new Thread(Litter);
            litterer.Start();
            litterer.Join();
            Expect(LiveAfterCollecting() < before + 10);
        }

        public static void ThreadsSearchWhileTheMapIsEditedAndDisposed()
        {
            var map = new Map(32, 32, Diagonals.Never);
            map.Fill((16, 1), (16, 31), Terrains.Wall);
            int searches = 0;
            void Search()
            {
                using var searcher = new Searcher();
                while (searcher.Path(map, (0, 0), (31, 0)).Cost is 31 or 49)
                {
                    Interlocked.Increment(ref searches);
                }
            }
            Task[] threads = Enumerable.Range(0, 3).Select(_ => Task.Run(() => Throws<ObjectDisposedException>(Search))).ToArray();
            for (int door = 0; Volatile.Read(ref searches) < 3000 && !threads.Any(thread => thread.IsCompleted); door = 9 - door)
            {
                map.SetMany(new[] { new Edit((16, 9 - door), Terrains.Wall), new Edit((16, door), Terrains.Open) });
            }
            map.Dispose();
            Task.WaitAll(threads);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void Litter()
        {
            for (int each = 0; each < 100; each++)
            {
                _ = new FlowField(new Map(4, 4), new Point[1]);
                _ = new Game(new Deal(4, 2, 0));
            }
        }

        private static int LiveAfterCollecting()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            return NativeObject.LiveCount;
        }
    }
}

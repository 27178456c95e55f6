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
            Throws<ObjectDisposedException>(() => field.At((0, 0)), "map");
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
            Throws<ArgumentOutOfRangeException>(() => map.Reachable((0, 0), (4, 0)), "4,0 is off the 4x4 map");
            Throws<ArgumentOutOfRangeException>(() => _ = new Map(-1, 4), "width");
            Throws<ArgumentOutOfRangeException>(() => Request.To((0, 0), (1, 1)).Within(-1));
            Throws<ArgumentOutOfRangeException>(() => field.Advance(-1));
            Throws<ArgumentException>(() => _ = new Map(4, 4, (Diagonals)9), "diagonals");
            Throws<ArgumentException>(() => _ = new Map(4, 4, ReadOnlySpan<byte>.Empty), "16 cells");
            Throws<ArgumentException>(() => map.RegionCount((MoverId)(-1)), "no mover");
            Throws<ArgumentException>(() => searcher.Search(map, Request.ToAny((0, 0), default)), "no goals");
            Throws<ArgumentException>(() => searcher.Search(map, default(Request).Form((Form)3)), "form");
            Throws<GridwayException>(() => map.CopyTo(new byte[15]), "needs 16");
            Throws<GridwayException>(() => map.CopyTo(default), "needs 16");
            Throws<GridwayException>(() => field.Read(new Point[1], default), "needs 1");
            Throws<GridwayException>(() => Game.Load("hello"), "damaged");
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

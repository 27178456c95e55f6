using System;
using System.Collections.Generic;
using static Gridway.Tests.Program;

namespace Gridway.Tests
{
    internal static class GarbageTests
    {
        /// <summary>The managed bytes that work allocates, once it has been done before.</summary>
        internal static long WarmBytes(System.Action work)
        {
            work();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int again = 0; again < 100; again++)
            {
                work();
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        public static void TheCountSeesTheSmallestObject() => Expect(WarmBytes(() => GC.KeepAlive(new object())) >= 100);

        public static void WarmQueriesAndEditsAllocateNothing()
        {
            using var map = Map.Generate(MapKind.Caves, 128, 128, 3);
            using var searcher = new Searcher();
            (Point from, Point to) = (map.Start.Value, map.Goal.Value);
            Point[] goals = { to, (5, 5) }, others = { (64, 64) };
            Request[] batch = { Request.To(from, to), Request.ToAny(from, new List<Point>(goals)) };
            var (answers, kept) = (new Answer[batch.Length], new List<Point>());
            var flows = new Flow[goals.Length];
            using var field = new FlowField(map, goals);
            MoverId mover = map.AddMover(new Mover { Diagonals = Diagonals.Never });
            Expect(WarmBytes(() =>
            {
                map.Set((1, 1), Terrains.Open);
                map.SetMany(stackalloc[] { new Edit((1, 1), Terrains.Wall) });
                Expect(map.Reachable(from, to) && map.Reach(Request.ToAny(from, goals)) == Status.Found);
                Expect(map.RegionSize(from) > 0 && map.LineOfSight(from, from) && map[from.X, from.Y] > 0);
                Answer path = searcher.Path(map, from, to);
                Expect(map.FirstBlocked(path.Cells) == null && path.Cells.Count > 64);
                foreach (Point at in path.Cells)
                {
                    Expect(map.Contains(at));
                }
                Expect(searcher.Search(map, Request.ToAny(from, goals).Mover(mover).Avoid(others).Within(1).Closest().Smooth()).Waypoints.Count > 0);
                Expect(searcher.Link(map, from, to, new LinkRules { MaxBends = 100 }).HasCells && !searcher.WouldBlock(map, Request.To(from, from), others));
                path = searcher.Search(map, Request.Range(from, 9));
                Expect(path.Cells.Count == path.Costs.Count && path.PathTo(from).Corners.Count == 1);
                searcher.SearchAll(map, batch, answers);
                answers[1].Cells.CopyTo(kept);
                searcher.Begin(map, Request.To(from, to));
                Expect(searcher.Resume(map, 1_000_000).HasCells && field.Cost(from) > 0);
                field.Read(goals, flows);
            }) == 0);
        }

        public static void AWarmGameAllocatesNothing()
        {
            using var game = new Game(new Deal(18, 8, 1) { Rules = new Rules { Gravity = Gravity.Down } });
            Expect(WarmBytes(() =>
            {
                game.Tick(0.016);
                game.Think(1000);
                Move hint = game.Hint().Tiles;
                Expect(game.Moves().Count > 0 && game.Board.Matching(hint.First).Count > 0);
                game.Select(hint.First);
                Expect(game.Select(hint.Second).LinkCells.Count >= 2 && game.Outlook == Outlook.Winnable);
                Expect(game.Undo().Outcome == Outcome.Restored && game.Board.Cell(hint.First) >= 0);
            }) == 0);
        }
    }
}

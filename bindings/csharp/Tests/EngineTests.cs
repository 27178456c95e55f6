using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using static Gridway.Tests.Program;

namespace Gridway.Tests
{
    internal static class EngineTests
    {
        internal static Map Small() =>
            Map.Read("small.txt", Encoding.UTF8.GetBytes("S.#..\n..#.G\n.3...\n"), diagonals: Diagonals.Never);

        private static byte[] Cells(Map map)
        {
            var cells = new byte[map.Width * map.Height];
            map.CopyTerrainTo(cells);
            return cells;
        }

        public static void AMapDescribesItself()
        {
            using Map map = Small();
            Expect(map.Width == 5 && map.Height == 3 && map.OpenCells == 13 && map.Diagonals == Diagonals.Never);
            Expect(map[1, 2] == 3 && map.Start == (0, 0) && map.Goal == (4, 1) && map.Origin == (0, 0));
            Expect(map.Contains((4, 2)) && !map.Contains((5, 0)) && !map.Contains((0, -1)));
            Expect(map.LineOfSight((0, 2), (4, 2)) && !map.LineOfSight((0, 0), (4, 0)));
            using var copy = new Map(5, 3, Cells(map));
            using var asked = new Map(5, 3, at => map.Get(at).Value);
            Expect(Cells(asked).SequenceEqual(Cells(map)) && map.Get((5, 0)) == null && !map.Reachable((0, 0), (-1, 0)));
            Expect(copy.Start == null && Cells(copy).SequenceEqual(Cells(map)));
            using var maze = Map.Generate(MapKind.Maze, 21, 11, 7);
            Expect(maze.Reachable(maze.Start.Value, maze.Goal.Value) && maze.OpenCells < 21 * 11);
        }

        public static void EditsChangeWhatIsInReach()
        {
            using Map map = Small();
            using Map before = map.Clone();
            map[2, 2] = Terrains.Wall;
            Expect(!map.Reachable((0, 0), (4, 1)) && before.Reachable((0, 0), (4, 1)));
            Expect(map.RegionCount() == 2 && map.RegionSize((0, 0)) == 6 && !map.CanStand((2, 2)));
            Expect(map.Region((0, 0)) == map.Region((1, 2)) && map.Region((0, 0)) != map.Region((4, 0)) && map.Region((2, 2)) == null);
            Expect(map.Reach(Request.To((0, 0), (2, 0))) == Status.GoalBlocked);
            Expect(map.FirstBlocked(new Point[] { (1, 2), (2, 2) }) == 1 && map.FirstBlocked(default) == null);
            var joined = new bool[2];
            map.ReachableMany((0, 0), new Point[] { (4, 1), (1, 1) }, joined);
            Expect(!joined[0] && joined[1]);
            map.SetMany(new[] { new Edit((2, 0), 7), new Edit((2, 1), 9) });
            Expect(map[2, 0] == 7 && map[2, 1] == 9 && map.RegionCount() == 1);
        }

        public static void MoversHaveTheirOwnView()
        {
            using Map map = Small();
            using var searcher = new Searcher();
            MoverId ghost = map.AddMover(new Mover { Costs = { [Terrains.Wall] = 0.5, [3] = 0 } });
            Expect(searcher.Search(map, Request.To((0, 0), (4, 0)).Mover(ghost)).Cost == 3.5 && !map.CanStand((1, 2), ghost));
            map.ReplaceMover(ghost, new Mover { Size = 2 });
            Expect(map.CanStand((0, 0), ghost) && !map.CanStand((1, 0), ghost));
        }

        public static void EditorFilesAreReadFromDiskAndFromMemory()
        {
            static string Path(string name) => $"{Repository}/maps/{name}";
            var tiled = new ReadOptions { Properties = { "solid" }, CostProperty = "cost" };
            tiled.Files["keep.tsx"] = File.ReadAllBytes(Path("keep.tsx"));
            using var fromDisk = Map.Open(Path("keep.tmx"), tiled);
            using var fromMemory = Map.Read("keep.tmx", File.ReadAllBytes(Path("keep.tmx")), tiled);
            using var ldtk = Map.Open(Path("keep.ldtk"), new ReadOptions { Walls = { "stone" }, Costs = true });
            Expect(Cells(fromDisk).SequenceEqual(Cells(fromMemory)) && Cells(fromDisk).SequenceEqual(Cells(ldtk)));
            Expect(Throws<GridwayException>(() => Map.Open(Path("keep.tmx")), "solid").Error == Error.Undecided);
            Throws<GridwayException>(() => Map.Open(Path("keep.tmx"), new ReadOptions { Layers = { "벽" } }), "벽");
            Throws<GridwayException>(() => Map.Open(Path("keep.ldtk"), new ReadOptions { Level = "cellar" }), "cellar");
        }

        public static void AFileListsWhatOptionsCanName()
        {
            string tiled = $"{Repository}/maps/keep.tmx";
            Contents keep = Contents.Open(tiled), project = Contents.Open($"{Repository}/maps/keep.ldtk");
            Expect(string.Join(" ", keep.Layers.Concat(keep.Properties)) == "Ground Walls Doors cost solid" && keep.Unread.Count == 0);
            Expect(project.Levels.Single().Name == "Keep" && project.Values[0].About.Contains("stone"));
            Expect(Contents.Read("keep.tmx", File.ReadAllBytes(tiled)).Unread.Single().Contains("keep.tsx"));
        }

        public static void ABatchGivesTheAnswersOfOneThread()
        {
            using var map = Map.Generate(MapKind.Caves, 64, 64, 2);
            using Searcher searcher = new(), alone = new();
            var random = new System.Random(1);
            Point Any() => (random.Next(64), random.Next(64));
            List<Point> Some() => Enumerable.Range(0, random.Next(1, 9)).Select(_ => Any()).ToList();
            Request[] requests = Enumerable.Range(0, 300).Select(index => (index % 3) switch
            {
                0 => Request.To(Any(), Any()).Closest().Smooth(),
                1 => Request.ToAny(Any(), Some()).Avoid(Some().ToArray()),
                _ => Request.Range(Any(), 5).Avoid(Some()),
            }).ToArray();
            var answers = new Answer[requests.Length];
            searcher.SearchAll(map, requests, answers);
            foreach ((Request request, Answer answer) in requests.Zip(answers, (request, answer) => (request, answer)))
            {
                Answer expected = alone.Search(map, request);
                Expect(answer.Status == expected.Status && answer.Cost == expected.Cost && answer.Cells.SequenceEqual(expected.Cells));
                Expect(answer.Waypoints.SequenceEqual(expected.Waypoints) && answer.Costs.SequenceEqual(expected.Costs));
            }
            Expect(answers.Count(answer => answer.HasCells) > 100);
        }

        public static void EachOptionOfARequestCounts()
        {
            using Map map = Small();
            using var searcher = new Searcher();
            var across = Request.To((0, 2), (4, 2));
            Expect(searcher.Search(map, across).Cells.Are((0, 2), (1, 2), (2, 2), (3, 2), (4, 2)));
            Expect(searcher.Search(map, across).Corners.Are((0, 2), (4, 2)));
            Expect(searcher.Search(map, across.Within(1)).Cost == 5 && searcher.Search(map, across.StartingAt((3, 2))).Length == 1);
            Answer near = searcher.Search(map, across.Avoid(new Point[] { (2, 2) }).Closest());
            Expect(near.Status == Status.Closest && near.End == (1, 2));
            Expect(!searcher.Search(map, Request.To((0, 0), (1, 1)).MaxBends(0)).HasCells);
            Expect(searcher.Search(map, Request.To((0, 0), (1, 1)).BendCost(7)).Cost == 9);
            Expect(searcher.Search(map, Request.ToAny((0, 0), new Point[] { (4, 0), (0, 2) })).End == (0, 2));
            Expect(searcher.WouldBlock(map, across, new Point[] { (2, 2) }) && !searcher.WouldBlock(map, across, default));
            using var field = new Map(9, 9);
            Expect(searcher.Search(field, Request.To((0, 0), (8, 3)).Smooth()).Waypoints.Are((0, 0), (8, 3)));
        }

        public static void ALongPathGrowsTheBuffer()
        {
            using var map = new Map(5000, 1);
            using var searcher = new Searcher();
            Expect(searcher.Path(map, (0, 0), (4999, 0)).Cells.Select(at => at.X).SequenceEqual(Enumerable.Range(0, 5000)));
            Expect(default(Answer).Cells.Count == 0);
        }

        public static void LinksMayLeaveTheMap()
        {
            using Map map = Small();
            using var searcher = new Searcher();
            Answer link = searcher.Link(map, (1, 0), (3, 0), new LinkRules { Outside = true });
            Expect(link.Bends == 2 && link.Length == 4 && link.Cells[2] == (2, -1) && link.Corners.Are((1, 0), (1, -1), (3, -1), (3, 0)));
            Expect(searcher.Link(map, (1, 0), (3, 0), new LinkRules { MaxBends = 1 }).Status == Status.Unreachable);
        }

        public static void ARangeKnowsItsCostsAndPaths()
        {
            using Map map = Small();
            using var searcher = new Searcher();
            Answer range = searcher.Search(map, Request.Range((0, 0), 1));
            map[0, 1] = Terrains.Wall;
            Expect(range.Cells.Are((0, 0), (1, 0), (0, 1)) && string.Join(" ", range.Costs) == "0 1 1" && range.Corners.Count == 0);
            Expect(range.Cells.All(at => range.PathTo(at).Cells[^1] == at) && !range.PathTo((1, 1)).HasCells);
        }

        public static void ASearchInSlicesNoticesAnEdit()
        {
            using Map map = Small();
            using var searcher = new Searcher();
            searcher.Begin(map, Request.To((0, 0), (4, 0)));
            Expect(searcher.Resume(map, 0).Status == Status.Pending && searcher.Resume(map, 1000).Cells.Count == 9);
            map.Fill((2, 0), (2, 2), Terrains.Wall);
            Expect(Throws<GridwayException>(() => searcher.Resume(map, 1)).Error == Error.MapChanged);
        }

        public static void APreparedMapGivesTheSameCostsAndRefusesEdits()
        {
            using var map = Map.Generate(MapKind.Rooms, 48, 48, 1);
            using var searcher = new Searcher();
            (Point start, Point goal) = (map.Start.Value, map.Goal.Value);
            double done = 0, cost = searcher.Cost(map, start, goal).Value;
            using Map level = map.Prepare(progress: share => done = share);
            using Map loaded = map.LoadIndex(level.SaveIndex());
            using Map starved = map.Prepare(new IndexBudget { Steps = 1 });
            Expect(done == 1 && level.IndexKind == IndexKind.Labels && level.IndexBytes > 0 && starved.IndexKind == IndexKind.Empty);
            Expect(GarbageTests.WarmBytes(() => Expect(searcher.Path(level, start, goal).Cost == cost && searcher.Cost(loaded, start, goal) == cost)) == 0);
            // Labels need no search, so a slice of no steps is enough.
            Request request = Request.To(start, goal);
            searcher.Begin(map, request);
            Expect(searcher.Resume(map, 0).Status == Status.Pending);
            searcher.Begin(level, request);
            Expect(searcher.Resume(level, 0).Cost == cost);
            Expect(Throws<GridwayException>(() => level.Set(start, Terrains.Wall)).Error == Error.Prepared);
            Throws<System.TimeoutException>(() => map.Prepare(progress: _ => throw new System.TimeoutException()));
            map.Set(start, Terrains.Wall);
            Throws<GridwayException>(() => map.LoadIndex(level.SaveIndex()), "another map");
        }

        public static void AFlowFieldFollowsEdits()
        {
            using Map map = Small();
            using var field = new FlowField(map, new Point[] { (4, 2) });
            Expect(!field.Advance(1) && field.Next((0, 2)) == (1, 2) && field.Next((4, 2)) == null);
            using var touching = new FlowField(map, new Point[] { (4, 2) }, new FlowOptions { Within = 1 });
            Expect(field.Cost((0, 2)) == 6 && touching.Cost((0, 2)) == 5 && field.Cost((2, 0)) == null);
            map[2, 2] = Terrains.Wall;
            var flows = new Flow[2];
            field.Read(new Point[] { (0, 2), (3, 2) }, flows);
            Expect(double.IsInfinity(flows[0].Cost) && flows[0].Next == (0, 2) && flows[1].Cost == 1);
        }
    }
}

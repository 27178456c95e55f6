using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Gridway.Samples;
using UnityEngine;
using UnityEngine.Tilemaps;
using static Gridway.Tests.Program;

namespace Gridway.Tests
{
    /// <summary>The helpers and the samples, on the stand-ins of UnityEngine.cs.</summary>
    internal static class UnityTests
    {
        private static readonly TileBase Tile = new();

        // The cells from -3,-2 to 1,0 are floor, with a wall that leaves the bottom row open:
        //    0   . . # . .
        //   -1   . . # . .
        //   -2   . . . . .
        private static (Tilemap Floor, Tilemap Walls) Scene()
        {
            var (floor, walls) = (new Tilemap(), new Tilemap());
            for (int index = 0; index < 15; index++)
            {
                floor.SetTile(new Vector3Int(-3 + (index % 5), -2 + (index / 5), 0), Tile);
            }
            walls.SetTile(new Vector3Int(-1, 0, 0), Tile);
            walls.SetTile(new Vector3Int(-1, -1, 0), Tile);
            return (floor, walls);
        }

        private static void Send(MonoBehaviour script, string message) =>
            script.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(script, null);

        public static void TheTopRowOfAMapIsTheHighestCell()
        {
            var frame = new CellFrame(new BoundsInt(-3, -2, 0, 5, 3, 1));
            Expect(frame.ToPoint(new Vector2Int(-3, 0)) == (0, 0) && frame.ToPoint(new Vector2Int(1, -2)) == (4, 2));
            for (int index = 0; index < 100; index++)
            {
                var cell = new Vector2Int((index % 10) - 5, (index / 10) - 5);
                Expect(frame.ToCell(frame.ToPoint(cell)).Equals(cell));
                Expect(frame.Contains(cell) == (cell.x is >= -3 and <= 1 && cell.y is >= -2 and <= 0));
            }
        }

        public static void APathOnATilemapIsInItsCells()
        {
            (Tilemap floor, Tilemap walls) = Scene();
            using var level = new TilemapMap(floor, walls);
            using var searcher = new Searcher();
            var cells = new List<Vector2Int>();
            (Point from, Point to) = (level.ToPoint(new Vector3(-1.01f, -0.01f, -10)), level.ToPoint(new Vector3(0, -1, 0)));
            Expect(GarbageTests.WarmBytes(() => level.Frame.ToCells(searcher.Path(level.Map, from, to).Cells, cells)) == 0);
            Expect(cells.Select(cell => new Point(cell.x, cell.y)).Are((-2, -1), (-2, -2), (-1, -2), (0, -2), (0, -1)));
            Expect(level.ToWorld(from) == new Vector3(-1.5f, -0.5f, 0));

            walls.SetTile(new Vector3Int(-1, -2, 0), Tile);
            level.Refresh(new Vector2Int(-1, -2));
            Expect(!level.Map.Reachable(from, to));
        }

        public static void TheUnitWalksToAClick()
        {
            (Tilemap floor, Tilemap walls) = Scene();
            var unit = new WalkToClick { floor = floor, walls = walls, wallTile = Tile };
            void Click(int button, float x, float y)
            {
                Input.mousePosition = new Vector3(x, y, 0);
                for (int frame = 0; frame < 100; frame++)
                {
                    Input.TestButton = frame == 0 ? button : -1;
                    Send(unit, "Update");
                    Expect(!walls.HasTile(walls.WorldToCell(unit.transform.position)));
                }
            }
            unit.transform.position = new Vector3(-2.5f, 0.5f, 0);
            Send(unit, "Start");
            Click(0, 40, 40);
            Click(1, -0.5f, -1.5f);
            Click(0, 1.2f, 0.9f);
            Expect(unit.transform.position == new Vector3(-1.5f, 0.5f, 0));
            Click(1, -0.5f, -1.5f);
            Expect(unit.transform.position == new Vector3(1.5f, 0.5f, 0));
            Send(unit, "OnDestroy");
        }

        public static void TheShisenBoardCanBeWonByClicking()
        {
            var board = new ShisenBoard();
            void Click(System.Func<Vector2, string, bool> button)
            {
                GUI.TestIsClicked = button;
                Send(board, "OnGUI");
                Send(board, "Update");
            }
            Send(board, "Start");
            Click((_, label) => label == "Hint");
            Expect(GUI.TestTextures > 0);

            // The stand-in's random seed is 0, and its screen makes a cell 100 pixels wide.
            using var twin = Board.Deal(new Deal(14, 6, 0));
            using var solver = new Solver(twin);
            Expect(solver.Run(100_000_000) == Verdict.Solved);
            foreach (Point tile in solver.Moves().SelectMany(move => new[] { move.First, move.Second }))
            {
                Click((centre, _) => (centre.x, centre.y) == ((tile.X * 100) + 150, (tile.Y * 100) + 182));
            }
            Click((_, _) => false);
            Expect(GUI.TestLabel.StartsWith("Won", System.StringComparison.Ordinal));
            Send(board, "OnDestroy");
        }
    }
}

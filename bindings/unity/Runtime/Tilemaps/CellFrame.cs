using System.Collections.Generic;
using UnityEngine;

namespace Gridway
{
    /// <summary>
    /// Where a map lies among Unity's cells. Their y rises upward and they may be negative, whereas a
    /// map's rows count downward from 0.
    /// </summary>
    public readonly struct CellFrame
    {
        private readonly int left;
        private readonly int top;

        /// <summary>The frame of a map that covers these cells.</summary>
        public CellFrame(BoundsInt bounds) =>
            (left, top, Width, Height) = (bounds.xMin, bounds.yMax - 1, bounds.xMax - bounds.xMin, bounds.yMax - bounds.yMin);

        /// <summary>The number of columns.</summary>
        public int Width { get; }

        /// <summary>The number of rows.</summary>
        public int Height { get; }

        /// <summary>Whether a cell is on the map.</summary>
        public bool Contains(Vector2Int cell) => (uint)(cell.x - left) < (uint)Width && (uint)(top - cell.y) < (uint)Height;

        /// <summary>The map's position for a cell.</summary>
        public Point ToPoint(Vector2Int cell) => new(cell.x - left, top - cell.y);

        /// <summary>The cell at a position of the map.</summary>
        public Vector2Int ToCell(Point at) => new(left + at.X, top - at.Y);

        /// <summary>Replaces what a list holds with Unity's cells for a list of an answer.</summary>
        public void ToCells(Borrowed<Point> points, List<Vector2Int> cells)
        {
            cells.Clear();
            foreach (Point at in points)
            {
                cells.Add(ToCell(at));
            }
        }
    }
}

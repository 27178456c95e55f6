using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Gridway
{
    /// <summary>A map of the cells of a tilemap with four-sided cells, at z = 0.</summary>
    public sealed class TilemapMap : IDisposable
    {
        private readonly Tilemap tilemap;
        private readonly Func<Vector3Int, byte> terrainAt;

        /// <summary>A map of the tilemap's bounds, which asks <paramref name="terrainAt"/> about each cell.</summary>
        public TilemapMap(Tilemap tilemap, Func<Vector3Int, byte> terrainAt, Diagonals diagonals = Diagonals.Clear)
        {
            (this.tilemap, this.terrainAt) = (tilemap, terrainAt);
            Frame = new CellFrame(tilemap.cellBounds);
            Map = new Map(Frame.Width, Frame.Height, at => terrainAt((Vector3Int)Frame.ToCell(at)), diagonals);
        }

        /// <summary>A map that is open where there is a floor tile and no wall tile. The two share a grid.</summary>
        public TilemapMap(Tilemap floor, Tilemap walls, Diagonals diagonals = Diagonals.Clear)
            : this(floor, cell => floor.HasTile(cell) && !walls.HasTile(cell) ? Terrains.Open : Terrains.Wall, diagonals)
        {
        }

        /// <summary>The map, to ask questions of.</summary>
        public Map Map { get; }

        /// <summary>Converts between its positions and the tilemap's cells.</summary>
        public CellFrame Frame { get; }

        /// <summary>Reads a cell again, after its tile has changed.</summary>
        public void Refresh(Vector2Int cell) => Map.Set(Frame.ToPoint(cell), terrainAt((Vector3Int)cell));

        /// <summary>The position under a place in the world, which may be off the map.</summary>
        public Point ToPoint(Vector3 world) => Frame.ToPoint((Vector2Int)tilemap.WorldToCell(world));

        /// <summary>The centre of a position's cell, in the world.</summary>
        public Vector3 ToWorld(Point at) => tilemap.GetCellCenterWorld((Vector3Int)Frame.ToCell(at));

        /// <summary>Frees the map.</summary>
        public void Dispose() => Map.Dispose();
    }
}

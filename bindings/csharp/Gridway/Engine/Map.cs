#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>
    /// Terrain that can be edited, and that always knows who can reach what. Threads may share one:
    /// queries run side by side, and an edit waits for them.
    /// </summary>
    public sealed unsafe partial class Map : NativeObject
    {
        /// <summary>A map with every cell open. Each side is from 1 to 16384 cells.</summary>
        public Map(int width, int height, Diagonals diagonals = Diagonals.Clear) => Create(width, height, null, 0, diagonals);

        /// <summary>A map of one byte a cell, row by row from the top.</summary>
        public Map(int width, int height, ReadOnlySpan<byte> terrain, Diagonals diagonals = Diagonals.Clear)
        {
            byte none;
            fixed (byte* cells = &MemoryMarshal.GetReference(terrain))
            {
                Create(width, height, terrain.IsEmpty ? &none : cells, terrain.Length, diagonals);
            }
        }

        /// <summary>A map whose terrain is asked for cell by cell.</summary>
        public Map(int width, int height, Func<Point, byte> terrainAt, Diagonals diagonals = Diagonals.Clear)
            : this(width, height, Tabulate(width, height, Errors.NotNull(terrainAt, nameof(terrainAt))), diagonals)
        {
        }

        private Map(gw_map map) => Adopt(map);

        /// <summary>The number of columns.</summary>
        public int Width { get; private set; }

        /// <summary>The number of rows.</summary>
        public int Height { get; private set; }

        /// <summary>The default mover's rule for diagonal steps.</summary>
        public Diagonals Diagonals => Facts().diagonals;

        /// <summary>The number of cells that are not walls.</summary>
        public int OpenCells => (int)Facts().open_cells;

        internal gw_map Raw
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => new() { id = Key };
        }

        /// <summary>The terrain of a cell, which must be on the map. Setting it is an edit.</summary>
        public byte this[int x, int y]
        {
            get
            {
                byte terrain;
                Check(gw_map_get(Raw, new Point(x, y), &terrain));
                return terrain;
            }
            set => Set(new Point(x, y), value);
        }

        /// <summary>Whether a position is on the map. To a look-up, any other is a wall; a request or an edit throws.</summary>
        public bool Contains(Point at) => (uint)at.X < (uint)Width && (uint)at.Y < (uint)Height;

        /// <summary>An equal map, movers included, which can be edited even if this one is prepared.</summary>
        public Map Clone()
        {
            gw_map clone;
            Check(gw_map_clone(Raw, &clone));
            return new Map(clone);
        }

        /// <summary>The terrain of a cell, if it is on the map.</summary>
        public byte? Get(Point at) => Contains(at) ? this[at.X, at.Y] : default(byte?);

        /// <summary>Copies the terrain of every cell, row by row from the top.</summary>
        public void CopyTerrainTo(Span<byte> terrain)
        {
            Errors.HasRoom(terrain.Length, Width * Height, nameof(terrain));
            fixed (byte* cells = terrain)
            {
                Check(gw_map_terrain(Raw, cells, (nuint)terrain.Length, null));
            }
        }

        /// <summary>Changes one cell.</summary>
        public void Set(Point at, byte terrain) => Check(gw_map_set(Raw, at, terrain));

        /// <summary>Changes the rectangle between two opposite corners, both included.</summary>
        public void Fill(Point corner, Point opposite, byte terrain) => Check(gw_map_fill(Raw, corner, opposite, terrain));

        /// <summary>Changes cells in order: all of them or, if one is off the map, none.</summary>
        public void SetMany(ReadOnlySpan<Edit> edits)
        {
            fixed (Edit* first = &MemoryMarshal.GetReference(edits))
            {
                Check(gw_map_set_many(Raw, first, (nuint)edits.Length));
            }
        }

        /// <summary>Adds a kind of unit. A map has at most 64.</summary>
        public MoverId AddMover(Mover mover)
        {
            using var arena = new Arena();
            gw_mover raw = Errors.NotNull(mover, nameof(mover)).Raw(arena);
            uint id;
            Check(gw_map_add_mover(Raw, &raw, &id));
            return (MoverId)id;
        }

        /// <summary>Changes a mover that was added. To searches and flow fields, this is an edit.</summary>
        public void ReplaceMover(MoverId id, Mover mover)
        {
            using var arena = new Arena();
            gw_mover raw = Errors.NotNull(mover, nameof(mover)).Raw(arena);
            Check(gw_map_replace_mover(Raw, (uint)id, &raw));
        }

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_map_free(Raw) == Error.None;

        private static byte[] Tabulate(int width, int height, Func<Point, byte> terrainAt)
        {
            // With no cells for a size that the library will refuse.
            var terrain = new byte[(uint)width <= GW_MAX_SIDE && (uint)height <= GW_MAX_SIDE ? width * height : 0];
            for (int index = 0; index < terrain.Length; index++)
            {
                terrain[index] = terrainAt(new Point(index % width, index / width));
            }
            return terrain;
        }

        private void Create(int width, int height, byte* terrain, int count, Diagonals diagonals)
        {
            gw_map map;
            var (columns, rows) = (Errors.Unsigned(width, nameof(width)), Errors.Unsigned(height, nameof(height)));
            Check(gw_map_new(columns, rows, terrain, (nuint)count, diagonals, &map));
            Adopt(map);
        }

        private void Adopt(gw_map map)
        {
            Key = map.id;
            gw_map_facts facts = Facts();
            (Width, Height) = ((int)facts.width, (int)facts.height);
        }

        private gw_map_facts Facts()
        {
            gw_map_facts facts;
            Check(gw_map_describe(Raw, &facts));
            return facts;
        }
    }
}

#nullable enable
using System;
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

        private Map()
        {
        }

        /// <summary>The number of columns.</summary>
        public int Width { get; private set; }

        /// <summary>The number of rows.</summary>
        public int Height { get; private set; }

        /// <summary>The default mover's rule for diagonal steps.</summary>
        public Diagonals Diagonals => Facts().diagonals;

        /// <summary>The number of cells that are not walls.</summary>
        public int OpenCells => (int)Facts().open_cells;

        internal gw_map Raw => new() { id = Id };

        /// <summary>The terrain of a cell. Setting it is an edit.</summary>
        public byte this[int x, int y]
        {
            get => Get(new Point(x, y));
            set => Set(new Point(x, y), value);
        }

        /// <summary>Whether a position is on the map. Other calls throw for one that is not.</summary>
        public bool Contains(Point at) => (uint)at.X < (uint)Width && (uint)at.Y < (uint)Height;

        /// <summary>An equal map, movers included, which can be edited even if this one is prepared.</summary>
        public Map Clone()
        {
            gw_map clone;
            Check(gw_map_clone(Raw, &clone));
            return Twin(clone);
        }

        /// <summary>The terrain of a cell.</summary>
        public byte Get(Point at)
        {
            byte terrain;
            Check(gw_map_get(Raw, at, &terrain));
            return terrain;
        }

        /// <summary>Copies the terrain of every cell, row by row from the top.</summary>
        public void CopyTo(Span<byte> terrain)
        {
            byte none;
            fixed (byte* cells = terrain)
            {
                Check(gw_map_terrain(Raw, terrain.IsEmpty ? &none : cells, (nuint)terrain.Length, null));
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

        /// <summary>Whether a mover can walk between two positions. Constant time, and right after any edit.</summary>
        public bool Reachable(Point from, Point to, MoverId mover = default)
        {
            bool reachable;
            Check(gw_map_reachable(Raw, (uint)mover, from, to, &reachable));
            return reachable;
        }

        /// <summary>The status that a search for a path would end with, without the search.</summary>
        public Status Reach(in Request request)
        {
            Status status;
            fixed (Point* goals = &request.FirstGoal, avoid = &request.FirstAvoided)
            {
                gw_request raw = request.Raw(goals, avoid);
                Check(gw_map_reach(Raw, &raw, &status));
            }
            return status;
        }

        /// <summary>Whether a mover can stand at a position.</summary>
        public bool CanStand(Point at, MoverId mover = default) => Region(at, mover).Size > 0;

        /// <summary>A mover's region at a position.</summary>
        public Region Region(Point at, MoverId mover = default)
        {
            Region region;
            Check(gw_map_region(Raw, (uint)mover, at, &region));
            return region;
        }

        /// <summary>The number of a mover's regions.</summary>
        public int RegionCount(MoverId mover = default)
        {
            uint count;
            Check(gw_map_region_count(Raw, (uint)mover, &count));
            return (int)count;
        }

        /// <summary>Whether a mover can stand all along the straight line between two cells' centres.</summary>
        public bool LineOfSight(Point from, Point to, MoverId mover = default)
        {
            bool clear;
            Check(gw_map_line_of_sight(Raw, (uint)mover, from, to, &clear));
            return clear;
        }

        /// <summary>The index of the first of a path's cells that can no longer be stepped to, if any.</summary>
        public int? FirstBlocked(ReadOnlySpan<Point> cells, MoverId mover = default)
        {
            nuint index;
            fixed (Point* first = &MemoryMarshal.GetReference(cells))
            {
                Check(gw_map_first_blocked(Raw, (uint)mover, first, (nuint)cells.Length, &index));
            }
            return (int)index < cells.Length ? (int)index : default(int?);
        }

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_map_free(Raw) == Error.None;

        private void Create(int width, int height, byte* terrain, int count, Diagonals diagonals)
        {
            gw_map map;
            var (columns, rows) = (Errors.Unsigned(width, nameof(width)), Errors.Unsigned(height, nameof(height)));
            Check(gw_map_new(columns, rows, terrain, (nuint)count, diagonals, &map));
            Adopt(map);
        }

        private Map Twin(gw_map copy)
        {
            var map = new Map { Start = Start, Goal = Goal, Origin = Origin };
            map.Adopt(copy);
            return map;
        }

        private void Adopt(gw_map map)
        {
            Id = map.id;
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

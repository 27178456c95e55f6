#nullable enable
using System.Collections.Generic;
using static Gridway.Native;

namespace Gridway
{
    public sealed unsafe partial class Map
    {
        /// <summary>The cell that the map's file or generator marked as the start.</summary>
        public Point? Start { get; private set; }

        /// <summary>The cell that the map's file or generator marked as the goal.</summary>
        public Point? Goal { get; private set; }

        /// <summary>The editor's position for the cell at 0,0: not 0,0 itself in an infinite Tiled map.</summary>
        public Point Origin { get; private set; }

        /// <summary>Reads text, Moving AI, Tiled, LDtk, PNG, CSV or JSON from disk, with the files that it refers to.</summary>
        public static Map Open(string path, ReadOptions? options = null, Diagonals diagonals = Diagonals.Clear)
        {
            var map = new Map();
            using var arena = new Arena();
            gw_read_options raw = options?.Raw(arena) ?? default;
            gw_map handle;
            gw_marks marks;
            Errors.Check(gw_map_open(arena.Text(path), &raw, diagonals, &handle, &marks));
            return map.Marked(handle, marks);
        }

        /// <summary>Like <see cref="Open"/>, from memory.</summary>
        /// <param name="name">What messages call the file.</param>
        /// <param name="bytes">What it holds.</param>
        /// <param name="options">What counts as a wall.</param>
        /// <param name="diagonals">The default mover's rule.</param>
        /// <param name="beside">The files that it refers to, by their paths from its folder.</param>
        public static Map Read(
            string name,
            byte[] bytes,
            ReadOptions? options = null,
            Diagonals diagonals = Diagonals.Clear,
            IReadOnlyDictionary<string, byte[]>? beside = null)
        {
            var map = new Map();
            using var arena = new Arena();
            var files = new List<gw_file> { File(arena, name, bytes) };
            foreach (KeyValuePair<string, byte[]> file in beside ?? new Dictionary<string, byte[]>())
            {
                files.Add(File(arena, file.Key, file.Value));
            }
            gw_read_options raw = options?.Raw(arena) ?? default;
            gw_map handle;
            gw_marks marks;
            fixed (gw_file* first = files.ToArray())
            {
                Errors.Check(gw_map_read(first, (nuint)files.Count, &raw, diagonals, &handle, &marks));
            }
            return map.Marked(handle, marks);
        }

        /// <summary>A map from a seed, the same on every platform, with a start and a goal that are joined.</summary>
        public static Map Generate(MapKind kind, int width, int height, ulong seed, Diagonals diagonals = Diagonals.Clear)
        {
            var map = new Map();
            var (columns, rows) = (Errors.Unsigned(width, nameof(width)), Errors.Unsigned(height, nameof(height)));
            gw_map handle;
            gw_marks marks;
            Errors.Check(gw_map_generate(kind, columns, rows, seed, diagonals, &handle, &marks));
            return map.Marked(handle, marks);
        }

        private static gw_file File(Arena arena, string name, byte[] bytes) =>
            new() { name = arena.Text(name), bytes = arena.Pin(Errors.NotNull(bytes, nameof(bytes))), count = (nuint)bytes.Length };

        private Map Marked(gw_map map, gw_marks marks)
        {
            Adopt(map);
            (Start, Goal, Origin) = (marks.start.UnlessNegative, marks.goal.UnlessNegative, marks.origin);
            return this;
        }
    }
}

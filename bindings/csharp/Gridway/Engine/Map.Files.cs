#nullable enable
using static Gridway.Native;

namespace Gridway
{
    public sealed unsafe partial class Map
    {
        /// <summary>The cell that the map's file or generator marked as the start.</summary>
        public Point? Start => Facts().start.UnlessNegative;

        /// <summary>The cell that the map's file or generator marked as the goal.</summary>
        public Point? Goal => Facts().goal.UnlessNegative;

        /// <summary>The editor's position for the cell at 0,0: not 0,0 itself in an infinite Tiled map.</summary>
        public Point Origin => Facts().origin;

        /// <summary>Reads text, Moving AI, Tiled, LDtk, PNG, CSV or JSON from disk, with the files that it refers to.</summary>
        public static Map Open(string path, ReadOptions? options = null, Diagonals diagonals = Diagonals.Clear)
        {
            using var arena = new Arena();
            gw_map map;
            Errors.Check(gw_map_open(arena.Text(path), ReadOptions.Raw(options, arena), diagonals, &map));
            return new Map(map);
        }

        /// <summary>
        /// Like <see cref="Open"/>, from memory. Messages call it by this name, and any files that it refers to go in
        /// <see cref="ReadOptions.Files"/>.
        /// </summary>
        public static Map Read(string name, byte[] bytes, ReadOptions? options = null, Diagonals diagonals = Diagonals.Clear)
        {
            using var arena = new Arena();
            gw_file* files = ReadOptions.RawFiles(name, bytes, options, arena, out nuint count);
            gw_map map;
            Errors.Check(gw_map_read(files, count, ReadOptions.Raw(options, arena), diagonals, &map));
            return new Map(map);
        }

        /// <summary>A map from a seed, the same on every platform, with a start and a goal that are joined.</summary>
        public static Map Generate(MapKind kind, int width, int height, ulong seed, Diagonals diagonals = Diagonals.Clear)
        {
            var (columns, rows) = (Errors.Unsigned(width, nameof(width)), Errors.Unsigned(height, nameof(height)));
            gw_map map;
            Errors.Check(gw_map_generate(kind, columns, rows, seed, diagonals, &map));
            return new Map(map);
        }
    }
}

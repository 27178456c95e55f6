#nullable enable
using System.Collections.Generic;
using System.Linq;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>What counts as a wall, in the files that do not say so: <c>new ReadOptions { Layers = { "Walls" } }</c>.</summary>
    public sealed class ReadOptions
    {
        /// <summary>Tiled, LDtk: whatever lies on these layers is a wall.</summary>
        public IList<string> Layers { get; } = new List<string>();

        /// <summary>Tiled: a tile or object with one of these properties set to true is a wall.</summary>
        public IList<string> Properties { get; } = new List<string>();

        /// <summary>CSV, JSON arrays, LDtk: these values are walls, and all others are open.</summary>
        public IList<string> Walls { get; } = new List<string>();

        /// <summary>Tiled: this property of a tile or object is its terrain.</summary>
        public string? CostProperty { get; set; }

        /// <summary>LDtk: the level to read, if there are several.</summary>
        public string? Level { get; set; }

        /// <summary>CSV, JSON arrays, LDtk: a value that is not a wall is its cell's terrain.</summary>
        public bool Costs { get; set; }

        /// <summary>For reading from memory: the tilesets, templates or levels that the map refers to, by their paths from its folder.</summary>
        public IDictionary<string, byte[]> Files { get; } = new Dictionary<string, byte[]>();

        internal static unsafe gw_read_options* Raw(ReadOptions? options, Arena arena) =>
            options == null ? null : arena.Pin(new[] { options.Raw(arena) });

        internal static unsafe gw_file* RawFiles(string name, byte[] bytes, ReadOptions? options, Arena arena, out nuint count)
        {
            gw_file File(string path, byte[] held) =>
                new() { name = arena.Text(path), bytes = arena.Pin(Errors.NotNull(held, nameof(bytes))), count = (nuint)held.Length };
            IEnumerable<gw_file> others = options?.Files.Select(file => File(file.Key, file.Value)) ?? Enumerable.Empty<gw_file>();
            gw_file[] files = others.Prepend(File(name, bytes)).ToArray();
            count = (nuint)files.Length;
            return arena.Pin(files);
        }

        private unsafe gw_read_options Raw(Arena arena) => new()
        {
            layers = arena.Texts(Layers),
            layer_count = (nuint)Layers.Count,
            properties = arena.Texts(Properties),
            property_count = (nuint)Properties.Count,
            walls = arena.Texts(Walls),
            wall_count = (nuint)Walls.Count,
            cost_property = arena.Text(CostProperty),
            level = arena.Text(Level),
            costs = Costs ? 1u : 0u,
        };
    }
}

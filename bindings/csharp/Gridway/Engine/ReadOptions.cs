#nullable enable
using System.Collections.Generic;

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

        internal unsafe Native.gw_read_options Raw(Arena arena) => new()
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

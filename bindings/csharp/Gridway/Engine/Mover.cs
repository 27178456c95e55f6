#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Gridway
{
    /// <summary>A kind of unit: <c>new Mover { Size = 2, Costs = { [3] = 0 } }</c>.</summary>
    public sealed class Mover
    {
        /// <summary>It covers this many cells each way, up to 64. Its position is the top left one.</summary>
        public int Size { get; set; } = 1;

        /// <summary>Its own rule for diagonal steps, if not the map's.</summary>
        public Diagonals Diagonals { get; set; }

        /// <summary>What a terrain costs it, if not its number: 0.01 to 1000, or 0 if it cannot enter.</summary>
        public IDictionary<byte, double> Costs { get; } = new Dictionary<byte, double>();

        internal unsafe Native.gw_mover Raw(Arena arena) => new()
        {
            size = Errors.Unsigned(Size, nameof(Size)),
            diagonals = Diagonals,
            costs = arena.Pin(Costs.Select(each => new Native.gw_terrain_cost { terrain = each.Key, cost = each.Value }).ToArray()),
            cost_count = (nuint)Costs.Count,
        };
    }

    /// <summary>Names a mover on the map that it was added to. They count up from 1.</summary>
    public enum MoverId
    {
        /// <summary>The mover that every map has: one cell, for which terrain 0 is a wall and n costs n.</summary>
        Default,
    }
}

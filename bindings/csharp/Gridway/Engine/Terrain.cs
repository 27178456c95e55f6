#nullable enable
using System.Runtime.InteropServices;

namespace Gridway
{
    // Plural, because a second Terrain would be ambiguous in every script that uses UnityEngine.
    /// <summary>A cell's terrain is a byte. For the default mover, 0 is a wall and n costs n to enter.</summary>
    public static class Terrains
    {
        /// <summary>Terrain 0.</summary>
        public const byte Wall = Native.GW_TERRAIN_WALL;

        /// <summary>Terrain 1.</summary>
        public const byte Open = Native.GW_TERRAIN_OPEN;
    }

    /// <summary>One change of a batch.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Edit
    {
        /// <summary>Sets a cell to a terrain.</summary>
        public Edit(Point at, byte terrain) => (At, Terrain) = (at, terrain);

        /// <summary>The cell.</summary>
        public Point At { get; }

        /// <summary>Its new terrain.</summary>
        public byte Terrain { get; }
    }
}

#nullable enable
using System.Runtime.InteropServices;

namespace Gridway
{
    // Plural, because UnityEngine has a Terrain.
    /// <summary>A cell's terrain is a byte. For the default mover, 0 is a wall and n costs n to enter.</summary>
    public static class Terrains
    {
        /// <summary>Terrain 0.</summary>
        public const byte Wall = 0;

        /// <summary>Terrain 1.</summary>
        public const byte Open = 1;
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

    /// <summary>The positions that a mover can walk between.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Region
    {
        /// <summary>The same for all of them, until the next edit. It means nothing if the size is 0.</summary>
        public int Id { get; }

        /// <summary>How many there are: 0 where the mover cannot stand.</summary>
        public int Size { get; }
    }
}

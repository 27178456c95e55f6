#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>Two tiles to remove, by where they are when the move is played.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Move : IEquatable<Move>
    {
        /// <summary>The move of these two tiles.</summary>
        public Move(Point first, Point second) => (First, Second) = (first, second);

        /// <summary>One tile.</summary>
        public Point First { get; }

        /// <summary>The other.</summary>
        public Point Second { get; }

        /// <summary>Whether two moves name the same tiles in the same order.</summary>
        public static bool operator ==(Move a, Move b) => a.Equals(b);

        /// <summary>Whether they do not.</summary>
        public static bool operator !=(Move a, Move b) => !a.Equals(b);

        /// <summary>Lets <c>var (first, second) = move</c> work.</summary>
        public void Deconstruct(out Point first, out Point second) => (first, second) = (First, Second);

        /// <inheritdoc/>
        public bool Equals(Move other) => First == other.First && Second == other.Second;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Move other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(First, Second);

        /// <summary><c>X,Y X,Y</c>.</summary>
        public override string ToString() => $"{First} {Second}";
    }
}

#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>A column and a row, counted from 0 at the top left. <c>(x, y)</c> converts to one.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Point : IEquatable<Point>
    {
        /// <summary>The position in column <paramref name="x"/> of row <paramref name="y"/>.</summary>
        public Point(int x, int y) => (X, Y) = (x, y);

        /// <summary>The column.</summary>
        public int X { get; }

        /// <summary>The row.</summary>
        public int Y { get; }

        internal Point? UnlessNegative => X < 0 ? default(Point?) : this;

        /// <summary>Lets <c>(x, y)</c> stand for a position.</summary>
        public static implicit operator Point((int X, int Y) at) => new(at.X, at.Y);

        /// <summary>Whether two positions are the same.</summary>
        public static bool operator ==(Point a, Point b) => a.Equals(b);

        /// <summary>Whether two positions differ.</summary>
        public static bool operator !=(Point a, Point b) => !a.Equals(b);

        /// <summary>A position moved by an offset.</summary>
        public static Point operator +(Point a, Point b) => new(a.X + b.X, a.Y + b.Y);

        /// <summary>The offset from the second position to the first.</summary>
        public static Point operator -(Point a, Point b) => new(a.X - b.X, a.Y - b.Y);

        /// <summary>Lets <c>var (x, y) = point</c> work.</summary>
        public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public bool Equals(Point other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Point other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => unchecked((Y * 16411) + X);

        /// <summary><c>X,Y</c>.</summary>
        public override string ToString() => FormattableString.Invariant($"{X},{Y}");
    }
}

#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;

namespace Gridway
{
    /// <summary>A refused call that is not simply a bad argument, a disposed object or a list that is gone.</summary>
    public sealed class GridwayException : Exception
    {
        internal GridwayException(Error error, string message) : base(message) => Error = error;

        /// <summary>What kind of failure it is.</summary>
        public Error Error { get; }
    }

    internal static class Errors
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Check(Error error)
        {
            if (error != Error.None)
            {
                Throw(error);
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static T NotNull<T>(T? value, string name) where T : class => value ?? throw new ArgumentNullException(name);

        /// <summary>A negative number would otherwise cross as a huge one.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static uint Unsigned(int value, string name) => value >= 0 ? (uint)value : throw Negative(name);

        public static ulong Unsigned(long value, string name) => value >= 0 ? (ulong)value : throw Negative(name);

        public static void HasRoom(int capacity, int count, string name)
        {
            if (capacity < count)
            {
                throw new ArgumentException($"it has room for {capacity}, but needs {count}", name);
            }
        }

        public static InvalidOperationException Reused() => new("this list is gone, as its memory has been used again: copy what you keep");

        private static ArgumentOutOfRangeException Negative(string name) => new(name, "it cannot be negative");

        [DoesNotReturn]
        [MethodImpl(MethodImplOptions.NoInlining)]
        private static unsafe void Throw(Error error)
        {
            string message = Texts.At(Native.gw_last_error());
            throw error switch
            {
                Error.Argument => new ArgumentException(message),
                Error.OffMap => new ArgumentOutOfRangeException(null, message),
                Error.Handle => new ObjectDisposedException(null, message),
                Error.Stale => new InvalidOperationException(message),
                _ => new GridwayException(error, message),
            };
        }
    }
}

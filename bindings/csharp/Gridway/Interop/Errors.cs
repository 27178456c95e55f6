#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>A refused call that is not simply a bad argument or a disposed object.</summary>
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

        private static ArgumentOutOfRangeException Negative(string name) => new(name, "it cannot be negative");

        [DoesNotReturn]
        [MethodImpl(MethodImplOptions.NoInlining)]
        private static unsafe void Throw(Error error)
        {
            string message = Marshal.PtrToStringUTF8((IntPtr)Native.gw_last_error());
            throw error switch
            {
                Error.Argument => new ArgumentException(message),
                Error.OffMap => new ArgumentOutOfRangeException(null, message),
                Error.Handle => new ObjectDisposedException(null, message),
                _ => new GridwayException(error, message),
            };
        }
    }
}

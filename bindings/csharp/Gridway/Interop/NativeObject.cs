#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>Owns an object in the native library. Dispose it to free that at once.</summary>
    public abstract class NativeObject : SafeHandle
    {
        // The library checks every id, so a call that races with Dispose is refused, and none needs
        // the reference count of a SafeHandle. An id is too wide for an IntPtr on 32-bit platforms.
        private protected NativeObject() : base(IntPtr.Zero, ownsHandle: true)
        {
            if (Native.gw_abi_version() != Native.GW_ABI_VERSION)
            {
                throw new GridwayException(Error.Internal, "the native library is from another release of gridway");
            }
        }

        /// <inheritdoc/>
        public sealed override bool IsInvalid => Key == 0;

        /// <summary>How many native objects are not freed yet, to look for leaks.</summary>
        public static int LiveCount => (int)Native.gw_live_handles();

        private protected ulong Key { get; set; }

        /// <summary>Throws if a call failed. Also keeps the finalizer away until that call is over.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Check(Error error)
        {
            Errors.Check(error);
            GC.KeepAlive(this);
        }

        private protected static double? UnlessInfinite(double value) => double.IsInfinity(value) ? default(double?) : value;
    }
}

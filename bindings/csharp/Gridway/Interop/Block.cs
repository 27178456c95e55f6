#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>Native memory that starts as zero, and so needs no pinning.</summary>
    internal sealed unsafe class Block<T> where T : unmanaged
    {
        private T* first;
        private int capacity = -1;

        ~Block() => Marshal.FreeHGlobal((IntPtr)first);

        /// <summary>Room for this many items, which is never null. If it must grow, it forgets what it held.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public T* Hold(int count) => count <= capacity ? first : Grow(count);

        private T* Grow(int least)
        {
            int count = Math.Max(Math.Max(least, 1), 2 * capacity);
            var larger = (T*)Marshal.AllocHGlobal((IntPtr)((long)count * sizeof(T)));
            new Span<T>(larger, count).Clear();
            Marshal.FreeHGlobal((IntPtr)first);
            first = larger;
            capacity = count;
            return first;
        }
    }
}

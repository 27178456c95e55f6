#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Gridway
{
    /// <summary>A native call that fills a buffer. It captures nothing, so it is allocated once.</summary>
    internal unsafe delegate Error Fill<TSource, TItem>(TSource source, TItem* items, nuint capacity, nuint* count)
        where TItem : unmanaged;

    /// <summary>An array for native lists, which is kept, and grows only when it must.</summary>
    internal sealed unsafe class Shelf<T> where T : unmanaged
    {
        public T[] Items = new T[16];
        public int Count;

        /// <summary>Names the list that it holds.</summary>
        public ulong Stamp;

        public Borrowed<T> Fetch<TSource>(TSource source, Fill<TSource, T> fill) => Fetch(source, Stamp + 1, fill);

        public Borrowed<T> Fetch<TSource>(TSource source, ulong stamp, Fill<TSource, T> fill)
        {
            while (true)
            {
                // A local, so that a careless second thread cannot part the array from its length.
                T[] items = Items;
                nuint count;
                Error error;
                fixed (T* first = items)
                {
                    error = fill(source, first, (nuint)items.Length, &count);
                }
                if (error != Error.ShortBuffer)
                {
                    Errors.Check(error);
                    (Count, Stamp) = ((int)count, stamp);
                    return new Borrowed<T>(this);
                }
                Grow(count);
            }
        }

        public void Grow(nuint count) => Array.Resize(ref Items, Math.Max(checked((int)count), 2 * Items.Length));
    }

    internal static unsafe class Texts
    {
        public static string At(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        public static string Fetch<TSource>(TSource source, Fill<TSource, byte> fill)
        {
            ReadOnlySpan<byte> bytes = new Shelf<byte>().Fetch(source, fill);
            return Encoding.UTF8.GetString(bytes[..^1]);
        }
    }
}

#nullable enable
using System;
using System.Text;

namespace Gridway
{
    /// <summary>A native call that fills a buffer. It captures nothing, so it is allocated once.</summary>
    internal unsafe delegate Error Fill<TSource, TItem>(TSource source, TItem* items, nuint capacity, nuint* count)
        where TItem : unmanaged;

    internal static unsafe class Buffers
    {
        /// <summary>Fetches a list into an array that is kept, and grows only when it must.</summary>
        public static ArraySegment<TItem> Fetch<TSource, TItem>(ref TItem[]? kept, TSource source, Fill<TSource, TItem> fill)
            where TItem : unmanaged
        {
            // A local, so that a careless second thread cannot part the array from its length.
            TItem[] items = kept ??= new TItem[16];
            while (true)
            {
                nuint count;
                Error error;
                fixed (TItem* first = items)
                {
                    error = fill(source, first, (nuint)items.Length, &count);
                }
                if (error != Error.ShortBuffer)
                {
                    Errors.Check(error);
                    return new ArraySegment<TItem>(items, 0, (int)count);
                }
                kept = items = new TItem[Math.Max((int)count, 2 * items.Length)];
            }
        }

        public static string Text<TSource>(TSource source, Fill<TSource, byte> fill)
        {
            byte[]? bytes = null;
            int count = Fetch(ref bytes, source, fill).Count;
            return Encoding.UTF8.GetString(bytes!, 0, count - 1);
        }
    }
}

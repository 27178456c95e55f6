#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Gridway
{
    /// <summary>
    /// A list in memory that its searcher, board or game uses again, so that it makes no garbage. Reading it after
    /// that throws <see cref="InvalidOperationException"/>. To keep it, call <see cref="ToArray"/> or <see cref="CopyTo"/>.
    /// </summary>
    public readonly struct Borrowed<T> : IReadOnlyList<T> where T : unmanaged
    {
        private readonly Shelf<T>? shelf;
        private readonly ulong stamp;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Borrowed(Shelf<T> shelf)
        {
            this.shelf = shelf;
            stamp = shelf.Stamp;
            Count = shelf.Count;
        }

        /// <inheritdoc/>
        public int Count { get; }

        private T[] Items
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => shelf == null ? Array.Empty<T>() : shelf.Stamp == stamp ? shelf.Items : throw Errors.Reused();
        }

        /// <inheritdoc/>
        public T this[int index] => (uint)index < (uint)Count ? Items[index] : throw new ArgumentOutOfRangeException(nameof(index));

        /// <summary>Lets it be passed to a call that takes a span.</summary>
        public static implicit operator ReadOnlySpan<T>(Borrowed<T> list) => new(list.Items, 0, list.Count);

        /// <summary>A copy to keep.</summary>
        public T[] ToArray() => ((ReadOnlySpan<T>)this).ToArray();

        /// <summary>Replaces what a list holds with a copy, which makes no garbage if it has the room.</summary>
        public void CopyTo(List<T> list)
        {
            T[] items = Items;
            Errors.NotNull(list, nameof(list)).Clear();
            for (int index = 0; index < Count; index++)
            {
                list.Add(items[index]);
            }
        }

        /// <summary>For <c>foreach</c>.</summary>
        public Enumerator GetEnumerator() => new(this);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Goes through the list with no garbage.</summary>
        public struct Enumerator : IEnumerator<T>
        {
            private readonly Borrowed<T> list;
            private int index;

            internal Enumerator(Borrowed<T> list) => (this.list, index) = (list, -1);

            /// <inheritdoc/>
            public readonly T Current => list[index];

            readonly object IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext() => ++index < list.Count;

            /// <inheritdoc/>
            public void Reset() => index = -1;

            /// <inheritdoc/>
            public readonly void Dispose()
            {
            }
        }
    }
}

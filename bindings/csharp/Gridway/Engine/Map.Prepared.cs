#nullable enable
using System;
using System.Runtime.InteropServices;
using static Gridway.Native;

namespace Gridway
{
    public sealed unsafe partial class Map
    {
        /// <summary>What the map was prepared with: None if it can be edited.</summary>
        public IndexKind IndexKind => Facts().index_kind;

        /// <summary>The memory that the index takes.</summary>
        public long IndexBytes => (long)Facts().index_bytes;

        /// <summary>
        /// A copy whose default mover's paths are much faster. It answers every query, but refuses edits.
        /// This can take seconds, during which other threads may use the map.
        /// </summary>
        /// <param name="budget">Limits on the work and the memory.</param>
        /// <param name="progress">It is told the share that is done, from 0 to 1, on the calling thread.</param>
        public Map Prepare(IndexBudget budget = default, Action<double>? progress = null)
        {
            using var reporter = new Reporter(progress);
            var raw = new gw_index_budget
            {
                steps = Errors.Unsigned(budget.Steps, nameof(budget.Steps)),
                bytes = Errors.Unsigned(budget.Bytes, nameof(budget.Bytes)),
                progress = Reporter.Function,
                context = reporter.Context,
            };
            gw_map prepared;
            Check(gw_map_prepare(Raw, &raw, &prepared));
            var map = new Map(prepared);
            if (reporter.Failure != null)
            {
                map.Dispose();
                reporter.Failure.Throw();
            }
            return map;
        }

        /// <summary>A prepared map's index as the contents of a file, which are the same on every platform.</summary>
        public byte[] SaveIndex() =>
            new Shelf<byte>().Fetch(this, static (self, items, room, count) => gw_map_save_index(self.Raw, items, room, count)).ToArray();

        /// <summary>Like <see cref="Prepare"/>, with an index that was saved.</summary>
        /// <exception cref="GridwayException">It is damaged, or is for other terrain or another rule.</exception>
        public Map LoadIndex(ReadOnlySpan<byte> index)
        {
            gw_map prepared;
            fixed (byte* first = &MemoryMarshal.GetReference(index))
            {
                Check(gw_map_load_index(Raw, first, (nuint)index.Length, &prepared));
            }
            return new Map(prepared);
        }
    }

    /// <summary>Limits on preparing. Neither is a time, so that a map gets the same index on every machine.</summary>
    public struct IndexBudget
    {
        /// <summary>At most this many steps, of about a nanosecond each. 0 is the default for the map's size.</summary>
        public long Steps { get; set; }

        /// <summary>At most this many bytes for the index. 0 is the default for the map's size.</summary>
        public long Bytes { get; set; }
    }
}

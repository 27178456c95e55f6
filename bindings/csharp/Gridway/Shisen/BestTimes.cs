#nullable enable
using System;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>The best time for each size, rules and difficulty.</summary>
    public sealed unsafe class BestTimes : NativeObject
    {
        /// <summary>Restores the text of <see cref="Save"/> or, without it, starts anew.</summary>
        public BestTimes(string? saved = null)
        {
            using var arena = new Arena();
            gw_best_times times;
            Check(gw_best_times_load(arena.Text(saved), &times));
            Id = times.id;
        }

        private gw_best_times Raw => new() { id = Id };

        /// <summary>Text that holds the best times.</summary>
        public string Save() => Buffers.Text(this, static (self, text, room, count) => gw_best_times_save(self.Raw, text, room, count));

        /// <summary>Enters a game, and tells whether it is won, ranked, and a new best.</summary>
        public bool Record(Game game)
        {
            bool best;
            Check(gw_best_times_record(Raw, Errors.NotNull(game, nameof(game)).Raw, &best));
            GC.KeepAlive(game);
            return best;
        }

        /// <summary>The best seconds for deals like this one, whatever their seed.</summary>
        public double? Get(Deal like)
        {
            gw_deal raw = Errors.NotNull(like, nameof(like)).Raw;
            double seconds;
            Check(gw_best_times_get(Raw, &raw, &seconds));
            return double.IsInfinity(seconds) ? default(double?) : seconds;
        }

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_best_times_free(Raw) == Error.None;
    }
}

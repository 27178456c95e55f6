#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>The best time for each size, rules and difficulty.</summary>
    public sealed unsafe class BestTimes : NativeObject
    {
        /// <summary>Best times that hold none yet.</summary>
        public BestTimes()
        {
            gw_best_times times;
            Check(gw_best_times_new(&times));
            Key = times.id;
        }

        private BestTimes(gw_best_times times) => Key = times.id;

        private gw_best_times Raw => new() { id = Key };

        /// <summary>Restores the text of <see cref="Save"/>.</summary>
        public static BestTimes Load(string saved)
        {
            using var arena = new Arena();
            gw_best_times times;
            Errors.Check(gw_best_times_load(arena.Text(saved), &times));
            return new BestTimes(times);
        }

        /// <summary>Text that holds the best times.</summary>
        public string Save() => Texts.Fetch(this, static (self, text, room, count) => gw_best_times_save(self.Raw, text, room, count));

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
            return UnlessInfinite(seconds);
        }

        /// <summary>Every best time.</summary>
        public IReadOnlyList<BestTime> All() => new Shelf<gw_best_time>()
            .Fetch(this, static (self, items, room, count) => gw_best_times_all(self.Raw, items, room, count))
            .Select(raw => new BestTime(raw)).ToArray();

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_best_times_free(Raw) == Error.None;
    }

    /// <summary>The best time for deals like one, whatever their seed.</summary>
    public sealed class BestTime
    {
        internal BestTime(gw_best_time raw) => (Deal, Seconds) = (new Deal(raw.deal), raw.seconds);

        /// <summary>The size, the rules and the difficulty.</summary>
        public Deal Deal { get; }

        /// <summary>The time.</summary>
        public double Seconds { get; }
    }
}

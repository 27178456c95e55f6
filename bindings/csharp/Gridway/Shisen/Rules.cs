#nullable enable
using static Gridway.Native;

namespace Gridway
{
    /// <summary>When two matching tiles may be removed, and what happens then. The default is the classic game.</summary>
    public struct Rules
    {
        private int? maxBends;
        private bool noOutside;

        internal Rules(gw_rules raw) =>
            (Gravity, maxBends, noOutside) = (raw.gravity, (int)System.Math.Min(raw.max_bends, int.MaxValue), (raw.flags & GW_NO_OUTSIDE) != 0);

        /// <summary>Where tiles slide after each removal.</summary>
        public Gravity Gravity { get; set; }

        /// <summary>How often a link may turn: 2 unless set.</summary>
        public int MaxBends
        {
            readonly get => maxBends ?? 2;
            set => maxBends = value;
        }

        /// <summary>Whether a link may leave the board and go around it: true unless set.</summary>
        public bool Outside
        {
            readonly get => !noOutside;
            set => noOutside = !value;
        }

        internal readonly gw_rules Raw => new()
        {
            gravity = Gravity,
            max_bends = Errors.Unsigned(MaxBends, nameof(MaxBends)),
            flags = GW_HAS_MAX_BENDS | (noOutside ? GW_NO_OUTSIDE : 0),
        };
    }
}

#nullable enable
using static Gridway.Native;

namespace Gridway
{
    /// <summary>When two matching tiles may be removed, and what happens then. The default is the classic game.</summary>
    public struct Rules
    {
        private gw_rules raw;

        internal Rules(gw_rules raw) => this.raw = raw;

        /// <summary>Where tiles slide after each removal.</summary>
        public Gravity Gravity
        {
            readonly get => raw.gravity;
            set => raw.gravity = value;
        }

        /// <summary>How often a link may turn: 2 unless set.</summary>
        public int MaxBends
        {
            readonly get => (raw.flags & GW_HAS_MAX_BENDS) == 0 ? 2 : (int)System.Math.Min(raw.max_bends, int.MaxValue);
            set => (raw.max_bends, raw.flags) = (Errors.Unsigned(value, nameof(MaxBends)), raw.flags | GW_HAS_MAX_BENDS);
        }

        /// <summary>Whether a link may leave the board and go around it: true unless set.</summary>
        public bool Outside
        {
            readonly get => (raw.flags & GW_NO_OUTSIDE) == 0;
            set => raw.flags = value ? raw.flags & ~GW_NO_OUTSIDE : raw.flags | GW_NO_OUTSIDE;
        }

        internal readonly gw_rules Raw => raw;
    }
}

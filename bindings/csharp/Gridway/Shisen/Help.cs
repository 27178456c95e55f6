#nullable enable

namespace Gridway
{
    /// <summary>How often a player has had each kind of help.</summary>
    public readonly struct Help
    {
        internal Help(in Native.gw_game_facts facts) =>
            (Hints, Undos, Rewinds, Shuffles) = ((int)facts.hints, (int)facts.undos, (int)facts.rewinds, (int)facts.shuffles);

        /// <summary>The hints shown.</summary>
        public int Hints { get; }

        /// <summary>The moves and shuffles taken back.</summary>
        public int Undos { get; }

        /// <summary>The rewinds of a lost game.</summary>
        public int Rewinds { get; }

        /// <summary>The shuffles.</summary>
        public int Shuffles { get; }
    }
}

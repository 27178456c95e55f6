#nullable enable

namespace Gridway
{
    /// <summary>Which lines count as a link. The default is two bends, inside the map.</summary>
    public struct LinkRules
    {
        private int bendsOverTwo;

        /// <summary>How often the link may turn: 2 unless set.</summary>
        public int MaxBends
        {
            readonly get => bendsOverTwo + 2;
            set => bendsOverTwo = (int)Errors.Unsigned(value, nameof(MaxBends)) - 2;
        }

        /// <summary>Whether the link may use a ring of open cells around the map.</summary>
        public bool Outside { get; set; }
    }
}

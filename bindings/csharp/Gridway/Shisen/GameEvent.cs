#nullable enable
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>A tile that gravity moved.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Slide
    {
        /// <summary>Where it was.</summary>
        public Point From { get; }

        /// <summary>Where it came to rest.</summary>
        public Point To { get; }
    }

    /// <summary>All that a front end needs to show a click or an action. Its lists are <see cref="Borrowed{T}"/> until the game's next one.</summary>
    public readonly struct GameEvent
    {
        private readonly Native.gw_game_event raw;

        internal GameEvent(Native.gw_game_event raw, Borrowed<Point> corners, Borrowed<Point> cells, Borrowed<Slide> slides) =>
            (this.raw, LinkCorners, LinkCells, Slides) = (raw, corners, cells, slides);

        /// <summary>What came of it.</summary>
        public Outcome Outcome => raw.outcome;

        /// <summary>Why it was refused.</summary>
        public Refusal Refusal => raw.refusal;

        /// <summary>The two tiles that were removed, restored or hinted at.</summary>
        public Move Tiles => raw.tiles;

        /// <summary>What the tiles that were removed or restored show.</summary>
        public (int First, int Second) Faces => (raw.first_face, raw.second_face);

        /// <summary>The bends of the link, or of the one that had too many.</summary>
        public int Bends => (int)raw.bends;

        /// <summary>Whether a hint is known to lead to a win. If not, it is only legal.</summary>
        public bool Wins => raw.wins != 0;

        /// <summary>The corners of the line between the tiles, which may lie just off the board.</summary>
        public Borrowed<Point> LinkCorners { get; }

        /// <summary>Every cell of that line, both tiles included.</summary>
        public Borrowed<Point> LinkCells { get; }

        /// <summary>The tiles that then slid. Applied in this order, each goes to an empty cell.</summary>
        public Borrowed<Slide> Slides { get; }
    }
}

#nullable enable
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>
    /// A question for a <see cref="Searcher"/>. Each option returns a changed copy, and they combine freely. A list
    /// is read each time that the request is used.
    /// </summary>
    public struct Request
    {
        // These come to 64 bytes, the most that Mono clears and copies quickly.
        private Point from;
        private Point to;
        private double budget;
        private double bendCost;
        private MoverId mover;
        private uint within;
        private uint maxBends;
        private ushort flags;
        private bool isRange;

        internal IReadOnlyList<Point>? Goals { readonly get; private set; }

        internal IReadOnlyList<Point>? Avoided { readonly get; private set; }

        /// <summary>The cheapest path between two positions.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Request To(Point from, Point to) => new() { from = from, to = to };

        /// <summary>The cheapest path to any of the goals.</summary>
        public static Request ToAny(Point from, IReadOnlyList<Point> goals) => new() { from = from, Goals = Errors.NotNull(goals, nameof(goals)) };

        /// <summary>Every position that costs no more than the budget to reach.</summary>
        public static Request Range(Point from, double budget) => new() { isRange = true, from = from, budget = budget };

        /// <summary>The same question from another position, to plan again on the way.</summary>
        public readonly Request StartingAt(Point from)
        {
            Request copy = this;
            copy.from = from;
            return copy;
        }

        /// <summary>Who walks, if not the default mover.</summary>
        public readonly Request Mover(MoverId mover)
        {
            Request copy = this;
            copy.mover = mover;
            return copy;
        }

        /// <summary>End with some cell of the mover at most this many moves from a goal, which may be a wall: 1 touches it.</summary>
        public readonly Request Within(int moves)
        {
            Request copy = Flag(GW_HAS_WITHIN, true);
            copy.within = Errors.Unsigned(moves, nameof(moves));
            return copy;
        }

        /// <summary>If no goal is in reach, go as near to one as possible.</summary>
        public readonly Request Closest(bool closest = true) => Flag(GW_CLOSEST, closest);

        /// <summary>Cells that count as walls, such as other units. Those under the mover at the start do not.</summary>
        public readonly Request Avoid(IReadOnlyList<Point> cells)
        {
            Request copy = this;
            copy.Avoided = Errors.NotNull(cells, nameof(cells));
            return copy;
        }

        /// <summary>Change direction at most this often.</summary>
        public readonly Request MaxBends(int bends)
        {
            Request copy = Flag(GW_HAS_MAX_BENDS, true);
            copy.maxBends = Errors.Unsigned(bends, nameof(bends));
            return copy;
        }

        /// <summary>Pay this for each change of direction.</summary>
        public readonly Request BendCost(double cost)
        {
            Request copy = this;
            copy.bendCost = cost;
            return copy;
        }

        /// <summary>Find the path's <see cref="Answer.Waypoints"/> too, for units that walk at any angle.</summary>
        public readonly Request Smooth(bool smooth = true) => Flag(GW_SMOOTH, smooth);

        /// <summary>Writes every field, with no lists.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal readonly unsafe void WriteOptions(gw_request* raw)
        {
            raw->from = from;
            raw->to = to;
            raw->query = isRange ? Query.Range : Query.Path;
            raw->form = Form.Corners;
            raw->flags = flags;
            raw->mover = (uint)mover;
            raw->within = within;
            raw->max_bends = maxBends;
            raw->bend_cost = bendCost;
            raw->budget = budget;
            raw->to_any = raw->avoid = null;
            raw->to_any_count = raw->avoid_count = 0;
        }

        private readonly Request Flag(uint flag, bool on)
        {
            Request copy = this;
            copy.flags = (ushort)(on ? flags | flag : flags & ~flag);
            return copy;
        }
    }
}

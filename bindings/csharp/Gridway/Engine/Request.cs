#nullable enable
using System;
using System.Runtime.InteropServices;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>A question for a <see cref="Searcher"/>. Each option returns a changed copy, and they combine freely.</summary>
    public struct Request
    {
        // The library takes a null list of goals to mean that there is a single one.
        private static readonly Point[] NoGoals = new Point[1];

        private gw_request raw;
        private ReadOnlyMemory<Point> goals;
        private ReadOnlyMemory<Point> avoid;

        internal readonly ref Point FirstGoal => ref MemoryMarshal.GetReference(goals.Span);

        internal readonly ref Point FirstAvoided => ref MemoryMarshal.GetReference(avoid.Span);

        /// <summary>The cheapest path between two positions.</summary>
        public static Request To(Point from, Point to) => new() { raw = { from = from, to = to } };

        /// <summary>The cheapest path to any of the goals.</summary>
        public static Request ToAny(Point from, ReadOnlyMemory<Point> goals) =>
            new() { raw = { from = from, goal_count = (nuint)goals.Length }, goals = goals.IsEmpty ? NoGoals : goals };

        /// <summary>Every position that costs no more than the budget to reach.</summary>
        public static Request Range(Point from, double budget) => new() { raw = { query = Query.Range, from = from, budget = budget } };

        /// <summary>Who walks, if not the default mover.</summary>
        public readonly Request Mover(MoverId mover)
        {
            Request copy = this;
            copy.raw.mover = (uint)mover;
            return copy;
        }

        /// <summary>End at most this many moves from a goal, which may be a wall: 1 touches it.</summary>
        public readonly Request Within(int moves)
        {
            Request copy = Flag(GW_HAS_WITHIN, true);
            copy.raw.within = Errors.Unsigned(moves, nameof(moves));
            return copy;
        }

        /// <summary>If no goal is in reach, go as near to one as possible.</summary>
        public readonly Request Closest(bool closest = true) => Flag(GW_CLOSEST, closest);

        /// <summary>Cells that count as walls, such as other units. Those under the mover at the start do not.</summary>
        public readonly Request Avoid(ReadOnlyMemory<Point> cells)
        {
            Request copy = this;
            copy.avoid = cells;
            copy.raw.avoid_count = (nuint)cells.Length;
            return copy;
        }

        /// <summary>Change direction at most this often.</summary>
        public readonly Request MaxBends(int bends)
        {
            Request copy = Flag(GW_HAS_MAX_BENDS, true);
            copy.raw.max_bends = Errors.Unsigned(bends, nameof(bends));
            return copy;
        }

        /// <summary>Pay this for each change of direction.</summary>
        public readonly Request BendCost(double cost)
        {
            Request copy = this;
            copy.raw.bend_cost = cost;
            return copy;
        }

        /// <summary>Which points of the path to give, if not every cell.</summary>
        public readonly Request Form(Form form)
        {
            Request copy = this;
            copy.raw.form = form;
            return copy;
        }

        internal readonly unsafe gw_request Raw(Point* pinnedGoals, Point* pinnedAvoid)
        {
            gw_request pinned = raw;
            pinned.goals = pinnedGoals;
            pinned.avoid = pinnedAvoid;
            return pinned;
        }

        private readonly Request Flag(uint flag, bool on)
        {
            Request copy = this;
            copy.raw.flags = on ? raw.flags | flag : raw.flags & ~flag;
            return copy;
        }
    }
}

#nullable enable
using System.Runtime.CompilerServices;

namespace Gridway
{
    /// <summary>
    /// What a search found: a path, a range or a link. Its numbers can be kept. Its lists are
    /// <see cref="Borrowed{T}"/> until the searcher's next search, and are empty where they do not apply.
    /// </summary>
    public readonly struct Answer
    {
        private readonly AnswerLists? lists;
        private readonly ulong serial;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal unsafe Answer(AnswerLists lists, Native.gw_answer* raw)
        {
            this.lists = lists;
            serial = raw->serial;
            Status = raw->status;
            Cost = raw->cost;
            Bends = (int)raw->bends;
            Length = (int)raw->length;
            End = raw->end;
        }

        /// <summary>How the request ended.</summary>
        public Status Status { get; }

        /// <summary>Whether there is a path, a range or a link: the status is Found or Closest.</summary>
        public bool HasCells => Status is Status.Found or Status.Closest;

        /// <summary>What the path costs, bends included. For a link, its length.</summary>
        public double Cost { get; }

        /// <summary>How often the path or link changes direction.</summary>
        public int Bends { get; }

        /// <summary>The steps of the path or link: one fewer than its cells.</summary>
        public int Length { get; }

        /// <summary>Where the path or link ends: which of several goals was cheapest, say.</summary>
        public Point End { get; }

        /// <summary>Every cell of the path or link, both ends included, or the range's positions row by row.</summary>
        public Borrowed<Point> Cells
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get
            {
                if (lists == null)
                {
                    return default;
                }
                lists.CellsWereRead = true;
                return lists.Points(lists.Cells, Form.Cells, serial);
            }
        }

        /// <summary>The two ends of the path or link, and each cell where its direction changes.</summary>
        public Borrowed<Point> Corners
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => lists == null ? default : lists.Points(lists.Corners, Form.Corners, serial);
        }

        /// <summary>Corners that straight lines can join, if the request was <see cref="Request.Smooth"/>.</summary>
        public Borrowed<Point> Waypoints => lists == null ? default : lists.Points(lists.Waypoints, Form.Waypoints, serial);

        /// <summary>What each of a range's <see cref="Cells"/> costs to reach.</summary>
        public Borrowed<double> Costs => lists == null ? default : lists.Costs(serial);

        /// <summary>The cheapest path to a position of a range, with no new search. Any other position is Unreachable.</summary>
        public Answer PathTo(Point to) => lists == null ? default : lists.PathTo(serial, to);
    }
}

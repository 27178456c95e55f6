#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>One thread's scratch for searches. Keep it: it serves any map, and once warm makes no garbage.</summary>
    public sealed unsafe class Searcher : NativeObject
    {
        private Point[]? points = new Point[64];
        private double[]? costs;

        /// <summary>A searcher that holds next to no memory yet.</summary>
        public Searcher()
        {
            gw_searcher searcher;
            Check(gw_searcher_new(&searcher));
            Id = searcher.id;
        }

        private gw_searcher Raw => new() { id = Id };

        /// <summary>Every cell of the default mover's cheapest path.</summary>
        public Answer Path(Map map, Point from, Point to)
        {
            var request = new gw_request { from = from, to = to };
            return Search(map, &request);
        }

        /// <summary>
        /// The line of horizontal and vertical segments with the fewest bends, and then the shortest. Its ends
        /// may be walls. With <paramref name="outside"/>, it may use a ring of open cells around the map.
        /// </summary>
        public Answer Link(Map map, Point from, Point to, int maxBends = 2, bool outside = false)
        {
            gw_request request = default;
            (request.query, request.from, request.to) = (Query.Link, from, to);
            request.max_bends = Errors.Unsigned(maxBends, nameof(maxBends));
            request.flags = GW_HAS_MAX_BENDS | (outside ? GW_OUTSIDE : 0);
            return Search(map, &request);
        }

        /// <summary>Answers a request, and drops any search in slices.</summary>
        public Answer Search(Map map, in Request request)
        {
            fixed (Point* goals = &request.FirstGoal, avoid = &request.FirstAvoided)
            {
                gw_request raw = request.Raw(goals, avoid);
                return Search(map, &raw);
            }
        }

        /// <summary>The cost of the default mover's cheapest path, or infinity. On a prepared map this is faster than the path.</summary>
        public double Distance(Map map, Point from, Point to)
        {
            double cost;
            Check(map, gw_distance(Raw, Of(map), from, to, &cost));
            return cost;
        }

        /// <summary>Sets up a request to be answered in slices, by <see cref="Resume"/>.</summary>
        public void Begin(Map map, in Request request)
        {
            fixed (Point* goals = &request.FirstGoal, avoid = &request.FirstAvoided)
            {
                gw_request raw = request.Raw(goals, avoid);
                Check(map, gw_search_begin(Raw, Of(map), &raw));
            }
        }

        /// <summary>Goes on for at most this many nodes. The status is Pending until the search is over.</summary>
        /// <exception cref="GridwayException">The map was edited after the search began.</exception>
        public Answer Resume(Map map, long steps)
        {
            gw_result result;
            Check(map, gw_search_resume(Raw, Of(map), Errors.Unsigned(steps, nameof(steps)), &result, null, 0));
            return new Answer(result, FetchPoints());
        }

        /// <summary>What each point of the last answer costs to reach, if that is a range.</summary>
        public ArraySegment<double> RangeCosts() =>
            Buffers.Fetch(ref costs, this, static (self, items, room, count) => gw_searcher_costs(self.Raw, items, room, count));

        /// <summary>The path to a position in the range that was last found, with no new search.</summary>
        public Answer RangePath(Map map, Point to)
        {
            gw_result result;
            Check(map, gw_range_path(Raw, Of(map), to, &result, null, 0));
            return new Answer(result, FetchPoints());
        }

        /// <summary>Whether the request's goals would be out of reach if these cells were walls.</summary>
        public bool WouldBlock(Map map, in Request request, ReadOnlySpan<Point> cells)
        {
            bool blocks;
            fixed (Point* goals = &request.FirstGoal, avoid = &request.FirstAvoided, first = &MemoryMarshal.GetReference(cells))
            {
                gw_request raw = request.Raw(goals, avoid);
                Check(map, gw_would_block(Raw, Of(map), &raw, first, (nuint)cells.Length, &blocks));
            }
            return blocks;
        }

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_searcher_free(Raw) == Error.None;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static gw_map Of(Map map) => Errors.NotNull(map, nameof(map)).Raw;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Answer Search(Map map, gw_request* request)
        {
            gw_result result;
            Error error;
            Point[] buffer = points!;
            fixed (Point* first = buffer)
            {
                error = gw_search(Raw, Of(map), request, &result, first, (nuint)buffer.Length);
            }
            if (error == Error.ShortBuffer)
            {
                return new Answer(result, FetchPoints());
            }
            Check(map, error);
            return new Answer(result, buffer);
        }

        private Point[] FetchPoints() =>
            Buffers.Fetch(ref points, this, static (self, items, room, count) => gw_searcher_points(self.Raw, items, room, count)).Array;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Check(Map map, Error error)
        {
            Check(error);
            GC.KeepAlive(map);
        }
    }
}

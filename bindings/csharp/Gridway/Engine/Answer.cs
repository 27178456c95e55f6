#nullable enable
using System;

namespace Gridway
{
    /// <summary>What a search found. Its points belong to the searcher, and last until its next search.</summary>
    public readonly struct Answer
    {
        private readonly Native.gw_result result;
        private readonly Point[]? points;

        internal Answer(in Native.gw_result result, Point[] points)
        {
            this.result = result;
            this.points = points;
        }

        /// <summary>How the request ended.</summary>
        public Status Status => result.status;

        /// <summary>Whether there are points: the status is Found or Closest.</summary>
        public bool HasPoints => result.count > 0;

        /// <summary>What the path costs, bends included, or how many steps long the link is.</summary>
        public double Cost => result.cost;

        /// <summary>How often the path or link changes direction.</summary>
        public int Bends => (int)result.bends;

        /// <summary>Where the path or link ends: which of several goals was cheapest, say.</summary>
        public Point End => result.end;

        /// <summary>The path with both its ends, the link's corners, or the range's positions. It converts to a span.</summary>
        public ArraySegment<Point> Points => new(points ?? Array.Empty<Point>(), 0, (int)result.count);
    }
}

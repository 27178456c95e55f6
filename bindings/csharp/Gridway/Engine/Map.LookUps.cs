#nullable enable
using System;
using System.Runtime.InteropServices;
using static Gridway.Native;

namespace Gridway
{
    public sealed unsafe partial class Map
    {
        /// <summary>Whether a mover can walk between two positions. Constant time, and right after any edit.</summary>
        public bool Reachable(Point from, Point to, MoverId mover = default)
        {
            bool reachable;
            Check(gw_map_reachable(Raw, (uint)mover, from, to, &reachable));
            return reachable;
        }

        /// <summary>The same for many positions, at the price of one call.</summary>
        public void ReachableMany(Point from, ReadOnlySpan<Point> to, Span<bool> reachable, MoverId mover = default)
        {
            Errors.HasRoom(reachable.Length, to.Length, nameof(reachable));
            fixed (Point* first = &MemoryMarshal.GetReference(to))
            fixed (bool* room = reachable)
            {
                Check(gw_map_reachable_many(Raw, (uint)mover, from, first, (nuint)to.Length, room));
            }
        }

        /// <summary>The status that a search for a path would end with, without the search.</summary>
        public Status Reach(in Request request)
        {
            Status status;
            Check(gw_map_reach(Raw, Slate.Mine.Write(request), &status));
            return status;
        }

        /// <summary>Whether a mover can stand at a position.</summary>
        public bool CanStand(Point at, MoverId mover = default)
        {
            bool can;
            Check(gw_map_can_stand(Raw, (uint)mover, at, &can));
            return can;
        }

        /// <summary>A number that names a position's region until the next edit, if the mover can stand there.</summary>
        public long? Region(Point at, MoverId mover = default)
        {
            long region;
            Check(gw_map_region(Raw, (uint)mover, at, &region));
            return region == GW_NO_REGION ? default(long?) : region;
        }

        /// <summary>The number of positions in that region: 0 where the mover cannot stand.</summary>
        public int RegionSize(Point at, MoverId mover = default)
        {
            uint size;
            Check(gw_map_region_size(Raw, (uint)mover, at, &size));
            return (int)size;
        }

        /// <summary>The number of a mover's regions.</summary>
        public int RegionCount(MoverId mover = default)
        {
            uint count;
            Check(gw_map_region_count(Raw, (uint)mover, &count));
            return (int)count;
        }

        /// <summary>Whether a mover can stand all along the straight line between two cells' centres. The ends may be walls.</summary>
        public bool LineOfSight(Point from, Point to, MoverId mover = default)
        {
            bool visible;
            Check(gw_map_line_of_sight(Raw, (uint)mover, from, to, &visible));
            return visible;
        }

        /// <summary>The index of the first of a path's cells that can no longer be stepped to, if any.</summary>
        public int? FirstBlocked(ReadOnlySpan<Point> cells, MoverId mover = default)
        {
            nuint index;
            fixed (Point* first = &MemoryMarshal.GetReference(cells))
            {
                Check(gw_map_first_blocked(Raw, (uint)mover, first, (nuint)cells.Length, &index));
            }
            return (int)index < cells.Length ? (int)index : default(int?);
        }
    }
}

#nullable enable
using System;
using System.Runtime.InteropServices;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>The way to the cheapest goal from every position of one map, for crowds. It mends itself after edits.</summary>
    public sealed unsafe class FlowField : NativeObject
    {
        /// <summary>A field toward these goals. The work is left to the first read, or to <see cref="Advance"/>.</summary>
        public FlowField(Map map, ReadOnlySpan<Point> goals, FlowOptions options = default)
        {
            Map = Errors.NotNull(map, nameof(map));
            var raw = new gw_flow_options
            {
                mover = (uint)options.Mover,
                within = Errors.Unsigned(options.Within ?? 0, nameof(options.Within)),
                flags = options.Within == null ? 0 : GW_HAS_WITHIN,
            };
            gw_flow_field field;
            fixed (Point* first = &MemoryMarshal.GetReference(goals))
            {
                Check(gw_flow_field_new(map.Raw, first, (nuint)goals.Length, &raw, &field));
            }
            Key = field.id;
        }

        /// <summary>The map that it follows.</summary>
        public Map Map { get; }

        private gw_flow_field Raw => new() { id = Key };

        /// <summary>Builds or mends for at most this many positions, and tells whether the field is up to date.</summary>
        public bool Advance(long steps)
        {
            bool done;
            Check(gw_flow_field_advance(Raw, Errors.Unsigned(steps, nameof(steps)), &done));
            return done;
        }

        /// <summary>Where to step from a position: nowhere at a goal, or with no way to one.</summary>
        public Point? Next(Point at)
        {
            Point next = At(at).Next;
            return next == at ? default(Point?) : next;
        }

        /// <summary>The cost of the cheapest path from a position to a goal, if there is one.</summary>
        public double? Cost(Point at) => UnlessInfinite(At(at).Cost);

        /// <summary>Both for a crowd, in one call.</summary>
        public void Read(ReadOnlySpan<Point> positions, Span<Flow> flows)
        {
            Errors.HasRoom(flows.Length, positions.Length, nameof(flows));
            fixed (Point* first = &MemoryMarshal.GetReference(positions))
            fixed (Flow* room = flows)
            {
                Check(gw_flow_field_read(Raw, first, (nuint)positions.Length, room));
            }
        }

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_flow_field_free(Raw) == Error.None;

        private Flow At(Point position)
        {
            Flow flow;
            Check(gw_flow_field_read(Raw, &position, 1, &flow));
            return flow;
        }
    }

    /// <summary>Who follows a flow field, and how near they must get.</summary>
    public struct FlowOptions
    {
        /// <summary>Who walks, if not the default mover.</summary>
        public MoverId Mover { get; set; }

        /// <summary>As for <see cref="Request.Within"/>: 0 covers a goal with any cell of a large mover, and 1 touches it.</summary>
        public int? Within { get; set; }
    }

    /// <summary>What a flow field says about one position.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Flow
    {
        /// <summary>Where to step. At a goal, or with no way to one, it is the position itself.</summary>
        public Point Next { get; }

        /// <summary>The cost of the cheapest path to a goal, or infinity if there is none.</summary>
        public double Cost { get; }
    }
}

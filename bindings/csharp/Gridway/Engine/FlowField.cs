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
        public FlowField(Map map, ReadOnlySpan<Point> goals, MoverId mover = default)
        {
            Map = Errors.NotNull(map, nameof(map));
            gw_flow_field field;
            fixed (Point* first = &MemoryMarshal.GetReference(goals))
            {
                Check(gw_flow_field_new(map.Raw, (uint)mover, first, (nuint)goals.Length, &field));
            }
            Id = field.id;
        }

        /// <summary>The map that it follows.</summary>
        public Map Map { get; }

        private gw_flow_field Raw => new() { id = Id };

        /// <summary>Builds or mends for at most this many positions, and tells whether the field is up to date.</summary>
        public bool Advance(long steps)
        {
            bool done;
            Check(gw_flow_field_advance(Raw, Errors.Unsigned(steps, nameof(steps)), &done));
            return done;
        }

        /// <summary>Where to step from a position, and what the rest of the way costs.</summary>
        public Flow At(Point position)
        {
            Flow flow;
            Check(gw_flow_field_read(Raw, &position, 1, &flow, 1));
            return flow;
        }

        /// <summary>The same for a crowd, in one call.</summary>
        public void Read(ReadOnlySpan<Point> positions, Span<Flow> flows)
        {
            Flow none;
            fixed (Point* first = &MemoryMarshal.GetReference(positions))
            fixed (Flow* room = flows)
            {
                Check(gw_flow_field_read(Raw, first, (nuint)positions.Length, flows.IsEmpty ? &none : room, (nuint)flows.Length));
            }
        }

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_flow_field_free(Raw) == Error.None;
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

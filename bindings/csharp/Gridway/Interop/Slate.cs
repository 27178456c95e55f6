#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>
    /// Where a thread writes its requests and reads their answers. Mono clears and copies a struct of over 64 bytes
    /// through a slow call, so these are kept, and only their fields are written.
    /// </summary>
    internal sealed unsafe class Slate
    {
        [ThreadStatic]
        private static Slate? mine;

        private readonly Block<gw_request> requests = new();
        private readonly Block<gw_request> link = new();
        private readonly Block<Point> lists = new();
        private Point* next;
        private int room;

        public static Slate Mine
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => mine ?? Make();
        }

        public Block<gw_answer> Answers { get; } = new();

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public gw_request* Write(in Request request)
        {
            gw_request* raw = requests.Hold(1);
            request.WriteOptions(raw);
            if (request.Goals != null || request.Avoided != null)
            {
                MakeRoom(Listed(request));
                WriteLists(request, raw);
            }
            return raw;
        }

        public gw_request* Write(ReadOnlySpan<Request> asked)
        {
            // Mono 6.8 cannot index a ReadOnlySpan from a .NET Standard library.
            Span<Request> batch = MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(asked), asked.Length);
            int listed = 0;
            foreach (ref readonly Request request in batch)
            {
                listed = checked(listed + Listed(request));
            }
            MakeRoom(listed);
            gw_request* raw = requests.Hold(batch.Length);
            for (int index = 0; index < batch.Length; index++)
            {
                batch[index].WriteOptions(raw + index);
                WriteLists(batch[index], raw + index);
            }
            return raw;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public gw_request* WriteLink(Point from, Point to, LinkRules rules)
        {
            gw_request* raw = link.Hold(1);
            raw->query = Query.Link;
            raw->form = Form.Corners;
            raw->from = from;
            raw->to = to;
            raw->max_bends = (uint)rules.MaxBends;
            raw->flags = rules.Outside ? GW_HAS_MAX_BENDS | GW_OUTSIDE : GW_HAS_MAX_BENDS;
            return raw;
        }

        // Apart, because Mono inlines nothing that calls a constructor.
        private static Slate Make() => mine = new Slate();

        private static int Listed(in Request request) => checked((request.Goals?.Count ?? 0) + (request.Avoided?.Count ?? 0));

        private void MakeRoom(int count)
        {
            next = lists.Hold(count);
            room = count;
        }

        private void WriteLists(in Request request, gw_request* raw)
        {
            raw->to_any = Copy(request.Goals, out raw->to_any_count);
            raw->avoid = Copy(request.Avoided, out raw->avoid_count);
        }

        private Point* Copy(IReadOnlyList<Point>? list, out nuint count)
        {
            // Through a span, so that a list that grows meanwhile cannot run past the room.
            Point* first = next;
            Span<Point> copy = new Span<Point>(first, room)[..(list?.Count ?? 0)];
            if (list is Point[] array)
            {
                array.AsSpan().CopyTo(copy);
            }
            else
            {
                for (int index = 0; index < copy.Length; index++)
                {
                    copy[index] = list![index];
                }
            }
            next += copy.Length;
            room -= copy.Length;
            count = (nuint)copy.Length;
            return list == null ? null : first;
        }
    }
}

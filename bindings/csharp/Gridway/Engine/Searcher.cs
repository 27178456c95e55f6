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
        private readonly AnswerLists lists;

        /// <summary>A searcher that holds next to no memory yet.</summary>
        public Searcher()
        {
            gw_searcher searcher;
            Check(gw_searcher_new(&searcher));
            Key = searcher.id;
            lists = new AnswerLists(this);
        }

        internal gw_searcher Raw
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => new() { id = Key };
        }

        /// <summary>The default mover's cheapest path.</summary>
        public Answer Path(Map map, Point from, Point to) => Search(map, Request.To(from, to));

        /// <summary>Answers a request, and drops any search in slices.</summary>
        public Answer Search(Map map, in Request request)
        {
            Slate slate = Slate.Mine;
            gw_request* raw = slate.Write(request);
            Shelf<Point> shelf = lists.Corners;
            if (lists.CellsWereRead)
            {
                raw->form = Form.Cells;
                shelf = lists.Cells;
                lists.CellsWereRead = false;
            }
            return new Answer(lists, Ask(map, raw, slate.Answers.Hold(1), shelf));
        }

        /// <summary>The line of horizontal and vertical segments with the fewest bends, and then the shortest. Its ends may be walls.</summary>
        public Answer Link(Map map, Point from, Point to, LinkRules rules = default)
        {
            Slate slate = Slate.Mine;
            return new Answer(lists, Ask(map, slate.WriteLink(from, to, rules), slate.Answers.Hold(1), lists.Corners));
        }

        /// <summary>
        /// Answers requests on all the processors, with the answers that one thread would give. Read their lists
        /// one answer at a time. One bad request fails the call.
        /// </summary>
        public void SearchAll(Map map, ReadOnlySpan<Request> requests, Span<Answer> answers)
        {
            Errors.HasRoom(answers.Length, requests.Length, nameof(answers));
            Slate slate = Slate.Mine;
            gw_answer* raw = slate.Answers.Hold(requests.Length);
            Check(map, gw_search_all(Raw, Of(map), slate.Write(requests), (nuint)requests.Length, raw));
            for (int index = 0; index < requests.Length; index++)
            {
                answers[index] = new Answer(lists, raw + index);
            }
        }

        /// <summary>The cost of the default mover's cheapest path, if there is one. On a prepared map this is faster than the path.</summary>
        public double? Cost(Map map, Point from, Point to)
        {
            double cost;
            Check(map, gw_searcher_cost(Raw, Of(map), from, to, &cost));
            return UnlessInfinite(cost);
        }

        /// <summary>Sets up a request to be answered in slices, by <see cref="Resume"/>.</summary>
        public void Begin(Map map, in Request request) => Check(map, gw_searcher_begin(Raw, Of(map), Slate.Mine.Write(request)));

        /// <summary>Goes on for at most this many nodes. The status is Pending until the search is over.</summary>
        /// <exception cref="GridwayException">The map was edited after the search began.</exception>
        public Answer Resume(Map map, long steps)
        {
            gw_answer* answer = Slate.Mine.Answers.Hold(1);
            Check(map, gw_searcher_resume(Raw, Of(map), Errors.Unsigned(steps, nameof(steps)), answer, null, 0));
            return new Answer(lists, answer);
        }

        /// <summary>Whether the request's goals would be out of reach if these cells were walls; also true if they are already.</summary>
        public bool WouldBlock(Map map, in Request request, ReadOnlySpan<Point> cells)
        {
            bool blocks;
            fixed (Point* first = &MemoryMarshal.GetReference(cells))
            {
                Check(map, gw_searcher_would_block(Raw, Of(map), Slate.Mine.Write(request), first, (nuint)cells.Length, &blocks));
            }
            return blocks;
        }

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_searcher_free(Raw) == Error.None;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static gw_map Of(Map map) => Errors.NotNull(map, nameof(map)).Raw;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private gw_answer* Ask(Map map, gw_request* request, gw_answer* answer, Shelf<Point> shelf)
        {
            Error error;
            Point[] items = shelf.Items;
            fixed (Point* first = &items[0])
            {
                error = gw_search(Raw, Of(map), request, answer, first, (nuint)items.Length);
            }
            if (error == Error.ShortBuffer)
            {
                shelf.Grow(answer->count);
                return answer;
            }
            Check(map, error);
            shelf.Count = (int)answer->count;
            shelf.Stamp = answer->serial;
            return answer;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Check(Map map, Error error)
        {
            Check(error);
            GC.KeepAlive(map);
        }
    }
}

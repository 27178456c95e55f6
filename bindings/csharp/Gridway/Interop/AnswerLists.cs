#nullable enable
using System.Runtime.CompilerServices;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>The lists of a searcher's answers. Each is fetched when first read, and stamped with its answer's serial.</summary>
    internal sealed unsafe class AnswerLists
    {
        public readonly Shelf<Point> Cells = new();
        public readonly Shelf<Point> Corners = new();
        public readonly Shelf<Point> Waypoints = new();

        /// <summary>A program that reads the cells of one answer will read those of the next, so they come with it.</summary>
        public bool CellsWereRead;

        private readonly Shelf<double> costs = new();
        private readonly Searcher searcher;
        private AnswerLists? traced;

        public AnswerLists(Searcher searcher) => this.searcher = searcher;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Borrowed<Point> Points(Shelf<Point> shelf, Form form, ulong serial)
        {
            if (shelf.Stamp != serial)
            {
                Fetch(shelf, form, serial);
            }
            return new Borrowed<Point>(shelf);
        }

        public Borrowed<double> Costs(ulong serial) => costs.Stamp == serial
            ? new Borrowed<double>(costs)
            : costs.Fetch((self: this, serial), serial, static (of, items, room, count) => gw_answer_costs(of.self.Named(of.serial), items, room, count));

        public Answer PathTo(ulong range, Point to)
        {
            gw_answer* answer = Named(range);
            searcher.Check(gw_answer_path_to(answer, to, answer));
            // With lists of its own, so that it can be read while going through the range's.
            return new Answer(traced ??= new AnswerLists(searcher), answer);
        }

        private void Fetch(Shelf<Point> shelf, Form form, ulong serial) => shelf.Fetch(
            (self: this, serial, form), serial, static (of, items, room, count) => gw_answer_points(of.self.Named(of.serial), of.form, items, room, count));

        private gw_answer* Named(ulong serial)
        {
            gw_answer* answer = Slate.Mine.Answers.Hold(1);
            answer->searcher = searcher.Raw;
            answer->serial = serial;
            return answer;
        }
    }
}

#nullable enable
using static Gridway.Native;

namespace Gridway
{
    /// <summary>Decides whether a board can be cleared, a slice at a time.</summary>
    public sealed unsafe class Solver : NativeObject
    {
        private readonly Shelf<Move> moves = new();

        /// <summary>A solver for the board as it is now. It may take <paramref name="memory"/> bytes; 0 means 64 MiB.</summary>
        public Solver(Board board, Rules rules = default, int memory = 0)
        {
            gw_rules raw = rules.Raw;
            gw_solver solver;
            Errors.NotNull(board, nameof(board)).Check(gw_solver_new(board.Raw, &raw, Errors.Unsigned(memory, nameof(memory)), &solver));
            Key = solver.id;
        }

        private gw_solver Raw => new() { id = Key };

        /// <summary>Works for about this many more steps. A step is the test of one link, or as much other work.</summary>
        public Verdict Run(long steps)
        {
            Verdict verdict;
            Check(gw_solver_run(Raw, Errors.Unsigned(steps, nameof(steps)), &verdict));
            return verdict;
        }

        /// <summary>The moves that clear the board: none unless it is solved.</summary>
        public Borrowed<Move> Moves() => moves.Fetch(this, static (self, items, room, count) => gw_solver_moves(self.Raw, items, room, count));

        /// <summary>Why the board cannot be cleared: empty unless it is unsolvable.</summary>
        public string Reason() => Texts.Fetch(this, static (self, text, room, count) => gw_solver_reason(self.Raw, text, room, count));

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_solver_free(Raw) == Error.None;
    }
}

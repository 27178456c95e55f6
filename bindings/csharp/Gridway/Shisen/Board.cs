#nullable enable
using System;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>Tiles and walls on a grid. A list that it returns is <see cref="Borrowed{T}"/> until the next call of the same method.</summary>
    public sealed unsafe class Board : NativeObject
    {
        /// <summary>A cell with nothing in it.</summary>
        public const int Empty = GW_CELL_EMPTY;

        /// <summary>A cell that never moves and is never removed.</summary>
        public const int Wall = GW_CELL_WALL;

        private readonly Shelf<Point> matching = new();
        private readonly Shelf<Move> moves = new();

        // A game's own board is freed with its game, so it must keep that from the collector.
        private readonly Game? game;

        internal Board(gw_board board, Game? game = null)
        {
            (Key, this.game) = (board.id, game);
            gw_board_facts facts = Facts();
            (Width, Height) = ((int)facts.width, (int)facts.height);
        }

        /// <summary>The number of columns.</summary>
        public int Width { get; }

        /// <summary>The number of rows.</summary>
        public int Height { get; }

        /// <summary>How many tiles are on the board.</summary>
        public int TilesLeft => (int)Facts().tiles_left;

        internal gw_board Raw => new() { id = Key };

        /// <summary>Reads one row a line: <c>.</c> empty, <c>#</c> a wall, and anything else a face.</summary>
        public static Board Parse(string rows)
        {
            using var arena = new Arena();
            gw_board board;
            Errors.Check(gw_board_parse(arena.Text(rows), &board));
            return new Board(board);
        }

        /// <summary>A board that can be cleared: a full rectangle, or the shape of <paramref name="layout"/>.</summary>
        public static Board Deal(Deal deal, Board? layout = null)
        {
            gw_deal raw = Errors.NotNull(deal, nameof(deal)).Raw;
            gw_board board;
            Errors.Check(gw_board_deal(&raw, layout?.Raw ?? default, &board));
            GC.KeepAlive(layout);
            return new Board(board);
        }

        /// <summary>The same tiles on the same cells, rearranged so that they can be cleared.</summary>
        public Board Shuffled(ulong seed, Rules rules = default)
        {
            gw_rules raw = rules.Raw;
            gw_board board;
            Check(gw_board_shuffled(Raw, seed, &raw, &board));
            return new Board(board);
        }

        /// <summary>
        /// What is at a position: <see cref="Empty"/>, <see cref="Wall"/>, or a face from 0. The first 42 faces are
        /// the mahjong set on every board, so a face can index a sheet of sprites. All that is off the board is empty.
        /// </summary>
        public int Cell(Point at)
        {
            int cell;
            Check(gw_board_cell(Raw, at, &cell));
            return cell;
        }

        /// <summary>A face's name in the board's text.</summary>
        public string Name(int face) =>
            Texts.Fetch((self: this, face), static (asked, text, room, count) => gw_board_name(asked.self.Raw, asked.face, text, room, count));

        /// <summary>The text that <see cref="Parse"/> reads.</summary>
        public string Text() => Texts.Fetch(this, static (self, text, room, count) => gw_board_text(self.Raw, text, room, count));

        /// <summary>The other tiles that match the one at a position, whether or not they link to it.</summary>
        public Borrowed<Point> Matching(Point at) =>
            matching.Fetch((self: this, at), static (asked, items, room, count) => gw_board_matching(asked.self.Raw, asked.at, items, room, count));

        /// <summary>Every legal move, each pair once.</summary>
        public Borrowed<Move> Moves(Rules rules = default) =>
            moves.Fetch((self: this, rules: rules.Raw), static (asked, items, room, count) => gw_board_moves(asked.self.Raw, &asked.rules, items, room, count));

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_board_free(Raw) == Error.None;

        private gw_board_facts Facts()
        {
            gw_board_facts facts;
            Check(gw_board_describe(Raw, &facts));
            return facts;
        }
    }
}

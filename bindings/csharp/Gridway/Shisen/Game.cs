#nullable enable
using static Gridway.Native;

namespace Gridway
{
    /// <summary>
    /// A game of Shisen-Sho. Each frame, call <see cref="Tick"/> and <see cref="Think"/> and draw the
    /// <see cref="Board"/>. Pass clicks to <see cref="Select"/>.
    /// </summary>
    public sealed unsafe class Game : NativeObject
    {
        private readonly Shelf<Point> corners = new();
        private readonly Shelf<Point> cells = new();
        private readonly Shelf<Slide> slides = new();

        /// <summary>A newly dealt game, which can be won: a full rectangle, or the shape of <paramref name="layout"/>.</summary>
        public Game(Deal deal, Board? layout = null)
        {
            gw_deal raw = Errors.NotNull(deal, nameof(deal)).Raw;
            gw_game game;
            Check(gw_game_deal(&raw, layout?.Raw ?? default, &game));
            System.GC.KeepAlive(layout);
            Board = Adopt(game);
        }

        /// <summary>A game on a copy of a board, which need not be winnable.</summary>
        public Game(Board board, Rules rules = default)
        {
            gw_rules raw = rules.Raw;
            gw_game game;
            Errors.NotNull(board, nameof(board)).Check(gw_game_new(board.Raw, &raw, &game));
            Board = Adopt(game);
        }

        private Game(gw_game game) => Board = Adopt(game);

        /// <summary>The board as it is now: it follows the play.</summary>
        public Board Board { get; }

        /// <summary>The id of the deal, unless the board or its shape is your own.</summary>
        public string? Id => Texts.Fetch(this, static (self, text, room, count) => gw_game_id(self.Raw, text, room, count)) is { Length: > 0 } id ? id : null;

        /// <summary>The rules being played.</summary>
        public Rules Rules => new(Facts().rules);

        /// <summary>How the game stands, as far as <see cref="Think"/> has found out.</summary>
        public Outlook Outlook => Facts().outlook;

        /// <summary>The selected tile.</summary>
        public Point? Selected => Facts().selected.UnlessNegative;

        /// <summary>The seconds played.</summary>
        public double Elapsed => Facts().elapsed;

        /// <summary>Ten points a pair, more for a quick win, and less for help.</summary>
        public int Score => (int)Facts().score;

        /// <summary>How many pairs have been removed.</summary>
        public int PairsRemoved => (int)Facts().pairs_removed;

        /// <summary>How many moves <see cref="Rewind"/> would take back, once that is known of a lost game.</summary>
        public int? RewindDistance => Facts().rewind_distance is > 0 and uint moves ? (int)moves : default(int?);

        /// <summary>How often the player has had each kind of help.</summary>
        public Help Help => new(Facts());

        /// <summary>Whether the time stands still. A paused game refuses moves and help; hide its faces.</summary>
        public bool Paused
        {
            get => Facts().paused != 0;
            set => Act(value ? Action.Pause : Action.Resume);
        }

        /// <summary>Whether there is a move or a shuffle to take back.</summary>
        public bool CanUndo => Facts().can_undo != 0;

        /// <summary>Whether something has been taken back, and nothing else played since.</summary>
        public bool CanRedo => Facts().can_redo != 0;

        /// <summary>Whether a win would count for a best time: the game was dealt, and has had no help.</summary>
        public bool Ranked => Facts().ranked != 0;

        internal gw_game Raw => new() { id = Key };

        /// <summary>Restores a game from the text of <see cref="Save"/>.</summary>
        public static Game Load(string saved)
        {
            using var arena = new Arena();
            gw_game game;
            Errors.Check(gw_game_load(arena.Text(saved), &game));
            return new Game(game);
        }

        /// <summary>Text that holds all of the game but the selection.</summary>
        public string Save() => Texts.Fetch(this, static (self, text, room, count) => gw_game_save(self.Raw, text, room, count));

        /// <summary>Every move that this game's rules allow, each pair once. The list lasts until its board next lists moves.</summary>
        public Borrowed<Move> Moves() => Board.Moves(Rules);

        /// <summary>Handles a click on a cell.</summary>
        public GameEvent Select(Point at)
        {
            gw_game_event raw;
            Check(gw_game_select(Raw, at, &raw));
            return WithLists(raw);
        }

        /// <summary>Removes two tiles, if the rules allow it.</summary>
        public GameEvent Play(Move tiles)
        {
            gw_game_event raw;
            Check(gw_game_play(Raw, tiles, &raw));
            return WithLists(raw);
        }

        /// <summary>Leaves no tile selected.</summary>
        public GameEvent Deselect() => Act(Action.Deselect);

        /// <summary>Takes back the last move or shuffle.</summary>
        public GameEvent Undo() => Act(Action.Undo);

        /// <summary>Does again what was last taken back.</summary>
        public GameEvent Redo() => Act(Action.Redo);

        /// <summary>The best move known. For one that wins, wait until the outlook is not Thinking.</summary>
        public GameEvent Hint() => Act(Action.Hint);

        /// <summary>Takes a lost game back to the last position that could be won.</summary>
        public GameEvent Rewind() => Act(Action.Rewind);

        /// <summary>Rearranges the tiles that are left so that they can be cleared.</summary>
        public GameEvent Shuffle() => Act(Action.Shuffle);

        /// <summary>Begins again from the first board, with the time at zero. Help already had still counts.</summary>
        public GameEvent Restart() => Act(Action.Restart);

        /// <summary>Adds to the time played, unless the game is paused or won.</summary>
        public void Tick(double seconds) => Check(gw_game_tick(Raw, seconds));

        /// <summary>Spends about this many solver steps on the outlook and the hint, and tells whether there is more to do.</summary>
        public bool Think(long steps)
        {
            bool more;
            Check(gw_game_think(Raw, Errors.Unsigned(steps, nameof(steps)), &more));
            return more;
        }

        /// <inheritdoc/>
        protected override bool ReleaseHandle() => gw_game_free(Raw) == Error.None;

        private Board Adopt(gw_game game)
        {
            Key = game.id;
            gw_board board;
            Check(gw_game_board(game, &board));
            return new Board(board, this);
        }

        private GameEvent Act(Action action)
        {
            gw_game_event raw;
            Check(gw_game_act(Raw, action, &raw));
            return WithLists(raw);
        }

        private GameEvent WithLists(gw_game_event raw) => new(
            raw,
            corners.Fetch(this, static (self, items, room, count) => gw_game_link(self.Raw, Form.Corners, items, room, count)),
            cells.Fetch(this, static (self, items, room, count) => gw_game_link(self.Raw, Form.Cells, items, room, count)),
            slides.Fetch(this, static (self, items, room, count) => gw_game_slides(self.Raw, items, room, count)));

        private gw_game_facts Facts()
        {
            gw_game_facts facts;
            Check(gw_game_describe(Raw, &facts));
            return facts;
        }
    }
}

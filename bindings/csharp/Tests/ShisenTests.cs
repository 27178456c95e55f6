using System.Linq;
using static Gridway.Tests.Program;

namespace Gridway.Tests
{
    internal static class ShisenTests
    {
        public static void ABoardKnowsItsMoves()
        {
            using var crossed = Board.Parse("AB\nBA");
            using var solver = new Solver(crossed);
            using Board shuffled = crossed.Shuffled(1);
            Expect(crossed.Moves().Count == 0 && crossed.Moves(new Rules { MaxBends = 3 }).Count == 2);
            Expect(crossed.Moves(new Rules { MaxBends = 3, Outside = false }).Count == 0 && shuffled.Moves().Count > 0);
            Expect(crossed.Name(crossed.Cell((1, 0))) == "B" && crossed.Matching((0, 0)).Are((1, 1)));
            Expect(solver.Run(1_000_000) == Verdict.Unsolvable && solver.Reason().Length > 0 && solver.Moves().Count == 0);
        }

        public static void ADealKeepsItsLayout()
        {
            using var layout = Board.Parse("x#x.\nxxxx");
            using var dealt = Board.Deal(new Deal(1, 1, 5), layout);
            using var again = Board.Parse(dealt.Text());
            Expect(dealt.Cell((1, 0)) == Board.Wall && dealt.Cell((3, 0)) == Board.Empty && again.Text() == dealt.Text());
            Expect(dealt.Width == 4 && dealt.Height == 2 && dealt.TilesLeft == 6);
            using var game = new Game(new Deal(1, 1, 5), layout);
            Expect(game.Board.Text() == dealt.Text() && game.Outlook == Outlook.Winnable);
        }

        public static void AClickTellsWhatToAnimate()
        {
            using var board = Board.Parse("B.\nAA\nB.");
            using var game = new Game(board, new Rules { Gravity = Gravity.Left });
            Expect(game.Select((0, 0)).Outcome == Outcome.Selected && game.Selected == (0, 0));
            Expect(game.Select((0, 1)).Refusal == Refusal.DifferentFaces);
            GameEvent removal = game.Select((1, 1));
            Expect(removal.Outcome == Outcome.Removed && removal.LinkCorners.Are((0, 1), (1, 1)) && removal.Tiles == new Move((0, 1), (1, 1)));
            Expect(game.Board.Name(removal.Faces.Second) == "A" && game.Selected == null && game.PairsRemoved == 1);
            Expect(game.Undo().Outcome == Outcome.Restored && game.CanRedo && game.Redo().Outcome == Outcome.Removed);
            Expect(game.Redo().Outcome == Outcome.None && game.Deselect().Outcome == Outcome.Deselected);
            game.Paused = true;
            Expect(game.Paused && game.Select((0, 0)).Refusal == Refusal.Paused && game.Shuffle().Outcome == Outcome.None);
            Expect(game.Rules.Gravity == Gravity.Left && game.Id == null && board.TilesLeft == 4);
        }

        public static void AGameListsMovesByItsOwnRules()
        {
            using var board = Board.Parse("A#A");
            using var classic = new Game(board);
            using var shutIn = new Game(board, new Rules { Outside = false });
            Expect(classic.Moves().Count == 1 && shutIn.Moves().Count == 0);
        }

        public static void ALinkCanBeDrawnCellByCell()
        {
            using var board = Board.Parse("A#A");
            using var game = new Game(board);
            GameEvent hint = game.Hint();
            int side = hint.LinkCorners[1].Y;
            Expect(hint.LinkCells.Are((0, 0), (0, side), (1, side), (2, side), (2, 0)) && $"{hint.Tiles}" == "0,0 2,0");
        }

        public static void TilesSlide()
        {
            using var board = Board.Parse("AAB\nB..");
            using var game = new Game(board, new Rules { Gravity = Gravity.Left });
            Slide slide = game.Play(new Move((0, 0), (1, 0))).Slides.Single();
            Expect(slide.From == (2, 0) && slide.To == (0, 0));
        }

        public static void ALostGameCanBeRewoundOrShuffled()
        {
            // Taking the two As on the right leaves the other two crossed with the Bs.
            using var board = Board.Parse("AB.A\nBA.A");
            using var game = new Game(board);
            game.Play(new Move((3, 0), (3, 1)));
            Expect(!game.Think(10_000_000) && game.Outlook == Outlook.Stuck && game.RewindDistance == 1);
            Expect(game.Rewind().Outcome == Outcome.Rearranged && game.Outlook == Outlook.Winnable && game.Hint().Wins);
            Expect(game.Shuffle().Outcome == Outcome.Rearranged && game.Help is { Hints: 1, Undos: 0, Rewinds: 1, Shuffles: 1 } && game.CanUndo);
            Expect(game.Restart().Outcome == Outcome.Rearranged && game.Board.Text() == board.Text() && !game.CanUndo);
        }

        public static void AWonGameSetsABestTimeAndSurvivesASave()
        {
            var deal = Deal.Parse("6x4-7-hard-down");
            Expect(deal.Difficulty == Difficulty.Hard && deal.Rules.Gravity == Gravity.Down && deal.Id == "6x4-7-hard-down");
            using var game = new Game(deal);
            using var solver = new Solver(game.Board, game.Rules);
            Expect(solver.Run(100_000_000) == Verdict.Solved);
            game.Tick(2.5);
            Expect(solver.Moves().All(move => game.Play(move).Outcome == Outcome.Removed));

            using var times = new BestTimes();
            Expect(game.Outlook == Outlook.Won && game.Ranked && times.Get(deal) == null && times.Record(game));
            using var loadedTimes = BestTimes.Load(times.Save());
            using var loaded = Game.Load(game.Save());
            Expect(loadedTimes.Get(deal) == 2.5 && loaded.Elapsed == 2.5 && loaded.Id == deal.Id && loaded.Score > 120);
            Expect(loadedTimes.All().Single() is { Seconds: 2.5, Deal: { Width: 6, Difficulty: Difficulty.Hard } });
        }
    }
}

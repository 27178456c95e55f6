using System.Collections.Generic;
using UnityEngine;

namespace Gridway.Samples
{
    /// <summary>Put this on an empty object, and press Play. Click two matching tiles that a line of two bends can join.</summary>
    public sealed class ShisenBoard : MonoBehaviour
    {
        public int width = 14;
        public int height = 6;
        public Gravity gravity;
        public Difficulty difficulty;

        private const float BarHeight = 32;

        private readonly Dictionary<int, string> names = new();
        private readonly List<Point> link = new();
        private Game game;
        private float linkSeconds;

        // The board is drawn with a margin of one cell, for the links that go around it.
        private float CellSize => Mathf.Min(Screen.width / (game.Board.Width + 2f), (Screen.height - BarHeight) / (game.Board.Height + 2f));

        private void Start() => NewGame();

        private void Update()
        {
            game.Tick(Time.deltaTime);
            game.Think(100_000);
            linkSeconds -= Time.deltaTime;
        }

        private void OnGUI()
        {
            DrawBar();
            for (int y = 0; y < game.Board.Height; y++)
            {
                for (int x = 0; x < game.Board.Width; x++)
                {
                    DrawTile(new Point(x, y));
                }
            }
            GUI.backgroundColor = Color.white;
            for (int leg = 1; leg < link.Count && linkSeconds > 0; leg++)
            {
                Vector2 a = Place(link[leg - 1]).center, b = Place(link[leg]).center;
                var line = Rect.MinMaxRect(Mathf.Min(a.x, b.x) - 2, Mathf.Min(a.y, b.y) - 2, Mathf.Max(a.x, b.x) + 2, Mathf.Max(a.y, b.y) + 2);
                GUI.DrawTexture(line, Texture2D.whiteTexture);
            }
        }

        private void OnDestroy() => game?.Dispose();

        private void NewGame()
        {
            ulong seed = (ulong)Random.Range(0, int.MaxValue);
            var dealt = new Game(new Deal(width, height, seed) { Rules = new Rules { Gravity = gravity }, Difficulty = difficulty });
            game?.Dispose();
            (game, linkSeconds) = (dealt, 0);
        }

        private void DrawBar()
        {
            if (Button(0, "New"))
            {
                NewGame();
            }
            if (Button(1, "Hint"))
            {
                Show(game.Hint(), 2);
            }
            if (Button(2, "Undo"))
            {
                Show(game.Undo(), 0.4f);
            }
            if (Button(3, "Shuffle"))
            {
                Show(game.Shuffle(), 0);
            }
            GUI.Label(new Rect(370, 6, 400, BarHeight), $"{game.Outlook}   score {game.Score}   {game.Elapsed:F0} s");
        }

        private static bool Button(int place, string label) => GUI.Button(new Rect(place * 90, 0, 86, BarHeight), label);

        private void DrawTile(Point at)
        {
            int face = game.Board.Cell(at);
            if (face < 0)
            {
                return;
            }
            if (!names.TryGetValue(face, out string label))
            {
                names[face] = label = game.Board.Name(face);
            }
            GUI.backgroundColor = game.Selected == at ? Color.yellow : Color.white;
            if (GUI.Button(Place(at), label))
            {
                Show(game.Select(at), 0.4f);
            }
        }

        private void Show(GameEvent happened, float seconds)
        {
            happened.LinkCorners.CopyTo(link);
            linkSeconds = seconds;
        }

        private Rect Place(Point at) => new((at.X + 1) * CellSize, BarHeight + ((at.Y + 1) * CellSize), CellSize, CellSize);
    }
}

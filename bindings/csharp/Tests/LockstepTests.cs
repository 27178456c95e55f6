using System;
using System.Globalization;
using System.IO;
using System.Linq;
using static Gridway.Tests.Program;

namespace Gridway.Tests
{
    /// <summary>Replays the engine's lockstep script, which says what each line means.</summary>
    internal sealed class LockstepTests : IDisposable
    {
        private static readonly Status[] Statuses = { Status.Found, Status.Closest, Status.Unreachable, Status.StartBlocked, Status.GoalBlocked };

        private readonly Searcher searcher = new();
        private Map map = new(1, 1);
        private uint hash = 2166136261;

        public static void TheScriptGivesThePinnedHash()
        {
            string[][] lines = File.ReadLines($"{Repository}/crates/gridway/tests/engine/lockstep.txt")
                .Where(line => !line.StartsWith('#')).Select(line => line.Split(' ')).ToArray();
            using var run = new LockstepTests();
            foreach (string[] words in lines.SkipLast(1))
            {
                run.Play(words[0], words.Skip(1).Select(word => int.Parse(word, CultureInfo.InvariantCulture)).ToArray());
            }
            Console.WriteLine($"lockstep hash from C#: {run.hash}");
            Expect(string.Join(" ", lines.Last()) == $"hash {run.hash}");
        }

        public void Dispose()
        {
            searcher.Dispose();
            map.Dispose();
        }

        private void Play(string word, int[] n)
        {
            switch (word)
            {
                case "map":
                    map.Dispose();
                    map = new Map(n[0], n[1]);
                    break;
                case "mover":
                    map.AddMover(new Mover { Size = n[0], Diagonals = Diagonals.Never + n[1], Costs = { [(byte)n[2]] = n[3] / 100.0 } });
                    break;
                case "set":
                    map.Set((n[0], n[1]), (byte)n[2]);
                    break;
                case "fill":
                    map.Fill((n[0], n[1]), (n[2], n[3]), (byte)n[4]);
                    break;
                case "reach":
                    Mix(map.Reachable((n[1], n[2]), (n[3], n[4]), (MoverId)n[0]) ? 1 : 0);
                    break;
                case "path":
                    Request request = Request.To((n[1], n[2]), (n[3], n[4])).Mover((MoverId)n[0]).Closest(n[6] == 1).BendCost(n[7]);
                    Mix(searcher.Search(map, n[5] > 0 ? request.Within(n[5]) : request));
                    break;
                default:
                    Expect(word == "flow");
                    Follow((MoverId)n[0], (n[1], n[2]), (n[3], n[4]));
                    break;
            }
        }

        private void Follow(MoverId mover, Point from, Point goal)
        {
            using var field = new FlowField(map, new[] { goal }, new FlowOptions { Mover = mover });
            for (Point at = from; field.Next(at) is Point next; at = next)
            {
                Mix(next);
            }
            Mix(BitConverter.GetBytes(field.Cost(from) ?? -1.0));
        }

        private void Mix(Answer answer)
        {
            Mix(Array.IndexOf(Statuses, answer.Status));
            if (answer.HasCells)
            {
                answer.Cells.ToList().ForEach(Mix);
                Mix(BitConverter.GetBytes(answer.Cost));
            }
        }

        private void Mix(Point at)
        {
            Mix(at.X);
            Mix(at.Y);
        }

        private void Mix(int number) => Mix(BitConverter.GetBytes(number));

        private void Mix(byte[] bytes) => hash = bytes.Aggregate(hash, (sum, each) => (sum ^ each) * 16777619);
    }
}

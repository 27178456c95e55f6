using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

namespace Gridway.Timing
{
    /// <summary>The C# side of bench/src/suites/bindings.rs, which describes the input. The argument is the task.</summary>
    internal static class Program
    {
        private static void Main(string[] arguments)
        {
            // Latin-1 passes every byte through.
            using var input = new StreamReader(Console.OpenStandardInput(), Encoding.GetEncoding("iso-8859-1"));
            int[] Numbers() => input.ReadLine().Split(' ').Select(word => int.Parse(word, CultureInfo.InvariantCulture)).ToArray();
            int[] head = Numbers();
            (Point, Point)[] pairs = Enumerable.Range(0, head[2]).Select(_ => Numbers()).Select(n => (new Point(n[0], n[1]), new Point(n[2], n[3]))).ToArray();
            using var plain = new Map(head[0], head[1], Enumerable.Range(0, head[0] * head[1]).Select(_ => (byte)input.Read()).ToArray());
            using Map map = arguments[0] == "prepared" ? plain.Prepare() : plain;

            while (input.Read() == '\n')
            {
                using var searcher = new Searcher();
                Console.WriteLine(arguments[0] switch
                {
                    "reach" => Reach(map, pairs),
                    "many" => Many(map, pairs),
                    "link" => Link(searcher, map, pairs),
                    string task => Path(searcher, map, pairs, task == "cells"),
                });
            }
        }

        private static long Reach(Map map, (Point, Point)[] pairs)
        {
            long sum = 0;
            foreach ((Point from, Point to) in pairs)
            {
                sum += map.Reachable(from, to) ? 1 : 0;
            }
            return sum;
        }

        private static long Many(Map map, (Point From, Point To)[] pairs)
        {
            var (goals, reachable) = (new Point[1000], new bool[1000]);
            long sum = 0;
            for (int first = 0; first + goals.Length <= pairs.Length; first += goals.Length)
            {
                for (int index = 0; index < goals.Length; index++)
                {
                    goals[index] = pairs[first + index].To;
                }
                map.ReachableMany(pairs[first].From, goals, reachable);
                foreach (bool each in reachable)
                {
                    sum += each ? 1 : 0;
                }
            }
            return sum;
        }

        private static long Link(Searcher searcher, Map map, (Point, Point)[] pairs)
        {
            long sum = 0;
            foreach ((Point from, Point to) in pairs)
            {
                sum += searcher.Link(map, from, to).Corners.Count;
            }
            return sum;
        }

        private static long Path(Searcher searcher, Map map, (Point, Point)[] pairs, bool cells)
        {
            long sum = 0;
            foreach ((Point from, Point to) in pairs)
            {
                Answer way = searcher.Search(map, Request.To(from, to));
                sum += cells ? way.Cells.Count : way.Corners.Count;
            }
            return sum;
        }
    }
}

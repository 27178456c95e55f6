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
                    "link" => Link(searcher, map, pairs),
                    string task => Path(searcher, map, pairs, task == "cells" ? Form.Cells : Form.Corners),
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

        private static long Link(Searcher searcher, Map map, (Point, Point)[] pairs)
        {
            long sum = 0;
            foreach ((Point from, Point to) in pairs)
            {
                sum += searcher.Link(map, from, to).Points.Count;
            }
            return sum;
        }

        private static long Path(Searcher searcher, Map map, (Point, Point)[] pairs, Form form)
        {
            long sum = 0;
            foreach ((Point from, Point to) in pairs)
            {
                sum += searcher.Search(map, Request.To(from, to).Form(form)).Points.Count;
            }
            return sum;
        }
    }
}

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Gridway.Tests
{
    /// <summary>Runs each public method of each class named *Tests. The argument is the repository's folder.</summary>
    internal static class Program
    {
        public static string Repository { get; private set; }

        public static void Expect(bool holds, [CallerLineNumber] int line = 0)
        {
            if (!holds)
            {
                throw new InvalidOperationException($"line {line} does not hold");
            }
        }

        public static T Throws<T>(System.Action call, string words = "", [CallerLineNumber] int line = 0) where T : Exception
        {
            try
            {
                call();
            }
            catch (T error) when (error.GetType() == typeof(T) && error.Message.Contains(words))
            {
                return error;
            }
            throw new InvalidOperationException($"line {line} does not throw");
        }

        public static bool Are(this IEnumerable<Point> found, params Point[] expected) => found.SequenceEqual(expected);

        private static int Main(string[] arguments)
        {
            Repository = arguments[0];
            int passed = 0, failed = 0;
            IEnumerable<Type> suites = typeof(Program).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal));
            foreach (MethodInfo test in suites.SelectMany(suite => suite.GetMethods(BindingFlags.Public | BindingFlags.Static)))
            {
                try
                {
                    test.Invoke(null, null);
                    passed++;
                }
                catch (TargetInvocationException failure)
                {
                    Console.WriteLine($"{test.DeclaringType.Name}.{test.Name}: {failure.InnerException}");
                    failed++;
                }
            }
            Console.WriteLine($"{passed} passed, {failed} failed");
            return passed > 0 && failed == 0 ? 0 : 1;
        }
    }
}

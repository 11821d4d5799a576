using System;
using System.Linq;
using System.Reflection;

namespace DominoEngine.Tests
{
    /// <summary>
    /// Runs each public method of the classes whose names end in Tests, from the repository's root. Its argument is
    /// the output of flatten_cases.py; or --add, which lists new public names in api/csharp.txt.
    /// </summary>
    internal static class Program
    {
        internal static string CasesPath { get; private set; } = "";

        private static int Main(string[] arguments)
        {
            if (arguments.Single() == "--add")
            {
                Surface.AddToListing();
                return 0;
            }
            CasesPath = arguments.Single();
            MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} of {tests.Length} tests passed");
            return passed == tests.Length && passed > 0 ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
                return false;
            }
        }
    }
}

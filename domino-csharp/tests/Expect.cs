using System;
using System.Collections.Generic;
using System.Linq;

namespace DominoEngine.Tests
{
    internal static class Expect
    {
        internal static void That(bool holds, string what = "a condition does not hold")
        {
            if (!holds) throw new InvalidOperationException(what);
        }

        internal static void Equal<T>(T expected, T found) =>
            That(EqualityComparer<T>.Default.Equals(expected, found), $"expected {expected}, and found {found}");

        internal static void Same<T>(IEnumerable<T> expected, IEnumerable<T>? found) =>
            Equal(Spelt(expected), Spelt(found));

        /// <summary>Items with spaces between them.</summary>
        internal static string Spelt<T>(IEnumerable<T>? items) => items == null ? "null" : string.Join(" ", items);

        /// <summary>Expects exactly this type of exception, with these words in its message.</summary>
        internal static T Throws<T>(Action action, string words = "") where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown) when (thrown.GetType() == typeof(T))
            {
                That(thrown.Message.Contains(words, StringComparison.Ordinal), $"no '{words}' in '{thrown.Message}'");
                return thrown;
            }
            throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
        }
    }
}

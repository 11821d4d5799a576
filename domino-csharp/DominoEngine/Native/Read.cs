using System;
using System.Buffers;
using static DominoEngine.Native.Imports;

namespace DominoEngine.Native
{
    internal delegate int Fill<T>(T[] buffer, nuint capacity, out nuint length);

    internal delegate int Fill<TSource, T>(TSource source, T[] buffer, nuint capacity, out nuint length);

    internal delegate int Fill<TSource, TKey, T>(
        TSource source, TKey key, T[] buffer, nuint capacity, out nuint length);

    internal delegate int FillAsSeen<TSource, TKey, T>(
        TSource source, TKey key, int observer, T[] buffer, nuint capacity, out nuint length);

    /// <summary>Calls the functions that write into a buffer.</summary>
    internal static class Read
    {
        private const int FirstCapacity = 1024;

        internal static string Text(Fill<byte> fill, Action<int>? check = null) =>
            Buffer(fill, check ?? Errors.Check, Utf8.Decode) ?? "";

        internal static string Text<TSource>(TSource source, Fill<TSource, byte> fill) => Text(Bind(source, fill));

        internal static string Text<TSource, TKey>(
            TSource source, TKey key, Fill<TSource, TKey, byte> fill, Action<int>? check = null) =>
            Text(Bind(source, key, fill), check);

        internal static string Text<TSource, TKey>(
            TSource source, TKey key, int observer, FillAsSeen<TSource, TKey, byte> fill) =>
            Text(Bind(source, key, observer, fill));

        internal static TItem[] List<TSource, T, TItem>(TSource source, Fill<TSource, T> fill, Func<T, TItem> item) =>
            List(Bind(source, fill), item);

        internal static TItem[] List<T, TItem>(Fill<T> fill, Func<T, TItem> item) =>
            Items(fill, Errors.Check, item)!;

        internal static int[] Numbers<TSource>(TSource source, Fill<TSource, int> fill) =>
            List(source, fill, number => number);

        internal static Tile[] Tiles<TSource>(TSource source, Fill<TSource, int> fill) =>
            List(source, fill, Tile.Of);

        internal static Tile[] Tiles<TSource>(TSource source, int seat, Fill<TSource, int, int> fill) =>
            List(Bind(source, seat, fill), Tile.Of);

        internal static string[] Names<TSource>(TSource source, Fill<TSource, IntPtr> fill) =>
            List(source, fill, Utf8.Decode);

        internal static string[] PlayerNames<TGame>(TGame game, int players, Fill<TGame, int, byte> name)
        {
            string[] names = Each(0, (nuint)players, seat => Text(game, (int)seat, name));
            return Array.TrueForAll(names, string.IsNullOrEmpty) ? Array.Empty<string>() : names;
        }

        internal static (string, string)[] Sections<TRules>(
            TRules rules, Fill<TRules, IntPtr> headings, Fill<TRules, nuint, byte> paragraph)
        {
            string[] names = Names(rules, headings);
            return Each(0, (nuint)names.Length, index => (names[index], Text(rules, index, paragraph)));
        }

        internal static Tile[]? TilesUnlessHidden<TSource, TKey>(
            TSource source, TKey key, Fill<TSource, TKey, int> fill) =>
            Items(Bind(source, key, fill), CheckUnlessHidden, Tile.Of);

        internal static Tile[]? TilesUnlessHidden<TSource, TKey>(
            TSource source, TKey key, int observer, FillAsSeen<TSource, TKey, int> fill) =>
            Items(Bind(source, key, observer, fill), CheckUnlessHidden, Tile.Of);

        /// <summary>The items of a range, each of which takes a call of its own.</summary>
        internal static T[] Each<T>(nuint first, nuint end, Func<nuint, T> item)
        {
            var items = new T[first < end ? end - first : 0];
            for (int index = 0; index < items.Length; index++) items[index] = item(first + (nuint)index);
            return items;
        }

        private static void CheckUnlessHidden(int status)
        {
            if (status != DOMINO_ERROR_HIDDEN) Errors.Check(status);
        }

        private static Fill<T> Bind<TSource, T>(TSource source, Fill<TSource, T> fill) =>
            (T[] buffer, nuint capacity, out nuint length) => fill(source, buffer, capacity, out length);

        private static Fill<T> Bind<TSource, TKey, T>(TSource source, TKey key, Fill<TSource, TKey, T> fill) =>
            (T[] buffer, nuint capacity, out nuint length) => fill(source, key, buffer, capacity, out length);

        private static Fill<T> Bind<TSource, TKey, T>(
            TSource source, TKey key, int observer, FillAsSeen<TSource, TKey, T> fill) =>
            (T[] buffer, nuint capacity, out nuint length) => fill(source, key, observer, buffer, capacity, out length);

        private static TItem[]? Items<T, TItem>(Fill<T> fill, Action<int> check, Func<T, TItem> item) =>
            Buffer(fill, check, (buffer, length) => Each(0, (nuint)length, index => item(buffer[index])));

        /// <summary>Grows a buffer until the result fits. It gives null if the check lets an error pass.</summary>
        private static TResult? Buffer<T, TResult>(Fill<T> fill, Action<int> check, Func<T[], int, TResult> result)
            where TResult : class
        {
            int capacity = FirstCapacity;
            while (true)
            {
                T[] buffer = ArrayPool<T>.Shared.Rent(capacity);
                try
                {
                    int status = fill(buffer, (nuint)buffer.Length, out nuint length);
                    if (status != DOMINO_ERROR_BUFFER)
                    {
                        check(status);
                        return status == DOMINO_OK ? result(buffer, (int)length) : null;
                    }
                    capacity = checked((int)length + 1);
                }
                finally
                {
                    // The pool is the whole program's, and this may hold a hand or a key.
                    ArrayPool<T>.Shared.Return(buffer, clearArray: true);
                }
            }
        }
    }
}

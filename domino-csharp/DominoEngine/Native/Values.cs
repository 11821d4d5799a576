using System;
using static DominoEngine.Native.Imports;

namespace DominoEngine.Native
{
    /// <summary>Converts single values to and from C's.</summary>
    internal static class Values
    {
        internal static int? OrNull(int number) => number == DOMINO_NONE ? null : number;

        internal static string? OrNull(string text) => text.Length == 0 ? null : text;

        internal static Tile? TileOrNull(int code) => code == DOMINO_NONE ? null : Tile.Of(code);

        internal static Tile[]? TilesOrNull(int[] codes, int count) =>
            count > 0 && codes[0] == DOMINO_NONE ? null : Array.ConvertAll(Take(codes, count), Tile.Of);

        internal static (int, int)? DiceOrNull(int[] dice) => dice[0] == DOMINO_NONE ? null : (dice[0], dice[1]);

        internal static string EndName(int end) => Read.Text(end, domino_end_to_text);

        internal static nuint Size(int number, string name) =>
            number >= 0 ? (nuint)number : throw new DominoException($"{name} must be 0 or more, not {number}");

        internal static T[] Take<T>(T[] items, int count) => items.AsSpan(0, count).ToArray();
    }
}

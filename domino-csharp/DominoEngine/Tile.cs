using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;

namespace DominoEngine
{
    /// <summary>A domino. The default is <c>0-0</c>.</summary>
    public readonly struct Tile : IEquatable<Tile>
    {
        private Tile(int code) => Code = code;

        /// <summary>The tile with these two numbers, in either order.</summary>
        public Tile(int a, int b)
        {
            Check(domino_tile_new(a, b, out int code));
            Code = code;
        }

        /// <summary>
        /// Its place in the order <c>0-0</c>, <c>1-0</c>, <c>1-1</c>, <c>2-0</c>, from 0. It never changes, so it can
        /// index sprites.
        /// </summary>
        public int Code { get; }

        /// <summary>The larger number.</summary>
        public int High => Halves().High;

        /// <summary>The smaller number.</summary>
        public int Low => Halves().Low;

        /// <summary>The sum of its numbers.</summary>
        public int Pips => High + Low;

        /// <summary>Whether its numbers are the same.</summary>
        public bool IsDouble => High == Low;

        /// <summary>Whether two tiles are the same.</summary>
        public static bool operator ==(Tile left, Tile right) => left.Equals(right);

        /// <summary>Whether two tiles differ.</summary>
        public static bool operator !=(Tile left, Tile right) => !left.Equals(right);

        /// <summary>Reads a tile as people write it: <c>6-4</c>, <c>[4|6]</c> or a Unicode domino.</summary>
        public static Tile Parse(string notation)
        {
            Check(domino_tile_parse(notation, out int code));
            return Of(code);
        }

        /// <summary>Reads tiles that are split by spaces or commas.</summary>
        public static IReadOnlyList<Tile> ParseList(string notation) => Read.Tiles(notation, domino_tiles_parse);

        /// <inheritdoc/>
        public bool Equals(Tile other) => Code == other.Code;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Tile other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Code;

        /// <summary>Its notation, as in <c>6-4</c>.</summary>
        public override string ToString() => Read.Text(Code, domino_tile_to_text);

        internal static Tile Of(int code) => new(code);

        private (int High, int Low) Halves()
        {
            Check(domino_tile_halves(Code, out int high, out int low));
            return (high, low);
        }
    }
}

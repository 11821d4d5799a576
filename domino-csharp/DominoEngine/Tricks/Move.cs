using System;
using System.Collections.Generic;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine.Tricks
{
    /// <summary>A move of a trick game: a call in an auction, a contract, or some tiles.</summary>
    public readonly struct Move : IEquatable<Move>
    {
        private Move(int code) => Code = code;

        /// <summary>What it does.</summary>
        public MoveKind Kind => (MoveKind)Parts().kind;

        /// <summary>Points in 42; tricks or 21 in Moon.</summary>
        public int? Bid => OrNull(Parts().bid);

        /// <summary>The trumps, or nello.</summary>
        public Contract? Contract => (Contract?)OrNull(Parts().contract);

        /// <summary>How many tiles it takes from the hand, hidden or not.</summary>
        public int TileCount => Parts().tile_count;

        /// <summary>
        /// Those tiles as they are written, so a split has its stronger hand first; null if they are hidden.
        /// </summary>
        public IReadOnlyList<Tile>? Tiles => TilesOrNull(Parts().tiles, TileCount);

        internal int Code { get; }

        /// <summary>Whether two moves are the same.</summary>
        public static bool operator ==(Move left, Move right) => left.Equals(right);

        /// <summary>Whether two moves differ.</summary>
        public static bool operator !=(Move left, Move right) => !left.Equals(right);

        /// <summary>
        /// Reads <c>pass</c>, <c>bid:31</c>, <c>trump:5</c>, <c>6-4</c>, <c>heaven+nines</c>, <c>down:5-1</c> or
        /// <c>6-6+6-2/6-3+4-1</c>, legal or not.
        /// </summary>
        public static Move Parse(string notation)
        {
            Check(domino_tricks_move_parse(notation, out int code));
            return Of(code);
        }

        /// <inheritdoc/>
        public bool Equals(Move other) => Code == other.Code;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Move other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Code;

        /// <summary>Its notation, which is how to send it. A hidden tile is written <c>?</c>.</summary>
        public override string ToString() => Read.Text(Code, domino_tricks_move_to_text);

        internal static Move Of(int code) => new(code);

        private domino_tricks_move_parts Parts()
        {
            Check(domino_tricks_move_split(Code, out domino_tricks_move_parts parts));
            return parts;
        }
    }
}

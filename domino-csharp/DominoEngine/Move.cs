using System;
using DominoEngine.Native;
using static DominoEngine.Native.Errors;
using static DominoEngine.Native.Imports;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>A placement, a draw or a pass. A draw and a pass have null for each part.</summary>
    public readonly struct Move : IEquatable<Move>
    {
        private Move(int code) => Code = code;

        /// <summary>Take the next tile of the boneyard.</summary>
        public static Move Draw => Of(DOMINO_MOVE_DRAW);

        /// <summary>Knock.</summary>
        public static Move Pass => Of(DOMINO_MOVE_PASS);

        /// <summary>The tile placed.</summary>
        public Tile? Tile => TileOrNull(Parts().tile);

        /// <summary>The name of the end that it goes on, as in <c>L</c>; null for a lead too.</summary>
        public string? End => Parts().end is int end and not (DOMINO_NONE or DOMINO_END_LEAD) ? EndName(end) : null;

        /// <summary>The number that touches the end; for a lead, the one at the left.</summary>
        public int? Touching => OrNull(Parts().touching);

        /// <summary>The number left showing.</summary>
        public int? Showing => OrNull(Parts().showing);

        internal int Code { get; }

        /// <summary>Whether two moves are the same.</summary>
        public static bool operator ==(Move left, Move right) => left.Equals(right);

        /// <summary>Whether two moves differ.</summary>
        public static bool operator !=(Move left, Move right) => !left.Equals(right);

        /// <summary>Reads <c>6-3</c> (a lead), <c>3-5@R</c>, <c>draw</c> or <c>pass</c>, legal or not.</summary>
        public static Move Parse(string notation)
        {
            Check(domino_move_parse(notation, out int code));
            return Of(code);
        }

        /// <inheritdoc/>
        public bool Equals(Move other) => Code == other.Code;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Move other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Code;

        /// <summary>Its notation, which is how to send it.</summary>
        public override string ToString() => Read.Text(Code, domino_move_to_text);

        internal static Move Of(int code) => new(code);

        private domino_move_parts Parts()
        {
            Check(domino_move_split(Code, out domino_move_parts parts));
            return parts;
        }
    }
}

using DominoEngine.Native;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>Where a tile joins the table.</summary>
    public sealed class TileJoint
    {
        private readonly domino_joint data;

        internal TileJoint(domino_joint data) => this.data = data;

        /// <summary>The tile that it touches.</summary>
        public Tile Parent => Tile.Of(data.parent);

        /// <summary>The part of that tile.</summary>
        public Face Face => (Face)data.face;

        /// <summary>Which tip or toe; null on another face.</summary>
        public int? Branch => OrNull(data.branch);
    }

    /// <summary>A tile on the table.</summary>
    public sealed class Laid
    {
        private readonly domino_laid data;

        internal Laid(domino_laid data) => this.data = data;

        /// <summary>The tile.</summary>
        public Tile Tile => Tile.Of(data.tile);

        /// <summary>The move that placed it. A starter reads as a lead.</summary>
        public Move Placement => Move.Of(data.placement);

        /// <summary>The seat that placed it; null for a starter.</summary>
        public int? Seat => OrNull(data.seat);

        /// <summary>What it touches; null for the first tile.</summary>
        public TileJoint? Joint => OrNull(data.joint.parent) == null ? null : new TileJoint(data.joint);

        /// <summary>Whether it lies across the direction of play.</summary>
        public bool Crosswise => data.crosswise;
    }

    /// <summary>An open end.</summary>
    public sealed class TableEnd
    {
        private readonly domino_table_end data;

        internal TableEnd(domino_table_end data) => this.data = data;

        /// <summary>Its name, as in <c>L</c>.</summary>
        public string End => EndName(data.end);

        /// <summary>The number that it shows.</summary>
        public int Number => data.number;

        /// <summary>Where the next tile on it would join the table.</summary>
        public TileJoint Joint => new(data.joint);

        /// <summary>Why the seat to move may not use it; null if it may.</summary>
        public Closed? Closed => (Closed?)OrNull(data.closed);
    }

    /// <summary>What a move would score.</summary>
    public sealed class Preview
    {
        private readonly domino_preview data;

        internal Preview(domino_preview data) => this.data = data;

        /// <summary>What the mover gains on the opponent, with the sign turned where the lowest score wins.</summary>
        public long Gain => data.gain;

        /// <summary>Whether the move is sure to end the round.</summary>
        public bool EndsRound => data.ends_round;

        /// <summary>Whether it wins the match for the mover alone.</summary>
        public bool Wins => data.wins;
    }
}

using System.Collections.Generic;
using System.Linq;
using DominoEngine.Native;
using static DominoEngine.Native.Values;

namespace DominoEngine
{
    /// <summary>One thing that happened in a layout game. Its kind says which properties are set.</summary>
    public sealed class GameEvent
    {
        private readonly domino_event data;

        internal GameEvent(domino_event data, string text, Tile[]? tiles, string label)
        {
            this.data = data;
            Text = text;
            Tiles = tiles;
            Label = OrNull(label);
        }

        /// <summary>What happened. Later releases may add kinds, so skip those that you do not know.</summary>
        public EventKind Kind => (EventKind)data.kind;

        /// <summary>The event in words, as in <c>seat 1 plays 3-5@R</c>.</summary>
        public string Text { get; }

        /// <summary>The seat concerned.</summary>
        public int? Seat => OrNull(data.seat);

        /// <summary>The side concerned.</summary>
        public int? Side => OrNull(data.side);

        /// <summary>The round that begins, counted from 1.</summary>
        public int? Round => OrNull(data.round);

        /// <summary>The tile placed or drawn, unless it is hidden.</summary>
        public Tile? Tile => TileOrNull(data.tile);

        /// <summary>The tiles dealt or shown; null if they are hidden.</summary>
        public IReadOnlyList<Tile>? Tiles { get; }

        /// <summary>How many tiles were dealt or shown, hidden or not.</summary>
        public int? TileCount => OrNull(data.tile_count);

        /// <summary>The placement, and where it joins the table.</summary>
        public Laid? Laid => Kind == EventKind.Placed ? new Laid(data.laid) : null;

        /// <summary>The count of the table, or how many events an undo took back.</summary>
        public int? Count => OrNull(data.count);

        /// <summary>The dice.</summary>
        public (int, int)? Dice => DiceOrNull(data.dice);

        /// <summary>The points of an award; negative for a loss.</summary>
        public int Points => data.points;

        /// <summary>A place on the peg board.</summary>
        public int Score => data.score;

        /// <summary>Why the points were given.</summary>
        public IReadOnlyList<AwardReason> Reasons => Enumerable.Range(0, 32)
            .Where(bit => ((data.reasons >> bit) & 1) == 1)
            .Select(bit => (AwardReason)bit)
            .ToArray();

        /// <summary>What a server's own scorer called the reason for an award.</summary>
        public string? Label { get; }

        /// <summary>How the round ended.</summary>
        public RoundEnd? RoundEnd => (RoundEnd?)OrNull(data.round_end);

        /// <summary>What ended the match.</summary>
        public OutcomeReason? OutcomeReason => (OutcomeReason?)OrNull(data.outcome_reason);

        /// <summary>Whether the round repeats a deal with the hands exchanged.</summary>
        public bool Exchanged => data.exchanged;

        /// <summary>Whether everyone saw the tiles.</summary>
        public bool FaceUp => data.face_up;

        /// <summary>Whether the marker went on the train.</summary>
        public bool Marked => data.marked;

        /// <summary>Whether an award was void for being less than the opening score.</summary>
        public bool TooSmall => data.too_small;

        /// <inheritdoc cref="Text"/>
        public override string ToString() => Text;
    }
}
